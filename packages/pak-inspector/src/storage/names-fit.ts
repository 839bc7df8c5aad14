import { findUnfitNames, nameRulesAt } from '@carla/host/files';
import { briefList, counted } from '@carla/kit';
import { PackagingError } from '@carla/report';

/**
 * Throws if the file system of a folder cannot hold these paths as they are spelt.
 *
 * @param paths of files, and of folders with a trailing slash
 */
export function assertNamesFit(folder: string, paths: readonly string[], fix: string): void {
  const unfit = findUnfitNames(paths, nameRulesAt(folder));
  if (unfit.length === 0) return;
  const reasons = briefList(
    unfit.map(({ path, problem }) => `${JSON.stringify(path)} ${problem}`),
    3,
  );
  const message = `The target file system cannot hold ${counted(unfit.length, 'path')} of the package: ${reasons}.`;
  throw new PackagingError('unsupported', message, { fix });
}
