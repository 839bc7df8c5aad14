import { hashPieces, isContainerFile, Progress } from '@carla/kit';
import { PackagingError, type TaskOptions } from '@carla/report';
import { readPieces, readRange, streamSource, type ByteSource } from '../io/byte-source.js';
import { digestSource, sha256Digester, type Digester } from '../io/digest.js';
import { attempt } from '../io/faults.js';
import { FileSource } from '../io/file-source.js';
import { withinLimit } from '../io/limits.js';
import { ReplaceableSource } from '../io/replaceable-source.js';
import type { Store, StoredFile } from '../storage/store.js';
import type { Access } from '../unreal/container.js';
import { mountContainers, whyUnlisted, type Mount } from './mount.js';
import { overlay, type Overlay } from './overlay.js';
import { isPacked, type LooseFile, type PackageFile } from './package-file.js';
import { inReadOrder } from './read-order.js';

export { isPacked, type LooseFile, type PackageFile, type PackedFile } from './package-file.js';

/** How the store's files make up the package. */
export interface ViewRules {
  /** The files, with paths relative to the package. */
  loose: LooseFile[];
  /** Whether the engine would mount this container file. */
  isMounted(file: LooseFile): boolean;
}

const ANY_SHA256 = sha256Digester(() => true);

/** One list of files over a folder or archive and the containers in it, as the engine would see them. */
export class FileView {
  readonly files: Overlay['files'];
  readonly deleted: Overlay['deleted'];

  private constructor(
    readonly store: Store,
    readonly loose: readonly LooseFile[],
    /** The loose files that make up the mounts. */
    readonly containerFiles: readonly LooseFile[],
    readonly mounts: readonly Mount[],
    private readonly sources: ReadonlyMap<StoredFile, ReplaceableSource>,
    private readonly task: TaskOptions,
  ) {
    ({ files: this.files, deleted: this.deleted } = overlay(mounts, loose));
  }

  /** Takes over the store, which `close` closes. */
  static async open(store: Store, rules: ViewRules, access: Access, task: TaskOptions): Promise<FileView> {
    const sources = new Map<StoredFile, ReplaceableSource>();
    const parts = rules.loose.filter((file) => isContainerFile(file.path) && rules.isMounted(file));
    const open = (file: StoredFile): ByteSource => {
      const source = sources.get(file) ?? new ReplaceableSource(store.open(file));
      sources.set(file, source);
      return source;
    };
    try {
      const mounts = store.isBroken ? [] : await mountContainers(parts, open, access);
      return new FileView(store, rules.loose, parts, mounts, sources, task);
    } catch (error) {
      await store.dispose?.();
      throw error;
    } finally {
      await release(sources, store);
    }
  }

  /** Whether every file is in the list, so that a path that is absent from it is absent from the package. */
  get isComplete(): boolean {
    const { isBroken, unfollowed } = this.store;
    if (isBroken || unfollowed.some(({ isNeeded }) => isNeeded)) return false;
    return this.mounts.every((mount) => whyUnlisted(mount) === undefined);
  }

  /** A file's decoded content, in pieces that the caller may keep. */
  async *read(file: PackageFile, progress = new Progress(this.task)): AsyncGenerator<Buffer> {
    try {
      const obstacle = isPacked(file) ? file.container.obstacle(file.id) : undefined;
      if (obstacle !== undefined) throw obstacle;
      for await (const piece of isPacked(file)
        ? file.container.read(file.id)
        : readPieces(this.store.open(file))) {
        await progress.advance(piece.length);
        yield piece;
      }
    } catch (error) {
      if (!(error instanceof PackagingError)) throw error;
      throw new PackagingError(error.code, `${file.path}: ${error.message}`, error);
    }
  }

  /**
   * What a digester makes of each of the files that it wants. An archive that was opened with the digester
   * has the results at hand; anything else is read now, in one pass.
   */
  async digest<T>(
    digester: Digester<T>,
    files: readonly PackageFile[] = this.loose,
  ): Promise<Map<PackageFile, T | PackagingError>> {
    const results = new Map<PackageFile, T | PackagingError>();
    const known = this.store.digests.of(digester);
    const progress = new Progress(this.task);
    const unread: PackageFile[] = [];
    for (const file of files) {
      if (!digester.wants(file.path, file.size)) continue;
      if (isPacked(file) || !known.has(file.position)) unread.push(file);
      else results.set(file, known.get(file.position) as T | PackagingError);
    }
    for (const twins of inReadOrder(unread)) {
      const result = await attempt(() => this.digestNow(digester, twins[0]));
      for (const twin of twins) results.set(twin, result);
      await progress.advance();
    }
    return results;
  }

  /** The whole of a small loose file. */
  async bytes(file: LooseFile): Promise<Buffer> {
    const source = this.store.open(file);
    try {
      return await readRange(source, 0, withinLimit(file.size, 'bytes of metadata'));
    } finally {
      await source.release();
    }
  }

  /** In hex. A loose file is hashed once, and an archive that was opened with a `sha256Digester` has it at hand. */
  async sha256(file: PackageFile, progress?: Progress): Promise<string> {
    const hashes = this.store.digests.of(ANY_SHA256);
    const known = isPacked(file) ? undefined : hashes.get(file.position);
    if (typeof known === 'string') {
      await progress?.advance(file.size);
      return known;
    }
    const hex = await hashPieces('sha256', this.read(file, progress));
    if (!isPacked(file)) hashes.set(file.position, hex);
    return hex;
  }

  /** Says that files in containers will be read, so that the next pass over an archive keeps them, up to a budget. */
  expect(files: readonly PackageFile[]): void {
    for (const file of files) if (isPacked(file)) file.container.expect(file.id, Infinity);
  }

  /** Reads what a container file holds from a copy of it from now on, which saves going back in an archive. */
  async readFromCopy(file: LooseFile, path: string): Promise<void> {
    await this.sources.get(file)?.replace(new FileSource(path, file.size));
  }

  close(): Promise<void> {
    return release(this.sources, this.store).finally(this.store.dispose);
  }

  private digestNow<T>(digester: Digester<T>, file: PackageFile): Promise<T | PackagingError> {
    const source = isPacked(file) ? streamSource(this.read(file), file.size) : this.store.open(file);
    return digestSource(source, digester, file.path);
  }
}

async function release(sources: ReadonlyMap<StoredFile, ByteSource>, store: Store): Promise<void> {
  for (const source of sources.values()) await source.release();
  await store.close();
}
