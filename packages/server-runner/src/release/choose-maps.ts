import { posix } from 'node:path';
import { briefList, suggest } from '@carla/kit';
import { about, fail, option, skip, unproven, type Finding } from '@carla/report';
import { isNestedMap, isPlayableMap } from '@carla/rules';
import type { Settings } from '../options.js';
import type { MapList } from './contents.js';
import type { Release } from './locate.js';

/** A map to ask the server for. */
export interface WantedMap {
  /** As the package spells it. */
  name: string;
  /** The user named it, rather than asking for all. */
  isNamed: boolean;
  /** Clients drive on it, so it needs roads and spawn points. */
  isPlayable: boolean;
  /** This version of CARLA is known not to find it. */
  isOutOfReach: boolean;
}

const REMEDIES = {
  'asset-package':
    'import an asset package that holds it ("carla-package help define" shows how to make one).',
  'content-pack': 'build again with it in the cook scope, or install a content pack that holds it.',
};

/** The maps to load, each once, and why any cannot be loaded or could not be looked for. */
export function chooseMaps(
  release: Pick<Release, 'line' | 'folder'>,
  list: MapList,
  { maps, allMaps }: Pick<Settings, 'maps' | 'allMaps'>,
): { maps: WantedMap[]; findings: Finding[] } {
  const chosen = new Map<string, WantedMap>();
  const findings: Finding[] = [];
  const named = maps.map((map) => nameOf(map.trim()));
  for (const asked of [...named, ...(allMaps ? list.playable.map(nameOf) : [])]) {
    const key = asked.toLowerCase();
    if (chosen.has(key)) continue;
    const path = [...list.playable, ...list.cooked].find((each) => nameOf(each).toLowerCase() === key);
    const name = nameOf(path ?? asked);
    chosen.set(key, {
      name,
      isNamed: named.includes(asked),
      isPlayable: list.playable.includes(path ?? '') || isPlayableMap(path ?? `/Game/${name}`, true),
      isOutOfReach: !list.reachesNested && path !== undefined && isNestedMap(path),
    });
    if (path === undefined) findings.push(about(name, notFound(release, list, name)));
  }
  if (allMaps) findings.push(...checkAllAreKnown(release, list));
  return { maps: [...chosen.values()], findings };
}

function notFound({ line, folder }: Pick<Release, 'line' | 'folder'>, list: MapList, name: string): Finding {
  // The verdict does not depend on this skip, since the server is asked for the map all the same.
  if (list.unreadable !== undefined)
    return skip('maps', `${name} could not be looked for before booting: ${list.unreadable}`);
  const playable = list.playable.map(nameOf).sort();
  const holds = playable.length > 0 ? `It holds ${briefList(playable, 12)}.` : 'It holds no playable map.';
  const fix = `${suggest(name, playable, '')} To add ${name}, ${REMEDIES[line.addOn]}`.trim();
  return fail('maps', `The package has no map named ${name}. ${holds}`, fix, folder);
}

function checkAllAreKnown({ folder }: Pick<Release, 'folder'>, { playable, unreadable }: MapList): Finding[] {
  if (unreadable !== undefined) {
    const fix = `Name the maps with ${option('map')}, or give ${option('aesKey')} if the package is encrypted.`;
    return [unproven('maps', `The package's maps could not all be listed: ${unreadable}`, fix, folder)];
  }
  return playable.length > 0
    ? []
    : [fail('maps', 'The package holds no playable map.', 'Run carla-package inspect on it.', folder)];
}

/** Of a package path, an object path or a file. */
function nameOf(map: string): string {
  return posix.basename(map).replace(/^(.+)\.(?:umap|\1)$/i, '$1');
}
