/** The tags that CARLA 0.9.15 turns into semantic labels, with `Unlabeled` for a prop that is to have none. */
export const PROP_TAGS: readonly string[] = (
  'Bicycle Bridge Building Bus Car Dynamic Fence Ground GuardRail Motorcycle Other Pedestrian Pole RailTrack Rider ' +
  'Road RoadLine SideWalk Sky Static Terrain TrafficLight TrafficSign Train Truck Unlabeled Vegetation Wall Water'
).split(' ');

/** Whether a prop with this tag gets the label that its author meant. `Vehicles` was split up in 0.9.14. */
export function isKnownTag(tag: string, version: string | null | undefined): boolean {
  const known = /^0\.9\.1[0-3]\b/.test(version ?? '') ? [...PROP_TAGS, 'Vehicles'] : PROP_TAGS;
  return known.some((name) => name.toLowerCase() === tag.toLowerCase());
}

/** The one class of asset that CARLA can spawn as a prop. */
export const PROP_CLASS = 'StaticMesh';

export const PROP_CLASS_FIX =
  'Name a static mesh. CARLA cannot spawn a blueprint or a skeletal mesh as a prop.';

/** Whether CARLA can spawn an asset as a prop, given the classes of what it exports. */
export function isSpawnableProp(classes: readonly string[]): boolean {
  return classes.includes(PROP_CLASS);
}

/** What `why` says of a static mesh that is in no definition. */
export function undeclaredMeshNote(packagePath: string): string {
  return `${packagePath} is a static mesh that is in no definition, so it cannot be spawned as a prop. Declare it with --prop of the define command (UE4) or the pack command (UE 5.8).`;
}

/** Whether CARLA's `PropFactory` blueprint lists a mesh, which makes it a prop without any definition. */
export function isInPropFactory(dependents: readonly string[]): boolean {
  return dependents.some((path) => path.endsWith('/PropFactory'));
}
