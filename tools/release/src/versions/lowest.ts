import semver from 'semver';

/** Gives the dependencies of one version of a package. */
export type DependenciesOf = (name: string, version: string) => Promise<Record<string, string>>;

/** The lowest version of each `@carla` package that a library, and the siblings that it brings, all accept. */
export async function lowestSiblings(
  name: string,
  version: string,
  dependenciesOf: DependenciesOf,
): Promise<Map<string, string>> {
  const lowest = new Map<string, string>();
  const pending: [string, string][] = [[name, version]];
  for (const dependent of pending) {
    for (const [sibling, range] of Object.entries(await dependenciesOf(...dependent))) {
      const floor = sibling.startsWith('@carla/') ? semver.minVersion(range)?.version : undefined;
      if (floor === undefined || semver.lte(floor, lowest.get(sibling) ?? '0.0.0')) continue;
      lowest.set(sibling, floor);
      pending.push([sibling, floor]);
    }
  }
  return lowest;
}
