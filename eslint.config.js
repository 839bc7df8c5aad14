import js from '@eslint/js';
import { createProjectGraphAsync } from '@nx/devkit';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// Without a cached project graph the boundary rule passes everything.
await createProjectGraphAsync();

const readers = ['report', 'rules', 'unreal-assets', 'package-json-schema'];
const base = [...readers, 'env-probe', 'cook', 'pak-inspector', 'build-log', 'archiver'];
const builders = [...base, 'add-ons', 'build-runner', 'server-runner'];
const published = {
  report: [],
  rules: ['report'],
  'unreal-assets': ['report'],
  'package-json-schema': ['report'],
  'build-log': ['report', 'rules'],
  archiver: ['report', 'rules'],
  'env-probe': ['report', 'rules'],
  cook: [...readers, 'env-probe'],
  'pak-inspector': readers,
  'add-ons': base,
  'build-runner': [...base, 'add-ons'],
  'server-runner': [...base, 'add-ons', 'build-runner'],
  'ue4-package': builders,
  'ue58-package': builders,
  packaging: [...builders, 'ue4-package', 'ue58-package'],
  'package-cli': ['packaging', 'report'],
};
const mayImport = {
  kit: [],
  host: ['kit'],
  ...Object.fromEntries(
    Object.entries(published).map(([name, others]) => [name, [...others, 'kit', 'host']]),
  ),
};

const hostAccess = ['env', 'cwd', 'exit', 'stdout', 'stderr'].map((property) => ({
  object: 'process',
  property,
  message: 'Libraries take this as an option.',
}));

export default defineConfig(
  { ignores: ['**/dist/', 'demo-output/', '.nx/', 'docs/api/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
  {
    files: ['{packages,apps,tools}/*/src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // An interface that only extends gives an inferred type a name, or adds a library's check ids to report's.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
      'max-lines': ['error', 300],
    },
  },
  {
    files: ['{packages,apps}/*/src/**/*.ts'],
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          checkDynamicDependenciesExceptions: ['@carla/.*'],
          depConstraints: Object.entries(mayImport).map(([name, allowed]) => ({
            sourceTag: `scope:${name}`,
            onlyDependOnLibsWithTags: allowed.map((other) => `scope:${other}`),
          })),
        },
      ],
    },
  },
  {
    files: ['packages/*/src/**/*.ts', 'apps/api/src/**/*.ts'],
    rules: { 'no-console': 'error', 'no-restricted-properties': ['error', ...hostAccess] },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['**/test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
