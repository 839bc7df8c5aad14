import { briefList } from '@carla/kit';
import { fail, type Finding } from '@carla/report';
import { ADD_ON_FOLDER, OLD_STAGING_PREFIX, UNFINISHED_FOLDER } from './add-on-state.js';
import type { Layout, ListFolder } from './layout.js';

/** `unfinished-import`: a failure if an import or removal has left its traces in a release, else nothing. */
export function checkUnfinishedImport({ top, level }: Layout, list: ListFolder): Finding[] {
  const server = top + level;
  const traces = [
    ...(list(`${server}${ADD_ON_FOLDER}/`) ?? []).map((name) => `${ADD_ON_FOLDER}/${name}`),
    ...(list(server) ?? []),
  ].filter((path) => path === UNFINISHED_FOLDER || path.startsWith(OLD_STAGING_PREFIX));
  if (traces.length === 0) return [];
  return [
    fail(
      'unfinished-import',
      `An import or removal was interrupted or is still running, so old and new files may be mixed: the release holds ${briefList(traces)}`,
      'Run carla-package import or remove on this release again: either mends it first.',
      traces[0],
    ),
  ];
}
