import { join } from 'node:path';
import { isFolder, listFolder } from '@carla/kit';
import { archiveFormatOf, withoutArchiveEnding } from '@carla/rules';
import { METADATA_ENDING } from './build/release-metadata.js';

const PACKAGE_NAME = /^Carla-.+-(Linux|Win64)-[A-Za-z]+(_.+)?$/;

/** The package folders and archives of every build tree of a UE 5.8 checkout. */
export function listUe58Packages(root: string): string[] {
  const build = join(root, 'Build');
  return ['', ...listFolder(build)]
    .map((tree) => join(build, tree, 'Package'))
    .flatMap((output) =>
      listFolder(output)
        .filter((name) => PACKAGE_NAME.test(withoutArchiveEnding(name)) && !name.endsWith(METADATA_ENDING))
        .map((name) => join(output, name)),
    )
    .filter((path) => archiveFormatOf(path) !== undefined || isFolder(path));
}
