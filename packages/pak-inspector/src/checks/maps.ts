import { briefList, counted } from '@carla/kit';
import { about, fail, option, pass, warn, type Finding } from '@carla/report';
import { ENGINE_LINES, isPlayableMap } from '@carla/rules';
import type { PackageFacts } from '../carla/facts.js';
import { keysOf, mapKey } from '../carla/maps.js';
import { nameOf } from '../io/paths.js';
import { unlessUnread } from './unread.js';

export function checkMaps(facts: PackageFacts): Finding[] {
  const { kind, cookedMaps, requestedMaps, playableMaps } = facts;
  const cooked = new Set(cookedMaps.flatMap(keysOf));
  const absences = requestedMaps
    .filter((map) => !cooked.has(mapKey(map)))
    .map((map) => {
      const namesake = cookedMaps.find((path) => nameOf(path).toLowerCase() === nameOf(mapKey(map)));
      return about(
        nameOf(map.trim()).replace(/\..*/, ''),
        fail(
          'maps',
          `${map} is not cooked${namesake === undefined ? '' : `, though ${namesake} is`}`,
          cookFix(facts),
        ),
      );
    });
  if (kind === 'release' && requestedMaps.length === 0 && playableMaps.length === 0)
    absences.push(noMap(facts));
  for (const level of facts.declaredSubLevels.filter((path) => !cooked.has(mapKey(path)))) {
    const fix = 'If the map needs it, correct its name and path in the definition; else take it out.';
    absences.push(about(nameOf(level), warn('maps', `The declared sub-level ${level} is not cooked`, fix)));
  }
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

export function checkOpenDriveHost(facts: PackageFacts): Finding[] {
  if (facts.cookedMaps.some((path) => /\/OpenDriveMap$/i.test(path)))
    return [pass('opendrive-host', 'OpenDriveMap is cooked')];
  const message = 'OpenDriveMap is not cooked, so generate_opendrive_world() will fail';
  const fix = `Add /Game/Carla/Maps/OpenDriveMap to ${mapListOf(facts)}.`;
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
      `Name the map that clients load with ${option('expectMaps')}, so that its roads are checked.`,
    );
  }
  const stock = facts.cookedMaps.map(nameOf);
  return fail(
    'maps',
    `No map is cooked${stock.length > 0 ? `, apart from stock levels: ${briefList(stock, 3)}` : ''}`,
    cookFix(facts),
  );
}

function cookFix(facts: PackageFacts): string {
  const { kind } = facts;
  if (kind === 'asset-package')
    return 'Check the name and path of the map in the definition ("carla-package help lint" shows how), then build again.';
  if (kind === 'content-pack') return 'Save the map inside the pack, then build the pack again.';
  return `Check ${mapListOf(facts)}, look for errors in the log with carla-package explain, then build again.`;
}

function mapListOf({ engine }: PackageFacts): string {
  return ENGINE_LINES[engine ?? 'ue5'].mapList;
}
