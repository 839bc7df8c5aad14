import { posix } from 'node:path';
import { fail, type Finding } from '@carla/report';
import { ADD_ON_FOLDER, OLD_STAGING_PREFIX, UNFINISHED_FOLDER } from './add-on-state.js';
import type { Layout, ListFolder } from './layout.js';

/** `unfinished-import`: a failure if an import or removal has left its traces in a release, else nothing. */
export function checkUnfinishedImport({ top, level }: Layout, list: ListFolder): Finding[] {
  const server = top + level;
  const hasJournal = list(`${server}${ADD_ON_FOLDER}/`)?.includes(posix.basename(UNFINISHED_FOLDER));
  const oldFolders = (list(server) ?? []).filter((name) => name.startsWith(OLD_STAGING_PREFIX));
  return [...(hasJournal ? [UNFINISHED_FOLDER] : []), ...oldFolders].map((folder) =>
    fail(
      'unfinished-import',
      `An import or removal was interrupted or is still running, so old and new files may be mixed: the release holds ${folder}`,
      folder === UNFINISHED_FOLDER
        ? 'Repeat the import or the removal. Either one first repairs the release.'
        : `Move the files in ${folder}/replaced, if there are any, back to the same paths in the release. Then delete ${folder} and import the archive again.`,
      folder,
    ),
  );
}
