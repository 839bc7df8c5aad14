import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import { build } from 'tsup';
import { licencesOf } from './licences.js';
import { root } from './steps.js';

// npm installs these beside the bundle. The first is GPL-licensed, and the second is a native add-on.
const NEVER_BUNDLED = ['ooz-wasm', '@napi-rs/blake-hash'];

const DECODER_NOTE = `The Oodle decoder ooz-wasm (GPL-3.0-or-later) is not part of this bundle. npm installs it as a separate package,
with its own licence text, and it runs in a process of its own. The libraries below are part of the bundle.

`;

// The CommonJS libraries in the bundle expect these two.
const BANNER = `import { createRequire as createRequireForBundle } from 'node:module';
const require = createRequireForBundle(import.meta.url);
const __filename = import.meta.filename;`;

/** Bundles the CLI and all that it imports into `dist/`, in chunks that each command loads as it needs them. */
export async function bundle() {
  const outDir = join(root, 'dist');
  const workers = globSync('packages/*/src/**/*.worker.js', { cwd: root, absolute: true });
  /** @type {import('tsup').Options} */
  const shared = {
    config: false,
    silent: true,
    outDir,
    target: 'node20',
    metafile: true,
    removeNodeProtocol: false,
    tsconfig: join(root, 'tsconfig.base.json'),
    esbuildOptions(options) {
      options.conditions = ['@carla/source'];
      options.mainFields = ['module', 'main'];
    },
  };

  await build({
    ...shared,
    ...leavingOut(NEVER_BUNDLED),
    entry: {
      execute: join(root, 'apps/cli/src/execute.ts'),
      // The pool starts its threads from this path, beside its own chunk.
      'entry/worker': fileURLToPath(new URL('entry/worker.js', import.meta.resolve('tinypool'))),
      ...Object.fromEntries(workers.map((file) => [basename(file, '.js'), file])),
    },
    format: 'esm',
    splitting: true,
    clean: true,
    banner: { js: BANNER },
  });
  // The parser of the command line is CommonJS: starting Node's ES module loader would slow `--help` by a sixth.
  await build({
    ...shared,
    ...leavingOut(['./execute.js']),
    entry: { 'carla-package': join(root, 'apps/cli/src/index.ts') },
    format: 'cjs',
    banner: { js: '#!/usr/bin/env node' },
  });

  const metafiles = ['esm', 'cjs'].map((format) => join(outDir, `metafile-${format}.json`));
  const inputs = metafiles.flatMap((file) => Object.keys(JSON.parse(readFileSync(file, 'utf8')).inputs));
  writeFileSync(join(outDir, 'THIRD-PARTY-LICENSES.txt'), DECODER_NOTE + licencesOf(inputs));
  for (const file of metafiles) rmSync(file);
}

/** @param {string[]} external */
function leavingOut(external) {
  return { external, noExternal: [new RegExp(`^(?!${external.join('|')})`)] };
}
