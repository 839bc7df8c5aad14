import { lstatSync } from 'node:fs';
import { cp, mkdir, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { isFolder, isWithin, listFolder } from '@carla/kit';
import { isSystemError, PackagingError, type IngestReport } from '@carla/report';
import { computeChecksums } from '../artifacts/checksums.js';
import { transfer } from '../place/transfer.js';
import { stateFolderOf } from '../state-folder.js';
import { placesInContent, type ImportPlaces } from './places.js';

/** Lies in an import's folder until that import is accepted or undone, and says how to undo it by hand. */
export const UNFINISHED_NOTE = 'UNFINISHED.txt';

/** Where each import has a folder for what it set aside. */
export function importsFolderOf(root: string): string {
  return join(stateFolderOf(root), 'imports');
}

/**
 * Keeps what CARLA's import would overwrite or delete, so that the import can be undone. Files wait under their paths
 * in the checkout, below `earlier`, where the user finds them even if this process is killed.
 */
export class Safekeeping {
  readonly earlier: string;
  /** Where the output of an import that was undone goes. */
  readonly rejected: string;
  readonly #note: string;
  readonly #root: string;
  readonly #places: ImportPlaces;
  /** The places whose earlier content is safe, so that whatever lies there now is the import's. */
  readonly #cleared = new Set<string>();

  /** @param name of a folder that is this import's own */
  constructor(root: string, places: ImportPlaces, name: string) {
    const folder = join(importsFolderOf(root), name);
    this.#note = join(folder, UNFINISHED_NOTE);
    this.#root = root;
    this.#places = places;
    this.earlier = join(folder, 'earlier');
    this.rejected = join(folder, 'rejected');
  }

  /** Empties the places. A working file that the script reads stays, and a copy of it is kept. */
  async clear(): Promise<void> {
    const { generated, scratch } = this.#places;
    const paths = [...placesInContent(this.#places), ...generated, ...this.#scratch()];
    await mkdir(dirname(this.#note), { recursive: true });
    await writeFile(this.#note, this.#howToUndo(paths), { flush: true });
    for (const path of paths) {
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
    if (cause === undefined) return this.#finish();
    throw new PackagingError('io', `Not all that was set aside could be put back: ${cause.message}`, {
      fix: `Close the editor, and move what is left in ${this.earlier} to the same paths in ${this.#root}. Then delete ${this.#note}.`,
      cause,
    });
  }

  async #finish(): Promise<void> {
    if (!exists(this.#note)) return;
    await rm(this.#note);
    await removeEmptyFolders(dirname(this.#note), importsFolderOf(this.#root));
  }

  #howToUndo(paths: readonly string[]): string {
    const listed = (some: readonly string[]): string[] =>
      some.map((path) => `   ${relative(this.#root, path)}`);
    return [
      `An import into ${this.#root} began, and did not finish. To undo it:`,
      '',
      '1. These paths did not exist before the import. Move those that exist now out of the checkout.',
      ...listed(paths.filter((path) => !exists(path))),
      `2. These paths were yours. Where ${this.earlier} has one, put that in the place of the checkout's.`,
      "   Where it has none, the checkout's is still yours.",
      ...listed(paths.filter(exists)),
      '3. Delete this file.',
      '',
    ].join('\n');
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
    await removeEmptyFolders(dirname(kept), dirname(this.earlier));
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
