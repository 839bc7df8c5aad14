import { TAR_BLOCK } from '@carla/kit';
import { MemberFile } from '../members/member-file.js';
import { encodeHeader } from './header.js';
import type { Member } from '../members/members.js';

const RECORD_SIZE = 20 * TAR_BLOCK;
const ZEROS = Buffer.alloc(RECORD_SIZE + 2 * TAR_BLOCK);

/**
 * Writes the tar of a list of members into the caller's buffers, one buffer at a time. It works synchronously,
 * because a package has tens of thousands of small files.
 */
export class TarWriter {
  /** How many bytes of the tar have been written. */
  position = 0;
  /** How many bytes have been read from the members' files. */
  contentRead = 0;
  /** The size of each header that has been written. */
  readonly headerSizes: number[] = [];
  #buffer: Buffer = Buffer.alloc(0);
  #filled = 0;
  readonly #steps: Generator<void, void>;

  constructor(members: readonly Member[]) {
    this.#steps = this.#stream(members);
  }

  /** Fills the buffer and returns the number of bytes, which is smaller only at the end of the stream. */
  fill(buffer: Buffer): number {
    this.#buffer = buffer;
    this.#filled = 0;
    this.#steps.next();
    return this.#filled;
  }

  /** Closes the file that is being read, if any. */
  close(): void {
    this.#steps.return();
  }

  *#stream(members: readonly Member[]): Generator<void, void> {
    for (const member of members) {
      const header = encodeHeader(member);
      this.headerSizes.push(header.length);
      yield* this.#copy(header);
      if (member.type === 'File') yield* this.#copyFile(member);
      yield* this.#copy(ZEROS.subarray(0, distanceToMultiple(this.position, TAR_BLOCK)));
    }
    const marker = 2 * TAR_BLOCK;
    yield* this.#copy(ZEROS.subarray(0, marker + distanceToMultiple(this.position + marker, RECORD_SIZE)));
  }

  *#copy(bytes: Buffer): Generator<void, void> {
    for (let done = 0; done < bytes.length;) {
      const count = bytes.copy(this.#buffer, this.#filled, done);
      done += count;
      if (this.#advance(count)) yield;
    }
  }

  *#copyFile(member: Member): Generator<void, void> {
    const file = new MemberFile(member);
    try {
      while (file.left > 0) {
        const count = file.read(this.#buffer, this.#filled);
        this.contentRead += count;
        if (this.#advance(count)) yield;
      }
      file.assertUnchanged();
    } finally {
      file.close();
    }
  }

  /** Returns whether the buffer is full. */
  #advance(count: number): boolean {
    this.position += count;
    this.#filled += count;
    return this.#filled === this.#buffer.length;
  }
}

function distanceToMultiple(position: number, unit: number): number {
  return (unit - (position % unit)) % unit;
}
