import { copyFileSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { asChunk, compile } from './chunks.js';
import { licencesOf } from './licences.js';
import { root } from './steps.js';

// npm installs these beside the bundle. The first is GPL-licensed, and the second is a native add-on.
const NEVER_BUNDLED = ['ooz-wasm', '@napi-rs/blake-hash'];
// These build large tables as they load. As entries they get chunks of their own, which only their users load.
const SLOW_TO_LOAD = ['htmlparser2', '@exodus/bytes/encoding-lite.js'];

const DECODER_NOTE = `The Oodle decoder ooz-wasm (GPL-3.0-or-later) is not part of this bundle. npm installs it as a separate package,
with its own licence text, and it runs in a process of its own. The libraries below are part of the bundle.

`;

// The CommonJS libraries in the workers' chunks expect this.
const WORKER_BANNER = `import { createRequire as createRequireForBundle } from 'node:module';
const require = createRequireForBundle(import.meta.url);`;

const outDir = join(root, 'dist');

const SHARED = /** @type {const} @satisfies {import('esbuild').BuildOptions} */ ({
  absWorkingDir: root,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  conditions: ['@carla/source'],
  mainFields: ['module', 'main'],
  external: NEVER_BUNDLED,
  tsconfig: join(root, 'tsconfig.base.json'),
  metafile: true,
});

/** Bundles the CLI and all that it imports into `dist/`, in chunks that each command loads as it needs them. */
export async function bundle() {
  rmSync(outDir, { recursive: true, force: true });
  const builds = [await bundleProgram(), await bundleWorkers()];
  copyFileSync(join(import.meta.dirname, 'launcher.cjs'), join(outDir, 'carla-package.cjs'));
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeFileSync(join(outDir, 'THIRD-PARTY-LICENSES.txt'), DECODER_NOTE + licencesOf(inputs));
}

async function bundleProgram() {
  const chunks = join(outDir, 'program');
  // launcher.cjs looks under the same name.
  const nodeBuild = [process.version, process.platform, process.arch, statSync(process.execPath).size];
  const bytecode = join(outDir, 'bytecode', nodeBuild.join('-'));
  const result = await build({
    ...SHARED,
    entryPoints: {
      main: 'apps/cli/src/index.ts',
      ...Object.fromEntries(SLOW_TO_LOAD.map((name) => [basename(name, '.js'), name])),
    },
    outdir: chunks,
    write: false,
    define: { 'import.meta': 'importMeta', __filename: 'importMeta.filename' },
  });
  for (const folder of [chunks, bytecode]) mkdirSync(folder, { recursive: true });
  for (const { path, text } of result.outputFiles) {
    const chunk = asChunk(text);
    writeFileSync(path, chunk);
    writeFileSync(join(bytecode, basename(path)), compile(chunk, basename(path)));
  }
  return result;
}

function bundleWorkers() {
  const workers = globSync('packages/*/src/**/*.worker.js', { cwd: root, absolute: true });
  return build({
    ...SHARED,
    entryPoints: {
      // The pool starts its threads from this path, beside the launcher.
      'entry/worker': fileURLToPath(new URL('entry/worker.js', import.meta.resolve('tinypool'))),
      ...Object.fromEntries(workers.map((file) => [basename(file, '.js'), file])),
    },
    outdir: outDir,
    banner: { js: WORKER_BANNER },
  });
}
