import type { PackageFacts } from '../carla/facts.js';
import { nameOf, sample } from '../io/wording.js';

/** Limits that come with the package's version of CARLA, on which its user cannot act. */
export function versionNotes({
  kind,
  engine,
  containers,
  baseRelease,
  playableMaps,
  loose,
}: PackageFacts): string[] {
  // Packages with containers and without the stamp date from between CARLA 0.10.0 and 1.0.
  if (kind !== 'release' || engine !== 'ue5' || containers.length === 0 || baseRelease !== undefined)
    return [];
  const nested = playableMaps
    .filter(({ path }) => !/^\/Game\/Carla\/Maps\/[^/]+$/i.test(path))
    .map(({ path }) => nameOf(path));
  const lacks = (pattern: RegExp): boolean => !loose.some(({ path }) => pattern.test(path));
  return [
    'In this version of CARLA a packaged server lists no maps, and loads by name only those directly in /Game/Carla/Maps' +
      `${nested.length > 0 ? `, which leaves out the nested ${sample(nested)}` : ''}. CARLA 1.0 fixes this.`,
    ...(lacks(/\/(?:libnvidia-ngx-|nvngx_)[^/]*$/)
      ? ['This version of CARLA does not ship the DLSS libraries, so the server renders without DLSS.']
      : []),
    ...(lacks(/^CarlaUnreal\/Plugins\/Carla\/Shaders\//)
      ? ["This version of CARLA does not ship its plug-in's shader sources."]
      : []),
  ];
}
