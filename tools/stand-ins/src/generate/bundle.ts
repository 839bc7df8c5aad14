import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const REQUIRE_SHIM = "const require = process.getBuiltinModule('module').createRequire(import.meta.url);";
const bundles = new Map<string, Promise<string>>();

/** A program of `src/` as one self-contained module, built once per process. */
export function bundle(entry: string): Promise<string> {
  const text = bundles.get(entry) ?? buildBundle(entry);
  bundles.set(entry, text);
  return text;
}

async function buildBundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../${entry}`, import.meta.url))],
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
    conditions: ['@carla/source'],
    banner: { js: REQUIRE_SHIM },
  });
  return outputFiles.map((file) => file.text).join('');
}
