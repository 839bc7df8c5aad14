import { join } from 'node:path';
import { build } from 'esbuild';
import type { Command } from '../commands.js';
import type { DataFolder } from '../data/data-folder.js';

/** A program of this folder, bundled so that no compiler is timed. */
export async function program(data: DataFolder, name: string, ...args: string[]): Promise<Command> {
  const outfile = join(data.path, `${name}.mjs`);
  await build({
    entryPoints: [join(import.meta.dirname, `${name}.ts`)],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    conditions: ['@carla/source'],
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  });
  return { argv: [process.execPath, outfile, ...args] };
}
