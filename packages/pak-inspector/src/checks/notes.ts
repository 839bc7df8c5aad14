import { briefList } from '@carla/report/internal';
import type { Expectations } from '../carla/evidence.js';
import type { PackageFacts } from '../carla/facts.js';
import { nameOf } from '../io/paths.js';

/** Limits that come with the package's version of CARLA, on which its user cannot act. */
export function versionNotes(facts: PackageFacts, { switchesMaps }: Expectations): string[] {
  const { kind, engine, containers, baseRelease, playableMaps, loose } = facts;
  if (kind !== 'release' || engine !== 'ue5' || containers.length === 0) return [];
  // Packages with containers and without the stamp date from between CARLA 0.10.0 and 1.0.
  const isBeforeOne = baseRelease === undefined;
  const nested = playableMaps
    .filter(({ path }) => !/^\/Game\/Carla\/Maps\/[^/]+$/i.test(path))
    .map(({ path }) => nameOf(path));
  const lacks = (pattern: RegExp): boolean => isBeforeOne && !loose.some(({ path }) => pattern.test(path));
  return [
    !(switchesMaps ?? !isBeforeOne) &&
      'In this version of CARLA a packaged server lists no maps, and can switch only to those directly in /Game/Carla/Maps' +
        `${nested.length > 0 ? `, which leaves out the nested ${briefList(nested)}` : ''}. CARLA 1.0 fixes this.`,
    lacks(/\/(?:libnvidia-ngx-|nvngx_)[^/]*$/) &&
      'This version of CARLA does not ship the DLSS libraries, so the server renders without DLSS.',
    lacks(/^CarlaUnreal\/Plugins\/Carla\/Shaders\//) &&
      "This version of CARLA does not ship its plug-in's shader sources.",
  ].filter((note) => note !== false);
}
