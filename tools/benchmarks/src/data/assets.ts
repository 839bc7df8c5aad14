/** A path below `Content/`, with about fifty assets to a folder. */
export function assetPath(number: number): string {
  const folder = Math.floor(number / 50);
  return `Carla/Static/Category${folder % 23}/Group${folder}/SM_Asset${number}_LOD`;
}

/** Sizes spread as assets are, with many small ones and a few twenty times the mean or more. */
export function assetSize(number: number, mean: number): number {
  const evenlySpread = (number * 0.618_033_988_749_895) % 1;
  return Math.ceil(mean * 0.376 * (1.001 - evenlySpread) ** -0.655);
}

/** Up to four earlier assets, for an asset to import. */
export function importsOf(number: number): string[] {
  const earlier = [number >> 1, number >> 2, number >> 3, number - 1].filter(
    (other) => other >= 0 && other < number,
  );
  return [...new Set(earlier)].map((other) => `/Game/${assetPath(other)}`);
}
