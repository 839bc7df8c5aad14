import { once } from 'node:events';
import type { Environment } from '../environment.js';
import { batchWords } from './command-line.js';
import { startProcessTree } from './process-tree.js';
import { systemProgram } from './programs.js';

const MARK = 'carla-package-variables:';
// cmd's own `set` prints in the console's code page, which loses characters.
const LIST = `console.log('${MARK}' + JSON.stringify(process.env))`;

/** The variables after a batch file such as `activate.bat` has run, or what it printed when it failed. */
export async function environmentAfterBatch(
  script: string,
  { cwd, env, signal }: { cwd: string; env: Environment; signal?: AbortSignal },
): Promise<{ env: Environment } | { complaint: string }> {
  // cmd.exe would open any other file in the program that goes with its ending.
  if (!/\.(?:bat|cmd)$/i.test(script)) return { complaint: 'it is not a batch file, such as activate.bat' };
  const chunks: Buffer[] = [];
  const line = `call ${batchWords([script])} && ${batchWords([process.execPath, '-e', LIST])}`;
  const tree = await startProcessTree(systemProgram('cmd.exe', env), ['/c', line], {
    cwd,
    env,
    onOutput: (chunk) => chunks.push(chunk),
  });
  await once(tree.exited, 'abort', { signal }).catch(() => undefined);
  await tree.stop();
  signal?.throwIfAborted();
  const [printed = '', listed] = Buffer.concat(chunks).toString().split(MARK);
  return listed === undefined
    ? { complaint: printed.trim() || 'it fails or exits' }
    : { env: JSON.parse(listed) as Environment };
}
