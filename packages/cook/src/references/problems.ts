import { posix } from 'node:path';
import { counted } from '@carla/kit';
import type { Reach } from '@carla/unreal-assets';
import type { Flaw } from './asset-reader.js';
import type { Mounts } from './mounts.js';
import type { AssetFile } from './package-folder.js';
import { DEFAULT_MAP, type CookRoots } from './roots.js';
import type { Walk } from './walk.js';

export type ProblemKind =
  | Flaw['kind']
  | 'lost-objects'
  | 'missing-default-map'
  | 'missing-setting'
  | 'missing-import'
  | 'missing-sub-level'
  | 'missing-soft'
  | 'redirector-circle'
  | 'twins'
  | 'letter-case'
  | 'newer-unreached';

/** One missing or broken asset. */
export interface Problem {
  kind: ProblemKind;
  path: string;
  /** Completes a sentence that starts with the path. */
  predicate: string;
  file?: string;
  /** The references that lead the cook to the asset. It is computed only for the problems that are shown. */
  chain: () => string[];
}

/** The problems that a walk found, with the assets nearest to the roots first within each kind. */
export function problemsOf(mounts: Mounts, { settings = {} }: CookRoots, walk: Walk): Problem[] {
  const { graph, roots, loader } = walk;
  let fromMaps: Reach | undefined;
  let fromOthers: Reach | undefined;
  const chainTo = (path: string): string[] =>
    (fromMaps ??= graph.reach(roots.maps)).chainTo(path) ??
    (fromOthers ??= graph.reach(roots.others)).chainTo(path) ??
    [];
  const of = ({ path, file }: AssetFile, kind: ProblemKind, predicate: string, end = path): Problem => ({
    kind,
    path,
    predicate,
    file,
    chain: () => chainTo(end),
  });

  const missing = (path: string): Problem[] => {
    const key = path.toLowerCase();
    const setting = Object.keys(settings).find((name) => settings[name]?.toLowerCase() === key);
    if (setting !== undefined) {
      const kind = setting === DEFAULT_MAP ? 'missing-default-map' : 'missing-setting';
      return [{ kind, path, predicate: `does not exist, and is the project's ${setting}`, chain: () => [] }];
    }
    const users = graph.dependents(path);
    const importers = users.filter((user) => !loader.softUsers.get(key)?.has(user));
    const [user = users[0]] = importers;
    if (user === undefined) return [];
    const chain = (): string[] => [...chainTo(user), path];
    if (importers.length > 0) {
      const predicate = `does not exist, and is imported by ${counted(importers.length, 'asset')}`;
      return [{ kind: 'missing-import', path, predicate, chain }];
    }
    return loader.subLevels.has(key)
      ? [{ kind: 'missing-sub-level', path, predicate: 'is a sub-level that does not exist', chain }]
      : [{ kind: 'missing-soft', path, predicate: `(from ${posix.basename(user)})`, chain }];
  };

  const leadsToItself = (start: AssetFile): boolean => {
    const seen = new Set([start]);
    for (const redirector of seen) {
      const next = mounts.find(loader.redirectors.get(redirector) ?? '');
      if (next === start) return true;
      if (next) seen.add(next);
    }
    return false;
  };

  return [
    Array.from(loader.flaws, ([asset, { kind, predicate }]) => of(asset, kind, predicate)),
    loader.actors.lost().map(({ map, actors, objects }) => {
      const examples = objects.slice(0, 1).map(({ className, path }) => `${className} ${path}`);
      const predicate =
        `lacks ${counted(objects.length, 'object')} that ${actors.length} of its external actors ` +
        `import${actors.length === 1 ? 's' : ''}, such as ${examples.join()}`;
      return of(map, 'lost-objects', predicate, actors[0]?.path);
    }),
    graph.missing().flatMap(missing),
    [...loader.redirectors.keys()]
      .filter(leadsToItself)
      .map((asset) => of(asset, 'redirector-circle', 'is a redirector that leads back to itself')),
    loader.loaded
      .filter(({ twin }) => twin !== undefined)
      .map((asset) => of(asset, 'twins', `could be ${asset.file} or ${asset.twin ?? ''}`)),
    Array.from(loader.misspelt, ([asset, spelling]) => of(asset, 'letter-case', `(as ${spelling})`)),
  ].flat();
}
