import { isContainerFile } from '@carla/kit';
import { PackagingError } from '@carla/report';
import type { ByteSource } from '../io/byte-source.js';
import { sha256Digester } from '../io/digest.js';
import { attempt, damaged } from '../io/faults.js';
import { refuseLfsPointer } from '../io/lfs.js';
import { folderOf, nameOf } from '../io/paths.js';
import { byPosition, type StoredFile } from '../storage/store.js';
import { patchPriority, type Access, type Container } from '../unreal/container.js';
import { openIoStore } from '../unreal/iostore/io-store.js';
import { openPak } from '../unreal/pak/pak.js';

/** A container of a package. */
export interface Mount {
  /** The path of the `.pak` or `.utoc`, relative to the package. */
  path: string;
  /** The files that hold its data: the `.pak`, or the `.ucas` files that are present. */
  dataFiles: StoredFile[];
  /** The container, or why it could not be opened. */
  container: Container | PackagingError;
}

/** Hashes container files while an archive streams past. */
export const CONTAINER_SHA256 = sha256Digester(isContainerFile);

/**
 * Opens the containers among `files`, in falling priority. A `.ucas` that no `.utoc` claims counts as
 * a container that cannot be opened.
 */
export async function mountContainers(
  files: readonly StoredFile[],
  open: (file: StoredFile) => ByteSource,
  access: Access,
): Promise<Mount[]> {
  const byPath = new Map(files.map((file) => [file.path.toLowerCase(), file]));
  const mounts: Mount[] = [];
  for (const file of files.toSorted(byPosition)) {
    const { path } = file;
    if (/\.pak$/i.test(path)) {
      mounts.push({
        path,
        dataFiles: [file],
        container: await attempt(async () => {
          await refuseLfsPointer(open(file));
          return openPak(open(file), access);
        }),
      });
    } else if (/\.utoc$/i.test(path)) {
      const dataFiles: StoredFile[] = [];
      const find = (name: string): ByteSource | undefined => {
        const sibling = byPath.get((folderOf(path) + name).toLowerCase());
        if (sibling !== undefined) dataFiles.push(sibling);
        return sibling && open(sibling);
      };
      const container = await attempt(async () => {
        await refuseLfsPointer(open(file));
        const store = await openIoStore(open(file), nameOf(path).slice(0, -5), find, access);
        for (const data of dataFiles) await refuseLfsPointer(open(data), nameOf(data.path));
        return store;
      });
      mounts.push({ path, dataFiles, container });
    } else if (!tocPathsOf(path).some((toc) => byPath.has(toc.toLowerCase()))) {
      const container = damaged(`it is incomplete: ${nameOf(tocPathsOf(path)[0])} is missing`);
      mounts.push({ path, dataFiles: [], container });
    }
  }
  return mounts.sort((a, b) => patchPriority(b.path) - patchPriority(a.path) || (a.path < b.path ? -1 : 1));
}

/** The container of a mount, if it could be opened. */
export function containerOf({ container }: Mount): Container | undefined {
  return container instanceof PackagingError ? undefined : container;
}

/** Why a mount's files are not all in the view. */
export function whyUnlisted({ container }: Mount): PackagingError | undefined {
  return container instanceof PackagingError ? container : container.unlisted;
}

function tocPathsOf(ucas: string): [string, string] {
  return [ucas.replace(/(?:_s\d+)?\.ucas$/i, '.utoc'), ucas.replace(/\.ucas$/i, '.utoc')];
}
