import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { readReceiptOf } from '@carla/build-runner';
import { isFile, listFolder } from '@carla/kit';
import { option, PackagingError } from '@carla/report';

/** How CARLA ends the name of a release's metadata. Its downloads have an underscore before it. */
export const METADATA_ENDING = 'release-metadata.tar.gz';

/**
 * The release metadata of a package folder or archive: the file that its receipt records or, for a package
 * without one, the only such file beside it.
 */
export async function findReleaseMetadata(packagePath: string): Promise<string> {
  const folder = dirname(packagePath);
  const refuse = (reason: string): PackagingError =>
    new PackagingError('not-found', `The release metadata of ${basename(packagePath)} ${reason}.`, {
      fix: `Give the ${METADATA_ENDING} that was built with it as ${option('releaseMetadata')}, or build the package again.`,
    });

  const recorded = (await readReceiptOf(packagePath))?.releaseMetadata;
  if (recorded) {
    const path = join(folder, basename(recorded.name));
    if (!isFile(path)) throw refuse(`is not beside it: its receipt names ${recorded.name}`);
    const sha256 = createHash('sha256')
      .update(await readFile(path))
      .digest('hex');
    if (sha256 !== recorded.sha256) throw refuse(`is gone: ${path} is now another build's`);
    return path;
  }
  const [only, ...others] = listFolder(folder).filter((name) => name.endsWith(METADATA_ENDING));
  if (only === undefined) throw refuse('is not beside it');
  if (others.length > 0) throw refuse(`could be any of ${[only, ...others].join(', ')}`);
  return join(folder, only);
}
