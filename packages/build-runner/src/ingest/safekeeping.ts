import { lstatSync } from 'node:fs';
import { cp, mkdir, rename, rm, rmdir } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { isFolder, isWithin, listFolder } from '@carla/kit';
import { isSystemError, PackagingError, type IngestReport } from '@carla/report';
import { computeChecksums } from '../artifacts/checksums.js';
import { transfer } from '../place/transfer.js';
import { placesInContent, type ImportPlaces } from './places.js';

/**
 * Keeps what CARLA's import would overwrite or delete, so that the import can be undone. Files wait under their paths
 * in the checkout, below `earlier`, where the user finds them even if this process is killed.
 */
export class Safekeeping {
  readonly earlier: string;
  /** Where the output of an import that was undone goes. */
  readonly rejected: string;
  readonly #root: string;
  readonly #places: ImportPlaces;
  /** The places whose earlier content is safe, so that whatever lies there now is the import's. */
  readonly #cleared = new Set<string>();

  /** @param folder one of this import's own, which need not exist */
  constructor(root: string, places: ImportPlaces, folder: string) {
    this.#root = root;
    this.#places = places;
    this.earlier = join(folder, 'earlier');
    this.rejected = join(folder, 'rejected');
  }

  /** Empties the places. A working file that the script reads stays, and a copy of it is kept. */
  async clear(): Promise<void> {
    const { generated, scratch } = this.#places;
    for (const path of [...placesInContent(this.#places), ...generated, ...this.#scratch()]) {
      if (exists(path)) await move(path, this.#below(this.earlier, path));
      this.#cleared.add(path);
      if (scratch.extended.includes(path) && exists(this.#below(this.earlier, path)))
        await cp(this.#below(this.earlier, path), path, { dereference: true });
    }
  }

  /** Accepts the import, and says where the content that it replaced is now. */
  async accept(): Promise<IngestReport['moved']> {
    await this.#putBack(this.#scratch());
    const paths = placesInContent(this.#places)
      .filter((path) => exists(this.#below(this.earlier, path)))
      .map((path) => relative(this.#root, path));
    return paths.length === 0 ? null : { folder: this.earlier, paths };
  }

  /** Leaves the checkout as it was before the import. */
  undo(): Promise<void> {
    return this.#putBack([...this.#cleared]);
  }

  /** Tries every path, so that one which is in use does not keep the others away. */
  async #putBack(paths: readonly string[]): Promise<void> {
    const failures: Error[] = [];
    for (const path of paths) {
      try {
        await this.#restore(path);
      } catch (error) {
        if (!(error instanceof Error)) throw error;
        failures.push(error);
      }
    }
    const [cause] = failures;
    if (cause === undefined) return;
    throw new PackagingError('io', `Not all that was set aside could be put back: ${cause.message}`, {
      fix: `Close the editor, and move what is left in ${this.earlier} to the same paths in ${this.#root}.`,
      cause,
    });
  }

  async #restore(path: string): Promise<void> {
    if (this.#scratch().includes(path)) await rm(path, { force: true });
    else if (exists(path)) {
      await move(path, this.#below(this.rejected, path));
      await removeEmptyFolders(dirname(path), this.#places.content);
    }
    const kept = this.#below(this.earlier, path);
    if (!exists(kept)) return;
    await move(kept, path);
    await removeEmptyFolders(dirname(kept), dirname(dirname(this.earlier)));
  }

  #scratch(): string[] {
    return [...this.#places.scratch.replaced, ...this.#places.scratch.extended];
  }

  #below(folder: string, path: string): string {
    return join(folder, relative(this.#root, path));
  }
}

/** Whether anything has this name, be it a link to nothing. */
export function exists(path: string): boolean {
  return isFolder(dirname(path)) && lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

// A move is never cancelled, since putting things back matters most after a cancellation.
async function move(source: string, target: string): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  try {
    await rename(source, target);
  } catch (error) {
    if (!isSystemError(error, 'EXDEV')) throw error;
    await transfer(source, target, 'move', await computeChecksums(source, {}), {});
  }
}

/** Removes a folder and those above it while they are empty, up to but without `top`. A link stays. */
async function removeEmptyFolders(folder: string, top: string): Promise<void> {
  if (folder === top || !isWithin(folder, top)) return;
  if (!lstatSync(folder).isDirectory() || listFolder(folder).length > 0) return;
  await rmdir(folder);
  await removeEmptyFolders(dirname(folder), top);
}
