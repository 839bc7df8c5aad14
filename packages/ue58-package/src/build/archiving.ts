import { isCmakeTrue } from '../cmake/cache.js';
import type { BuildTree } from '../facts/build-tree.js';
import type { Request } from './request.js';

/** Whether CARLA compresses the package. A first configure turns that on for release builds only. */
export function compresses(
  noCompression: string | undefined,
  { cache, buildType }: Pick<BuildTree, 'cache' | 'buildType'>,
): boolean {
  if (noCompression !== undefined) return !isCmakeTrue(noCompression);
  return cache !== undefined || (buildType ?? 'Release') === 'Release';
}

/** Who writes the archive. Under another name we do, since CARLA would overwrite the one that is to be kept. */
export function chooseArchiver(
  { zip, fastArchive, ending }: Pick<Request, 'zip' | 'fastArchive' | 'ending'>,
  carlaCompresses: boolean,
): 'carla' | 'us' | 'nobody' {
  if (fastArchive) return 'us';
  if (!(zip ?? carlaCompresses)) return 'nobody';
  return carlaCompresses && ending === '' ? 'carla' : 'us';
}
