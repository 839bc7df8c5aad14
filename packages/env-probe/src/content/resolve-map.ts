import { posix } from 'node:path';
import { briefList, suggest } from '@carla/kit';
import { isInContentBackup } from '@carla/rules';

/** A map's package path, or why there is none. */
export type MapLookup = { path: string } | { problem: string; fix: string };

/**
 * Finds a map by its name, the end of its path or its whole package path, in any letter case.
 *
 * @param maps the package paths that exist
 */
export function resolveMap(name: string, maps: readonly string[]): MapLookup {
  const wanted = name.toLowerCase();
  const matches = maps.filter((path) =>
    name.startsWith('/') ? path.toLowerCase() === wanted : path.toLowerCase().endsWith(`/${wanted}`),
  );
  const current = prefer(matches, (path) => !isInContentBackup(path));
  const [path, ...others] = prefer(current, (match) => match.endsWith(name));

  if (path === undefined) return { problem: `There is no map ${name}`, fix: suggestMap(name, maps) };
  if (others.length === 0) return { path };
  return {
    problem: `${others.length + 1} maps are called ${name}: ${briefList([path, ...others])}`,
    fix: 'Give its whole package path.',
  };
}

function suggestMap(name: string, maps: readonly string[]): string {
  const bare = posix.basename(name).replace(/\..*/, '');
  const elsewhere = maps.find((path) => posix.basename(path) === bare && !isInContentBackup(path));
  if (elsewhere !== undefined) return `Did you mean ${elsewhere}?`;
  const names = maps
    .filter((path) => !/_Tile_|\/_Generated_\//.test(path))
    .map((path) => posix.basename(path));
  return suggest(bare, names, 'Give the name of a .umap file under Content/, without its extension.');
}

function prefer(paths: string[], isBetter: (path: string) => boolean): string[] {
  return paths.some(isBetter) ? paths.filter(isBetter) : paths;
}
