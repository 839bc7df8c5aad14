import { join } from 'node:path';
import { execa } from 'execa';

/** The type errors in the files that a folder's tsconfig.json lists, as tsc would print them. */
export async function typeErrors(cwd) {
  const script = join(import.meta.dirname, 'print-type-errors.js');
  return (await execa(process.execPath, [script], { cwd })).stdout;
}
