import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { build } from 'tsup';
import { root } from './steps.js';

// One is GPL and the user's to install; the other is a native add-on.
const NEVER_BUNDLED = ['ooz-wasm', '@napi-rs/blake-hash'];

// The CommonJS libraries in the bundle expect these two.
const BANNER = `#!/usr/bin/env node
import { createRequire as createRequireForBundle } from 'node:module';
const require = createRequireForBundle(import.meta.url);
const __filename = import.meta.filename;`;

/** Bundles the CLI and all that it imports into `dist/`, in chunks that each command loads as it needs them. */
export async function bundle() {
  const outDir = join(root, 'dist');
  const workers = globSync('packages/*/src/**/*.worker.js', { cwd: root, absolute: true });
  await build({
    config: false,
    silent: true,
    entry: {
      'carla-package': join(root, 'apps/cli/src/index.ts'),
      ...Object.fromEntries(workers.map((file) => [basename(file, '.js'), file])),
    },
    outDir,
    clean: true,
    format: 'esm',
    target: 'node20',
    splitting: true,
    metafile: true,
    removeNodeProtocol: false,
    tsconfig: join(root, 'tsconfig.base.json'),
    external: NEVER_BUNDLED,
    noExternal: [new RegExp(`^(?!${NEVER_BUNDLED.join('|')})`)],
    banner: { js: BANNER },
    esbuildOptions(options) {
      options.conditions = ['@carla/source'];
      options.mainFields = ['module', 'main'];
    },
  });

  const metafile = join(outDir, 'metafile-esm.json');
  writeFileSync(join(outDir, 'THIRD-PARTY-LICENSES.txt'), licencesOf(readFileSync(metafile, 'utf8')));
  rmSync(metafile);
}

/**
 * The licence texts that have to travel with the bundled libraries.
 *
 * @param {string} metafile
 */
function licencesOf(metafile) {
  const inputs = Object.keys(JSON.parse(metafile).inputs);
  const folders = new Set(
    inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  return [...folders]
    .filter((folder) => existsSync(folder))
    .sort()
    .map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
      return [
        `${name} ${version} (${license})`,
        ...texts.map((file) => readFileSync(join(folder, file), 'utf8')),
      ].join('\n\n');
    })
    .join(`\n${'-'.repeat(80)}\n`);
}
