import type { Manifest } from '../workspace.js';

/** What a release needs to know of one published package. */
export interface PackageState {
  manifest: Pick<Manifest, 'name' | 'dependencies'>;
  /** Whether its public API differs from that of its last release. */
  hasNewApi: boolean;
}

/** What must happen besides the new version numbers. */
export interface ReleasePlan {
  /** Libraries that have to be released too, because a named package may use their unreleased API. */
  alsoNeeded: string[];
  /** Each dependent whose range for a library must start at that library's new version. */
  raises: { dependent: string; library: string }[];
}

/** @param released the names of the packages that get a new version */
export function planRelease(released: readonly string[], all: readonly PackageState[]): ReleasePlan {
  const withNewApi = all.filter(({ hasNewApi }) => hasNewApi).map(({ manifest }) => manifest.name);
  const uses = all.flatMap(({ manifest: { name, dependencies = {} } }) =>
    withNewApi.filter((library) => library in dependencies).map((library) => ({ dependent: name, library })),
  );
  const unmet = uses.filter(
    ({ dependent, library }) => released.includes(dependent) && !released.includes(library),
  );
  return {
    alsoNeeded: [...new Set(unmet.map(({ library }) => library))],
    raises: uses.filter(({ library }) => released.includes(library)),
  };
}
