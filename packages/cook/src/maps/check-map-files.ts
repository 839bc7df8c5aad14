import { basename, dirname } from 'node:path';
import { about, fail, skip, warn, type CheckId, type Finding } from '@carla/report';
import type { JudgedFile, MapFiles } from './map-files.js';

/**
 * What is wrong inside each map's data files. Only roads can fail: a map runs without the rest. Sound and absent
 * files give no finding.
 *
 * @param roadsId the check that answers for the roads
 */
export function checkMapFiles(maps: readonly MapFiles[], roadsId: CheckId): Finding[] {
  return maps.flatMap(({ name, roads, navigation, traffic }) =>
    [
      ...checkFile(roadsId, roads, roads?.status === 'fail' ? fail : warn),
      ...checkFile('map-navigation', navigation, warn),
      ...checkFile('map-traffic', traffic, warn),
    ].map((finding) => about(name, finding)),
  );
}

function checkFile(id: CheckId, file: JudgedFile | undefined, report: typeof fail): Finding[] {
  if (file === undefined || file.status === 'pass') return [];
  const { path, status, problem = '', fix = '' } = file;
  const message = `${basename(dirname(path))}/${basename(path)} ${problem}`;
  return [status === 'skip' ? skip(id, message, path) : report(id, message, fix, path)];
}
