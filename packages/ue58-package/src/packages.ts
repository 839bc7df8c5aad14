import { join } from 'node:path';
import { archiveFormatOf, isFolder, listFolder, withoutArchiveEnding } from '@carla/kit';
import { readUe5Name } from '@carla/rules';
import { METADATA_ENDING } from './build/release-metadata.js';

/** The package folders and archives of every build tree of a UE 5.8 checkout. */
export function listUe58Packages(root: string): string[] {
  const build = join(root, 'Build');
  return ['', ...listFolder(build)]
    .map((tree) => join(build, tree, 'Package'))
    .flatMap((output) =>
      listFolder(output)
        .filter((name) => readUe5Name(withoutArchiveEnding(name))?.isExact && !name.endsWith(METADATA_ENDING))
        .map((name) => join(output, name)),
    )
    .filter((path) => archiveFormatOf(path) !== undefined || isFolder(path));
}
