const NEVER_PLAYABLE =
  /\/opendrivemap$|\/testmaps\/|\/base(large)?map(\/|$)|sublevels|_sublevel$|_tile_|\/_generated_\/|\/propsmap$/i;

/**
 * Whether clients drive on this map, so that it needs roads.
 *
 * @param packagePath such as `/Game/Carla/Maps/Town01`
 * @param requested whether it was scoped, declared or expected, which counts wherever it lies
 */
export function isPlayableMap(packagePath: string, requested = false): boolean {
  if (!/^\/game\//i.test(packagePath) || NEVER_PLAYABLE.test(packagePath)) return false;
  const [name, folder] = packagePath.toLowerCase().split('/').reverse();
  return requested || folder === 'maps' || folder === name;
}

/**
 * Whether a definition's entry is a part of another map. CARLA's own mark one by a folder in its name, as in
 * `Sublevels/Town06_Opt/T06_Walls`, whereas `Town12/Town12` is a map.
 */
export function isDeclaredSubLevel({ name, packagePath }: { name: string; packagePath: string }): boolean {
  const base = name.slice(name.lastIndexOf('/') + 1);
  return !isPlayableMap(packagePath, true) || (name !== base && name !== `${base}/${base}`);
}

/** The map that a level is a part of: World Partition cells lie under it, and a UE4 large map's tiles are named after it. */
export function mapOfPart(packagePath: string): string | undefined {
  const at = packagePath.search(/\/_Generated_\/|_Tile_\d+_\d+$/i);
  return at < 0 ? undefined : packagePath.slice(0, at);
}
