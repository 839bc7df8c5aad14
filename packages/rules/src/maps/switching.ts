import { briefList } from '@carla/kit';

/** Whether a map lies anywhere but directly in `/Game/Carla/Maps`. */
export function isNestedMap(packagePath: string): boolean {
  return !/^\/Game\/Carla\/Maps\/[^/]+$/i.test(packagePath);
}

/**
 * Whether a packaged server can list its maps and switch to nested ones. One that loads from containers learnt
 * to with CARLA 1.0, which also brought the `BaseRelease` file.
 */
export function canSwitchMaps(release: { hasContainers: boolean; hasBaseRelease: boolean }): boolean {
  return !release.hasContainers || release.hasBaseRelease;
}

/** The note for a server that cannot, given the package paths of its playable maps. */
export function mapSwitchingNote(playableMaps: readonly string[]): string {
  const nested = playableMaps.filter(isNestedMap).map((path) => path.slice(path.lastIndexOf('/') + 1));
  const affected = nested.length > 0 ? `, which leaves out the nested ${briefList(nested)}` : '';
  return `In this version of CARLA a packaged server lists no maps, and can switch only to those directly in /Game/Carla/Maps${affected}. CARLA 1.0 fixes this.`;
}
