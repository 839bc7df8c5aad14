import { isLfsPointer, LFS_FIX } from '@carla/kit';
import type { Status } from '@carla/report';

/** Whether CARLA can use a map's data file. */
export interface FileVerdict {
  /** `skip` is for a file past the limits of the reader. */
  status: Status;
  /** Unless it passes: a clause to follow the file's name, such as `is a Git LFS pointer`. */
  problem?: string;
  /** Unless it passes. */
  fix?: string;
}

/** Takes a file piece by piece, and keeps none of the pieces. */
export interface PieceReader<T> {
  /** @returns false once the rest of the file makes no difference */
  write(piece: Uint8Array): boolean;
  end(): T;
}

export type Pieces = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

const HEAD_SIZE = 64;

export async function readPieces<T>(reader: PieceReader<T>, pieces: Pieces): Promise<T> {
  for await (const piece of pieces) if (!reader.write(piece)) break;
  return reader.end();
}

/** What to say of a file that is empty or a Git LFS pointer, given its first bytes. */
export function placeholderFault(head: Uint8Array): [problem: string, fix: string] | undefined {
  if (head.length === 0) return ['is empty', 'Restore or export it again.'];
  return isLfsPointer(head) ? ['is a Git LFS pointer', LFS_FIX] : undefined;
}

/** Refuses an empty file and a Git LFS pointer. Any other file goes to the reader that `start` makes. */
export function unlessPlaceholder<T>(
  start: () => PieceReader<T>,
  refuse: (problem: string, fix: string) => T,
): PieceReader<T> {
  let head: Uint8Array = new Uint8Array();
  let reader: PieceReader<T> | undefined;
  const choose = (): PieceReader<T> => {
    const fault = placeholderFault(head);
    return fault === undefined ? start() : { write: () => false, end: () => refuse(...fault) };
  };
  return {
    write(piece) {
      if (reader !== undefined) return reader.write(piece);
      head = Buffer.concat([head, piece]);
      return head.length < HEAD_SIZE || (reader = choose()).write(head);
    },
    end() {
      if (reader === undefined) (reader = choose()).write(head);
      return reader.end();
    },
  };
}
