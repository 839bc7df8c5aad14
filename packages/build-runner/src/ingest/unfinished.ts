import { join } from 'node:path';
import { isFile, listFolder } from '@carla/kit';
import { fail, type Environment, type Finding } from '@carla/report';
import { checkBuildLock } from '../lock.js';
import { importsFolderOf, UNFINISHED_NOTE } from './safekeeping.js';

/**
 * `build-lock`, and `ingest-result` for each import that was neither accepted nor undone. Such an import may have left
 * half a map in `Content`, with the user's earlier one still set aside.
 */
export async function checkCheckoutAtRest(root: string, env: Environment): Promise<Finding[]> {
  const lock = await checkBuildLock(root, env);
  // An import that is still running has the note too.
  if (lock.status !== 'pass') return [lock];
  const imports = importsFolderOf(root);
  const notes = listFolder(imports).map((name) => join(imports, name, UNFINISHED_NOTE));
  const unfinished = notes
    .filter(isFile)
    .map((note) =>
      fail(
        'ingest-result',
        'An import was interrupted, so Content may hold half of it and lack the files that it set aside',
        `Put things back as ${note} describes, and then delete that file.`,
        note,
      ),
    );
  return [lock, ...unfinished];
}
