import { posix } from 'node:path';
import { counted } from '@carla/kit';
import { fail, pass, warn, type Finding } from '@carla/report';
import type { WantedMap } from '../release/choose-maps.js';
import type { CurrentMap } from '../rpc/simulator.js';

/** Why a server or a client would not load a map. */
export interface Refusal {
  reason: string;
  fix?: string;
}

/** A server's name for a map starts with a folder, and need not be in the package's letter case. */
export function isSameMap({ name }: WantedMap, current: CurrentMap): boolean {
  return posix.basename(current.name).toLowerCase() === name.toLowerCase();
}

export function judgeRefusal(map: WantedMap, { reason, fix }: Refusal): Finding {
  const message = `${map.name} did not load: ${reason}`;
  if (!map.isOutOfReach) return fail('map-load', message, fix ?? inspectFix(map));
  // No package of that version can do better, so it is held against one only when the map was named.
  return (map.isNamed ? fail : warn)(
    'map-load',
    message,
    'Before CARLA 1.0, a packaged UE 5.8 server loads only the maps directly in /Game/Carla/Maps. Package a newer checkout, or use the editor with -game.',
  );
}

/** The verdict on the map that came up. */
export function judgeMap(map: WantedMap, current: CurrentMap, seconds: number): Finding {
  if (!isSameMap(map, current)) return judgeRefusal(map, { reason: `the server is on ${current.name}` });
  const loaded = `Loaded ${current.name} in ${seconds} s`;
  if (!map.isPlayable) return pass('map-load', `${loaded}. It needs no roads.`);
  if (!current.hasRoads) {
    const fix = `The server found no usable ${map.name}.xodr. ${inspectFix(map)}`;
    return fail('map-load', `${loaded}, but it has no roads.`, fix);
  }
  if (current.spawnPoints === 0) {
    const fix = `Place VehicleSpawnPoint actors in the map, or give ${map.name}.xodr driving lanes, and package again.`;
    return fail('map-load', `${loaded}, but it has no spawn points.`, fix);
  }
  return pass('map-load', `${loaded}, with roads and ${counted(current.spawnPoints, 'spawn point')}.`);
}

function inspectFix({ name }: WantedMap): string {
  return `Run carla-package inspect --expect-map ${name} on the package.`;
}
