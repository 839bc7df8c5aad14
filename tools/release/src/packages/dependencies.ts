import semver from 'semver';
import type { Manifest } from '../workspace.js';
import type { Imports } from './imports.js';

/** What the rest of the workspace holds. */
export interface Surroundings {
  /** Versions of the published packages, by name. */
  versions: ReadonlyMap<string, string>;
  /** kit and host, whose own dependencies become those of the packages that bundle them. */
  privatePackages: readonly Manifest[];
  /** The `@types` packages that the workspace compiles with. */
  typePackages: ReadonlySet<string>;
}

// No import names the decoder: the apps install it, and a process of its own loads it by its path.
const OODLE_DECODER = 'ooz-wasm';

/** Compares what a package lists with what it uses. */
export function dependencyProblems(manifest: Manifest, imports: Imports, around: Surroundings): string[] {
  const required = { ...manifest.dependencies, ...manifest.optionalDependencies };
  const listed = { ...required, ...manifest.peerDependencies };
  const types = [...imports.declarations]
    .map((name) => `@types/${name.replace('@', '').replace('/', '__')}`)
    .filter((name) => around.typePackages.has(name));
  const shipped = new Set([...imports.code, ...imports.declarations, ...types]);

  const bundled = manifest.devDependencies ?? {};
  const missing = [...new Set([...imports.source, ...shipped])].filter(
    (name) => !(name in listed) && (shipped.has(name) || !(name in bundled)),
  );
  // A peer is the user's to install, and may be loaded by a computed name.
  const unused = Object.keys(required).filter((name) => !shipped.has(name) && name !== OODLE_DECODER);
  const outdated = Object.entries(listed).flatMap(([name, range]) => {
    const version = around.versions.get(name);
    return version === undefined || semver.satisfies(version, range)
      ? []
      : `asks for ${name}@${range}, but the workspace has ${version}`;
  });
  const unfitForHelpers = around.privatePackages.flatMap(({ name: helper, dependencies = {} }) =>
    Object.entries(required).flatMap(([name, range]) => {
      if (name === helper)
        return `needs ${name}, which is private: list it in devDependencies, so that it is bundled`;
      const wanted = helper in bundled ? dependencies[name] : undefined;
      return wanted === undefined || semver.subset(range, wanted)
        ? []
        : `asks for ${name}@${range}, but ${helper} needs ${wanted}`;
    }),
  );
  return [
    ...missing.map((name) => `uses ${name} but does not list it`),
    ...unused.map((name) => `lists ${name} but does not use it`),
    ...outdated,
    ...unfitForHelpers,
  ];
}
