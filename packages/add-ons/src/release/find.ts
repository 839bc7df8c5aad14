import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isFolder, listFolder } from '@carla/kit';
import { fail, PackagingError, type Finding } from '@carla/report';
import {
  checkUnfinishedImport,
  findLayout,
  isSourceTree,
  releaseRootOf,
  type EngineLine,
  type ListFolder,
} from '@carla/rules';

/** An extracted release. */
export interface Release {
  /** The folder that holds the launcher and the project. */
  root: string;
  /** The folder that holds the whole package: the root, or the one above it. */
  packageFolder: string;
  line: EngineLine;
  /** Fails if an import or removal has left it half done. */
  checkFinished: () => Finding[];
}

export const GIVE_A_RELEASE =
  'Give the folder of an extracted release: the one that holds CarlaUE4.sh, CarlaUnreal.sh or their .exe.';

/** Recognises a release at a folder or just below it. A source checkout gives the failure of `import-target`. */
export function findRelease(path: string): Release | Finding {
  const folder = resolve(path);
  if (!statSync(folder).isDirectory())
    throw new PackagingError('usage', `${folder} is not a folder.`, { fix: GIVE_A_RELEASE });
  const list: ListFolder = (inner) =>
    isFolder(join(folder, inner)) ? listFolder(join(folder, inner)) : undefined;
  if (isSourceTree(list))
    return fail(
      'import-target',
      'This is a source checkout, whose editor cannot load cooked assets',
      GIVE_A_RELEASE,
      folder,
    );

  const layout = findLayout(list);
  const { kind, line, top, level } = layout;
  if (kind !== 'release' || line === undefined)
    throw new PackagingError('unknown-input', `${folder} is not a CARLA release.`, { fix: GIVE_A_RELEASE });
  return {
    root: resolve(folder, top, level),
    packageFolder: resolve(folder, releaseRootOf(layout)),
    line,
    checkFinished: () => checkUnfinishedImport(layout, list),
  };
}
