import { closeSync, createReadStream, fstatSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isSystemError } from '@carla/report';
import { createStateFolder } from '../state-folder.js';

const UNSAVED_CHUNKS_KEPT = 64;

/** The whole output of a build. A full disk costs the log's end, never the build or its diagnosis. */
export class LogFile {
  readonly path: string;
  /** When it was created, by the file system's clock: whatever changed since is this run's work. */
  readonly createdAt: number;
  readonly #descriptor: number;
  readonly #onFailure: (error: Error) => void;
  #unsaved: Buffer[] = [];

  constructor(root: string, onFailure: (error: Error) => void) {
    const stamp = new Date().toISOString().replace(/[:.]/g, '-');
    this.path = join(createStateFolder(root), 'logs', `${stamp}.log`);
    this.#descriptor = openSync(this.path, 'ax');
    this.createdAt = fstatSync(this.#descriptor).ctimeMs;
    this.#onFailure = onFailure;
  }

  write(chunk: Buffer): void {
    if (this.#unsaved.length === 0) {
      try {
        writeFileSync(this.#descriptor, chunk);
        return;
      } catch (error) {
        if (!isSystemError(error)) throw error;
        this.#onFailure(error);
      }
    }
    this.#unsaved = [...this.#unsaved.slice(1 - UNSAVED_CHUNKS_KEPT), chunk];
  }

  async *read(): AsyncIterable<Uint8Array> {
    yield* createReadStream(this.path, { highWaterMark: 1024 * 1024 });
    yield* this.#unsaved;
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
