import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eachPiece, type Digester, type Digestion } from '../io/digest.js';
import { FileSource } from '../io/file-source.js';
import type { ArchiveFile } from '../storage/archive-file.js';
import { openArchive, type StoreOptions } from '../storage/open-store.js';
import type { Store, StoredFile } from '../storage/store.js';
import type { TaskOptions } from '@carla/report';

/** A member that has been written to disk. */
export interface StagedFile {
  /** Where it lies for now. */
  place: string;
  /** The name that the archive gave these bytes. Links to them have other names. */
  storedPath: string;
}

/** Writes an archive's files into one folder, under numbers. No name becomes a path before the archive is proven. */
export class StagedFiles {
  private readonly writer: Digester<StagedFile> = {
    wants: () => true,
    digest: (size, path) => this.write(size, path),
  };
  private byPosition: ReadonlyMap<number, unknown> = new Map();
  private count = 0;
  private descriptor: number | undefined;

  constructor(private readonly folder: string) {}

  /** Unpacks in one pass. The store lists the archive and reads the copies, so a proof of it is a proof of them. */
  async unpack(archive: ArchiveFile, { hashesArchive }: StoreOptions, task: TaskOptions): Promise<Store> {
    try {
      const store = await openArchive(archive, { hashesArchive, digesters: [this.writer] }, task);
      this.byPosition = store.digests.of(this.writer);
      const open: Store['open'] = (file) =>
        store.isBroken ? store.open(file) : new FileSource(this.of(file).place, file.size);
      return { ...store, open };
    } finally {
      this.closeFile();
    }
  }

  of({ position }: StoredFile): StagedFile {
    return this.byPosition.get(position) as StagedFile;
  }

  private *write(size: number, storedPath: string): Digestion<StagedFile> {
    // The file before stays open when its member could not be read to the end.
    this.closeFile();
    const place = join(this.folder, String(this.count++));
    const descriptor = (this.descriptor = openSync(place, 'wx'));
    yield* eachPiece(size, (piece) => writeFileSync(descriptor, piece));
    this.closeFile();
    return { place, storedPath };
  }

  private closeFile(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
