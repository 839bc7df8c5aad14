import { isContainerFile } from '@carla/kit';
import { PackagingError, withTypedErrors, type TaskOptions } from '@carla/report';
import { indexHashOf } from './fingerprint.js';
import { withPackage, type OpenedPackage } from './open.js';

/** How a package's server tree differs from the copy that Unreal staged for it. */
export interface StagedComparison {
  /** Files that this build did not stage. */
  extra: string[];
  /** Containers that differ from the staged ones. */
  different: string[];
}

// What CARLA's own steps, an installed pack or a run of the server add to the tree.
const ADDED_LATER =
  /^CarlaUnreal\/(?:BaseRelease$|Plugins\/Carla\/Shaders\/|Packs\/)|\/(?:libnvidia-ngx-|nvngx_|NVIDIA_DLSS_LICENSE)[^/]*$|^[^/]+\/Saved\//;

/** Compares a package with the copy that Unreal staged for it. Undefined when there is no staged copy. */
export async function compareWithStagedCopy(
  { view }: OpenedPackage,
  stagedCopy: string,
  task: TaskOptions,
): Promise<StagedComparison | undefined> {
  const compare = async (staged: OpenedPackage): Promise<StagedComparison> => {
    const stagedFiles = new Map(staged.view.loose.map((file) => [file.path, file]));
    const result: StagedComparison = { extra: [], different: [] };
    for (const file of view.loose) {
      if (!/^(?:CarlaUnreal|Engine)\//.test(file.path) || ADDED_LATER.test(file.path)) continue;
      const twin = stagedFiles.get(file.path);
      if (twin === undefined) result.extra.push(file.path);
      else if (isContainerFile(file.path)) {
        const isSame =
          twin.size === file.size &&
          (await indexHashOf(staged.view, twin)) === (await indexHashOf(view, file));
        if (!isSame) result.different.push(file.path);
      }
    }
    return result;
  };
  try {
    return await withTypedErrors(task.signal, () => withPackage(stagedCopy, task, compare));
  } catch (error) {
    if (error instanceof PackagingError && ['not-found', 'unknown-input'].includes(error.code))
      return undefined;
    throw error;
  }
}
