import { join } from 'node:path';
import { listFolder } from '@carla/env-probe/internal';

const PACKAGE_NAME = /^Carla-.+-(Linux|Win64)-[A-Za-z]+(\.tar\.gz|\.zip)?$/;

/** The package folders and archives of every build tree of a UE 5.8 checkout. */
export function listUe58Packages(root: string): string[] {
  const build = join(root, 'Build');
  return ['', ...listFolder(build)]
    .map((tree) => join(build, tree, 'Package'))
    .flatMap((output) =>
      listFolder(output)
        .filter((name) => PACKAGE_NAME.test(name))
        .map((name) => join(output, name)),
    );
}
