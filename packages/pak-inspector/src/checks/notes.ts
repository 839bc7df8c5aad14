import { canSwitchMaps, mapSwitchingNote } from '@carla/rules';
import type { Expectations } from '../carla/expectations.js';
import type { PackageFacts } from '../carla/facts.js';

/** Notes on the limits of the package's CARLA version, which the user cannot fix. */
export function versionNotes(facts: PackageFacts, { switchesMaps }: Expectations): string[] {
  const { kind, layout, containers, baseRelease, playableMaps, loose } = facts;
  if (kind !== 'release' || layout.line?.usesContainers !== true || containers.length === 0) return [];
  // Packages with containers and without the stamp date from between CARLA 0.10.0 and 1.0.
  const isBeforeOne = baseRelease === undefined;
  const lacks = (pattern: RegExp): boolean => isBeforeOne && !loose.some(({ path }) => pattern.test(path));
  return [
    !(switchesMaps ?? canSwitchMaps({ hasContainers: true, hasBaseRelease: !isBeforeOne })) &&
      mapSwitchingNote(playableMaps.map(({ path }) => path)),
    lacks(/\/(?:libnvidia-ngx-|nvngx_)[^/]*$/) &&
      'This version of CARLA does not ship the DLSS libraries, so the server renders without DLSS.',
    lacks(/^CarlaUnreal\/Plugins\/Carla\/Shaders\//) &&
      "This version of CARLA does not ship its plug-in's shader sources.",
  ].filter((note) => note !== false);
}
