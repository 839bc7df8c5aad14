import { about, fail, PackagingError, pass, unproven, warn, type CheckId, type Finding } from '@carla/report';
import { expectedDataFile, stagingLine, type FileVerdict, type MapDataKind } from '@carla/rules';
import type { ReadMap, UnusedFile } from '../carla/contents/map-files.js';
import type { PackageFacts } from '../carla/facts.js';
import { folderOf, nameOf } from '../io/paths.js';
import { notListed, notRead, unlessUnread } from './unread.js';

export function checkRoads(facts: PackageFacts, maps: readonly ReadMap[]): Finding[] {
  const roadless = new Set(
    facts.packs.flatMap((pack) => pack.maps.filter((map) => map.isRoadless).map(({ name }) => name)),
  );
  return eachMap(facts, maps, 'map-roads', 'an OpenDRIVE file that CARLA should load', (map, name) => {
    if (map.roads !== undefined) return judgeFile('map-roads', name, map.roads.path, map.roadData);
    const message = `${name} is cooked but has no OpenDRIVE file`;
    return roadless.has(name)
      ? warn(
          'map-roads',
          `${message}, as its pack declares`,
          'Add the map to the pack again, with its OpenDRIVE file.',
          map.path,
        )
      : fail('map-roads', message, stagingFix(facts, map, 'roads'), map.path);
  });
}

export function checkNavigation(facts: PackageFacts, maps: readonly ReadMap[]): Finding[] {
  const what = maps.some(({ hasCookedMesh }) => hasCookedMesh)
    ? 'a navigation mesh with sidewalks, or is a World Partition map, which needs no file for it'
    : 'a navigation mesh with sidewalks';
  return eachMap(facts, maps, 'map-navigation', what, (map, name) => {
    if (map.hasCookedMesh) return undefined;
    if (map.navigation !== undefined)
      return judgeFile('map-navigation', name, map.navigation.path, map.meshData);
    const message = `${name} has no Nav data, so pedestrians cannot walk on it`;
    return warn('map-navigation', message, stagingFix(facts, map, 'navigation'), map.path);
  });
}

export function checkTraffic(facts: PackageFacts, maps: readonly ReadMap[]): Finding[] {
  return eachMap(facts, maps, 'map-traffic', 'well-formed Traffic Manager data', (map, name) => {
    if (map.traffic !== undefined) return judgeFile('map-traffic', name, map.traffic.path, map.trafficData);
    const message = `${name} has no TM data, so Traffic Manager starts slowly on it`;
    return warn('map-traffic', message, stagingFix(facts, map, 'traffic'), map.path);
  });
}

/**
 * Reports a pack's data files that the server ignores in favour of the base's. Wrong roads ruin the map, so they fail.
 * Wrong navigation or traffic data only warns.
 */
export function checkUnusedFiles(maps: readonly ReadMap[]): Finding[] {
  const judge = (map: string, { kind, path, served, differs }: UnusedFile): Finding[] => {
    if (differs instanceof PackagingError)
      return [
        notRead('import-conflict', `${map}: ${served}, or the pack's file of that name,`, differs, path),
      ];
    if (!differs) return [];
    const message = `${map}: the pack's ${kind} file differs from the base's ${served}, which the server uses instead`;
    const fix =
      "Give the map a name that the base has no files for, or build the base again with the pack's file.";
    return [(kind === 'roads' ? fail : warn)('import-conflict', message, fix, path)];
  };
  return maps.flatMap(({ path, unusedFiles }) =>
    unusedFiles.flatMap((file) => judge(nameOf(path), file)).map((finding) => about(nameOf(path), finding)),
  );
}

/**
 * Gives one finding for each map at fault, or one pass for all. A finding whose path is the map's own means that a file
 * is absent.
 */
function eachMap(
  facts: PackageFacts,
  maps: readonly ReadMap[],
  id: CheckId,
  what: string,
  judge: (map: ReadMap, name: string) => Finding | undefined,
): Finding[] {
  const [absences, others]: [Finding[], Finding[]] = [[], []];
  for (const map of maps) {
    const finding = judge(map, nameOf(map.path));
    if (finding !== undefined)
      (finding.path === map.path ? absences : others).push(about(nameOf(map.path), finding));
  }
  if (absences.length + others.length > 0) return [...others, ...unlessUnread(facts, id, absences)];
  if (maps.length > 0) return [pass(id, `Every playable map has ${what}`)];
  return facts.isComplete ? [] : [notListed(id)];
}

function judgeFile(
  id: CheckId,
  map: string,
  path: string,
  data: FileVerdict | PackagingError | undefined,
): Finding | undefined {
  const file = `${map}: ${nameOf(path)}`;
  if (data instanceof PackagingError) return notRead(id, file, data, path);
  if (data === undefined || data.status === 'pass') return undefined;
  const { status, problem = '', fix = '' } = data;
  return { fail, warn, skip: unproven }[status](id, `${file} ${problem}`, fix, path);
}

function stagingFix({ kind }: PackageFacts, { path }: ReadMap, data: MapDataKind): string {
  const file = expectedDataFile(path, data);
  const folder = folderOf(file).slice(0, -1);
  const put = `Put ${nameOf(file)} in Content/${folder}`;
  return kind === 'release' && path.startsWith('/Game/')
    ? `${put}, have ${stagingLine(folder)} in DefaultGame.ini, and build again.`
    : `${put} and build again.`;
}
