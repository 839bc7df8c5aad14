import { posix } from 'node:path';
import type { Asset } from './asset.js';
import type { Project } from './project.js';

/** What a cook loads, and what it logs about that. */
export interface Collected {
  /** Their references are those that were cooked too, with redirectors resolved. */
  assets: Asset[];
  warnings: string[];
  errors: string[];
}

export interface CollectOptions {
  /** As `-cooksinglepackage` does, this passes over soft references. */
  hardOnly?: boolean;
  /** A package to take for absent. */
  lost?: string;
}

/** Loads packages and all that they refer to. One that does not exist is only a warning. */
export function collect(
  project: Project,
  roots: string[],
  { hardOnly, lost }: CollectOptions = {},
): Collected {
  const loaded = new Map<string, Asset>();
  const warnings: string[] = [];
  const errors: string[] = [];
  const imported = new Set<string>();
  const queue = new Set(roots);
  for (const path of queue) {
    const asset = path === lost ? undefined : project.asset(path);
    if (asset === undefined) {
      const what = imported.has(path)
        ? `LogLinker: Warning: Can't find file '${path}'`
        : `LogCook: Warning: Unable to find package for cooking ${path}`;
      warnings.push(what);
    } else if (asset.problem !== undefined) {
      errors.push(`LogLinker: Error: The file '${project.path(asset.file)}' ${asset.problem}.`);
    } else {
      loaded.set(path, asset);
      for (const used of asset.imports) imported.add(used);
      for (const used of [...asset.imports, ...(hardOnly ? [] : asset.softReferences)]) queue.add(used);
    }
  }

  const resolve = (path: string, seen: string[] = []): string[] => {
    const target = loaded.get(path)?.header?.redirectsTo;
    if (target === undefined) return loaded.has(path) ? [path] : [];
    return seen.includes(target) ? [] : resolve(target, [...seen, path]);
  };
  const assets = [...loaded.values()].filter((asset) => asset.header?.redirectsTo === undefined);
  return {
    assets: assets.map((asset) => ({ ...asset, imports: asset.imports.flatMap((path) => resolve(path)) })),
    warnings,
    errors: [...errors, ...assets.flatMap((asset) => failedImports(asset, loaded))],
  };
}

// This is how Town15 fails: its actors point at objects that the map was saved without.
function failedImports(actor: Asset, loaded: Map<string, Asset>): string[] {
  const [, inFolder] = actor.packagePath.split('/__ExternalActors__/');
  const map = inFolder === undefined ? undefined : loaded.get(`/Game/${posix.join(inFolder, '../../..')}`);
  if (map === undefined) return [];
  const held = new Set(map.header?.exportedObjects().map(({ path }) => path));
  return (actor.header?.importedObjects() ?? [])
    .filter((object) => object.package === map.packagePath && !held.has(object.path))
    .map(
      ({ className, path }) =>
        `LoadErrors: Error: /Game/__ExternalActors__/${inFolder ?? ''} : Failed import for ` +
        `${className} ${map.packagePath}.${path.replace('.', ':')}`,
    );
}
