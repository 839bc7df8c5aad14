import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { PackagingError } from '@carla/report';
import type { Member } from './members.js';

/** Reads a member's file piece by piece, and throws if it is no longer as it was listed. */
export class MemberFile {
  /** How many bytes are still to be read. */
  left: number;
  readonly #member: Member;
  readonly #descriptor: number;

  constructor(member: Member) {
    this.#member = member;
    this.#descriptor = openSync(member.source, 'r');
    this.left = member.size;
  }

  /** Reads into a buffer from an offset on, and returns the number of bytes. */
  read(buffer: Buffer, offset: number): number {
    const wanted = Math.min(this.left, buffer.length - offset);
    const count = readSync(this.#descriptor, buffer, offset, wanted, this.#member.size - this.left);
    if (count === 0) throw this.#changed();
    this.left -= count;
    return count;
  }

  assertUnchanged(): void {
    const now = fstatSync(this.#descriptor);
    if (now.size !== this.#member.size || now.mtimeMs !== this.#member.modifiedMs) throw this.#changed();
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  #changed(): PackagingError {
    return new PackagingError('io', `${this.#member.source} changed while it was being archived.`, {
      fix: 'Stop whatever writes to it, such as a running server or build, and run again.',
    });
  }
}
