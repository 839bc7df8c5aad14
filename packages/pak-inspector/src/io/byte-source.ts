import { damaged } from './faults.js';
import { KiB, MiB } from './limits.js';

/** Bytes that can be read at any position. A compressed stream is cheap only in ascending order. */
export interface ByteSource {
  readonly size: number;
  /** Fills `target` from `offset` and returns the count, which is short only at the end. */
  read(target: Buffer, offset: number): Promise<number>;
  /** Reads a few bytes at once, where that is possible and cheaper than a promise. */
  readNow?(target: Buffer, offset: number, length: number): number;
  /** Returns bytes that are already in memory, or undefined if they are not. The view is valid until the next read. */
  peek?(offset: number, length: number): Buffer | undefined;
  /** Announces that a range will be read later, so that a compressed stream keeps it in memory as it passes. */
  expect?(offset: number, length: number): void;
  /** Where the bytes lie on disk, if they are stored there uncompressed. */
  readonly place?: { path: string; offset: number };
  /** Whether reading here would mean inflating an archive again. */
  isFar(offset: number): boolean;
  /** Frees the source's resources. A later read acquires them again. */
  release(): Promise<void>;
}

/** Gets exactly `length` bytes, or throws. */
export type Fetch = (offset: number, length: number) => Buffer | Promise<Buffer>;

/** Reads a range into a new buffer. The range is checked before anything is allocated. */
export async function readRange(source: ByteSource, offset: number, length: number): Promise<Buffer> {
  if (offset + length > source.size) throw cutShort(source.size, offset + length);
  const target = Buffer.allocUnsafe(length);
  const count = await source.read(target, offset);
  if (count < length) throw cutShort(offset + count, offset + length);
  return target;
}

/** Makes a function that fetches a few bytes into one reused buffer. Each result is valid until the next call. */
export function createPeek(source: ByteSource): Fetch {
  const scratch = Buffer.allocUnsafe(4 * KiB);
  return (offset, length) =>
    length <= scratch.length &&
    offset + length <= source.size &&
    source.readNow?.(scratch, offset, length) === length
      ? scratch.subarray(0, length)
      : readRange(source, offset, length);
}

/** The whole source, in pieces that the caller may keep. */
export async function* readPieces(source: ByteSource): AsyncGenerator<Buffer> {
  try {
    for (let offset = 0; offset < source.size; offset += MiB) {
      yield await readRange(source, offset, Math.min(MiB, source.size - offset));
    }
  } finally {
    await source.release();
  }
}

/** A part of another source. Releasing that source remains the job of its owner. */
export function sliceSource(source: ByteSource, start: number, size: number): ByteSource {
  return {
    size,
    read: (target, offset) => source.read(target.subarray(0, Math.max(0, size - offset)), start + offset),
    readNow:
      source.readNow && ((target, offset, length) => source.readNow?.(target, start + offset, length) ?? 0),
    peek: (offset, length) => source.peek?.(start + offset, length),
    expect: (offset, length) => source.expect?.(start + offset, Math.min(length, size - offset)),
    place: source.place && { path: source.place.path, offset: source.place.offset + start },
    isFar: (offset) => source.isFar(start + offset),
    release: () => Promise.resolve(),
  };
}

/** Pieces that come in order, as a source that cannot go back. */
export function streamSource(pieces: AsyncGenerator<Buffer>, size: number): ByteSource {
  let piece: Buffer = Buffer.alloc(0);
  let start = 0;
  return {
    size,
    async read(target, offset) {
      for (let filled = 0; ;) {
        filled += piece.subarray(offset + filled - start).copy(target, filled);
        const next = filled === target.length ? undefined : await pieces.next();
        if (next === undefined || next.done === true) return filled;
        start += piece.length;
        piece = next.value;
      }
    },
    isFar: () => false,
    async release() {
      await pieces.return(undefined);
    },
  };
}

export function cutShort(size: number, needed: number): Error {
  return damaged(`it is cut short: it ends after ${size} bytes, and ${needed} are needed`);
}
