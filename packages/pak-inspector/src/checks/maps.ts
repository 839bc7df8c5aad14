import { fail, pass, skip, warn, type CheckId, type Finding } from '@carla/report';
import { briefList, counted } from '@carla/report/internal';
import type { MapFacts } from '../carla/content.js';
import type { PackageFacts } from '../carla/facts.js';
import { keysOf, mapKey } from '../carla/maps.js';
import { folderOf, nameOf } from '../io/paths.js';
import { isPlayableMap } from '../map-rules/index.js';

/** A check cannot find a file absent while a container is unread. */
export function unlessUnread(facts: PackageFacts, id: CheckId, absences: Finding[]): Finding[] {
  if (facts.isComplete || absences.length === 0) return absences;
  return [notChecked(id)];
}

export function checkMaps(facts: PackageFacts): Finding[] {
  const { kind, cookedMaps, requestedMaps, playableMaps } = facts;
  const cooked = new Set(cookedMaps.flatMap(keysOf));
  const absences = requestedMaps
    .filter((map) => !cooked.has(mapKey(map)))
    .map((map) => {
      const namesake = cookedMaps.find((path) => nameOf(path).toLowerCase() === nameOf(mapKey(map)));
      return fail(
        'maps',
        `${map} is not cooked${namesake === undefined ? '' : `, though ${namesake} is`}`,
        cookFix(facts),
      );
    });
  if (kind === 'release' && requestedMaps.length === 0 && playableMaps.length === 0)
    absences.push(noMap(facts));
  if (absences.length > 0) return unlessUnread(facts, 'maps', absences);
  if (facts.emptyMaps.length > 0) {
    const fix = 'Check for a full disk, then build or copy the package again.';
    return [warn('maps', `A map's file is empty, so it will not load: ${briefList(facts.emptyMaps)}`, fix)];
  }
  if (cookedMaps.length === 0) return [];
  const names = playableMaps.map(({ path }) => nameOf(path));
  const others = cookedMaps.length - names.length;
  const playable = `${counted(names.length, 'playable map')}${names.length > 0 ? ` (${briefList(names, 8)})` : ''}`;
  return [pass('maps', `Cooked: ${playable}${others > 0 ? ` and ${counted(others, 'other level')}` : ''}`)];
}

export function checkRoads(facts: PackageFacts): Finding[] {
  const roadless = new Set(
    facts.packs.flatMap(({ maps }) => maps.filter((map) => map.isRoadless).map(({ name }) => name)),
  );
  const absences = facts.playableMaps.flatMap((map) => {
    const name = nameOf(map.path);
    if (map.roads !== undefined) {
      const fix = `Restore ${name}.xodr in the content, then build again.`;
      return map.roads.size > 0
        ? []
        : fail('map-roads', `${name} is cooked but its OpenDRIVE file is empty`, fix, map.roads.path);
    }
    const message = `${name} is cooked but has no OpenDRIVE file`;
    return roadless.has(name)
      ? warn(
          'map-roads',
          `${message}, as its pack declares`,
          'Add the map to the pack again, with --xodr.',
          map.path,
        )
      : fail('map-roads', message, stagingFix(facts, map, 'OpenDrive', '.xodr'), map.path);
  });
  return verdict(facts, 'map-roads', absences, 'an OpenDRIVE file');
}

export function checkNavigation(facts: PackageFacts): Finding[] {
  const absences = facts.playableMaps
    .filter(({ navigation }) => navigation === undefined)
    .map((map) =>
      warn(
        'map-navigation',
        `${nameOf(map.path)} has no Nav data, so pedestrians cannot walk on it`,
        stagingFix(facts, map, 'Nav', '.bin'),
        map.path,
      ),
    );
  return verdict(facts, 'map-navigation', absences, 'navigation data');
}

export function checkTraffic(facts: PackageFacts): Finding[] {
  const absences = facts.playableMaps
    .filter(({ traffic }) => traffic === undefined)
    .map((map) =>
      warn(
        'map-traffic',
        `${nameOf(map.path)} has no TM data, so Traffic Manager starts slowly on it`,
        stagingFix(facts, map, 'TM', '.bin'),
        map.path,
      ),
    );
  return verdict(facts, 'map-traffic', absences, 'Traffic Manager data');
}

export function checkOpenDriveHost(facts: PackageFacts): Finding[] {
  if (facts.cookedMaps.some((path) => /\/OpenDriveMap$/i.test(path)))
    return [pass('opendrive-host', 'OpenDriveMap is cooked')];
  const message = 'OpenDriveMap is not cooked, so generate_opendrive_world() will fail';
  const fix =
    facts.engine === 'ue4'
      ? 'Add /Game/Carla/Maps/OpenDriveMap to MapsToCook in DefaultGame.ini.'
      : 'Add OpenDriveMap to --maps.';
  return unlessUnread(facts, 'opendrive-host', [warn('opendrive-host', message, fix)]);
}

/** Stock levels such as OpenDriveMap come with any cook, so they do not count. */
function noMap(facts: PackageFacts): Finding {
  const candidates = facts.cookedMaps.filter((path) => isPlayableMap(path, true));
  if (candidates.length > 0) {
    const message = `No cooked level lies where playable maps do: ${briefList(candidates, 3)}`;
    return warn(
      'maps',
      message,
      'Name the map that clients load with --expect-map, so that its roads are checked.',
    );
  }
  const stock = facts.cookedMaps.map(nameOf);
  return fail(
    'maps',
    `No map is cooked${stock.length > 0 ? `, apart from stock levels: ${briefList(stock, 3)}` : ''}`,
    cookFix(facts),
  );
}

function verdict(facts: PackageFacts, id: CheckId, absences: Finding[], what: string): Finding[] {
  if (absences.length > 0) return unlessUnread(facts, id, absences);
  if (facts.playableMaps.length > 0) return [pass(id, `Every playable map has ${what}`)];
  return facts.isComplete ? [] : [notChecked(id)];
}

function notChecked(id: CheckId): Finding {
  return skip(id, 'Not checked, because a container could not be listed');
}

function cookFix({ kind, engine }: PackageFacts): string {
  if (kind === 'asset-package')
    return "Check the map's name and path in the definition with carla-package lint, then build again.";
  if (kind === 'content-pack') return 'Save the map inside the pack, then build the pack again.';
  const scope = engine === 'ue4' ? 'MapsToCook in DefaultGame.ini' : 'the cook scope (--maps)';
  return `Check ${scope}, look for errors in the log with carla-package explain, then build again.`;
}

function stagingFix({ kind }: PackageFacts, { path }: MapFacts, folder: string, extension: string): string {
  const place = `${folderOf(path).replace(/^\/[^/]+\//, '')}${folder}`;
  const put = `Put ${nameOf(path)}${extension} in Content/${place}`;
  return kind === 'release' && path.startsWith('/Game/')
    ? `${put}, have +DirectoriesToAlwaysStageAsUFS=(Path="${place}") in DefaultGame.ini, and build again.`
    : `${put} and build again.`;
}
