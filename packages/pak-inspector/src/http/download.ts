import { EventEmitter, once } from 'node:events';
import type { FileHandle } from 'node:fs/promises';
import { readSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { Progress } from '@carla/kit';
import type { TaskOptions } from '@carla/report';
import type { ByteSource } from '../io/byte-source.js';
import { SYNCHRONOUS_READ } from '../io/file-source.js';
import { MiB } from '../io/limits.js';
import type { RemoteFile } from './remote-file.js';

// A read further ahead than this, such as that of an index, goes to the server and does not wait.
const LONGEST_WAIT = 16 * MiB;

/** A file on a server that is being copied to disk, and can be read meanwhile. */
export class Download implements ByteSource {
  private readonly events = new EventEmitter().setMaxListeners(0);
  private readonly copying: Promise<void>;
  private isOver = false;

  /** @param file is open for reading and appending, holds the first `written` bytes, and is closed by `close` */
  private constructor(
    private readonly remote: RemoteFile,
    private readonly file: FileHandle,
    private written: number,
    task: TaskOptions,
  ) {
    this.copying = this.copy(task);
    // A failure is raised by the read that needs the missing bytes.
    this.copying.catch(() => undefined);
  }

  /** Goes on from what the file holds. Without ranges there is no reading ahead, so it then waits for the end. */
  static async start(remote: RemoteFile, file: FileHandle, task: TaskOptions): Promise<Download> {
    // With ranges, the reader of the download reports the progress.
    const download = new Download(remote, file, (await file.stat()).size, remote.hasRanges ? {} : task);
    try {
      if (!remote.hasRanges) await download.copying;
      return download;
    } catch (error) {
      await download.close();
      throw error;
    }
  }

  get size(): number {
    return this.remote.facts.size ?? this.written;
  }

  async read(target: Buffer, offset: number): Promise<number> {
    if (!this.isOver && offset > this.written + LONGEST_WAIT) return this.remote.read(target, offset);
    const end = Math.min(offset + target.length, this.size);
    while (this.written < end && !this.isOver) await once(this.events, 'change');
    if (this.written < end) await this.copying;
    const length = Math.max(0, end - offset);
    if (length < SYNCHRONOUS_READ) return readSync(this.file.fd, target, 0, length, offset);
    return (await this.file.read(target, 0, length, offset)).bytesRead;
  }

  isFar(): boolean {
    return false;
  }

  release(): Promise<void> {
    return Promise.resolve();
  }

  /** Stops the copying for good. What has arrived stays in the file. */
  async close(): Promise<void> {
    await this.remote.resource.stop();
    await this.copying.catch(() => undefined);
    await this.file.close();
  }

  private async copy(task: TaskOptions): Promise<void> {
    const { resource, size } = this.remote;
    const progress = new Progress(task, `Downloading ${posix.basename(resource.shown)}`, size);
    try {
      for await (const piece of resource.pieces(this.written)) {
        writeFileSync(this.file.fd, piece);
        this.written += piece.length;
        this.events.emit('change');
        await progress.advance(piece.length);
      }
      progress.finish();
    } finally {
      this.isOver = true;
      this.events.emit('change');
    }
  }
}
