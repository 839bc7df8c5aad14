import { globSync } from 'tinyglobby';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'esbuild';
import { defineConfig } from 'tsup';
import { licencesOf } from './tools/setup/licences.js';

// Shared by every package: tsup runs in the package's folder, and its `exports` map names the entries.
const { exports, devDependencies = {} } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  exports: Record<string, string | { '@carla/source': string; default: string }>;
  devDependencies?: Record<string, string>;
};

const entry = Object.fromEntries(
  Object.values(exports).flatMap((target) =>
    typeof target === 'string' ? [] : [[basename(target.default, '.js'), target['@carla/source']]],
  ),
);
const workers = Object.fromEntries(
  globSync('src/**/*.worker.js').map((file) => [basename(file, '.js'), file]),
);

const PRIVATE_SOURCES = Object.fromEntries(
  ['kit', 'host'].map((name) => [
    `@carla/${name}`,
    [join(import.meta.dirname, `packages/${name}/src/index.ts`)],
  ]),
);
const bundled = [...Object.keys(PRIVATE_SOURCES), ...Object.keys(devDependencies)];
let bundledFiles: string[] = [];

/** Bundles kit, host and the package's `devDependencies` with all that those import. Every other import stays. */
const bundleDevDependencies: Plugin = {
  name: 'bundle-dev-dependencies',
  setup(build) {
    build.onResolve({ filter: /^[^./]/ }, ({ path, importer, kind }) => {
      const isBundled = bundled.some((name) => `${path}/`.startsWith(`${name}/`));
      if (isBundled || kind === 'entry-point' || importer.includes('node_modules')) return undefined;
      return { external: true };
    });
    build.onEnd(({ metafile }) => {
      bundledFiles = Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs));
    });
  },
};

export default defineConfig({
  entry: { ...entry, ...workers },
  dts: { entry, compilerOptions: { paths: PRIVATE_SOURCES } },
  format: 'esm',
  target: 'node20',
  // The plug-in decides. tsup alone would bundle an optional dependency, or one that a package forgot to list.
  noExternal: [/./],
  esbuildPlugins: [bundleDevDependencies],
  esbuildOptions(options) {
    options.mainFields = ['module', 'main'];
  },
  onSuccess() {
    const licences = licencesOf(bundledFiles);
    if (licences !== '') writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licences);
    return Promise.resolve();
  },
  removeNodeProtocol: false,
  clean: true,
  tsconfig: '../../tsconfig.library.json',
});
