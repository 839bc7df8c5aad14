import { createHash } from 'node:crypto';
import type { Progress } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { cutShort, type ByteSource } from './byte-source.js';
import { KiB } from './limits.js';

/** The bytes that a digester asks for. It gets fewer only where the file ends. */
export type ByteRange = readonly [offset: number, length: number];

/**
 * A generator that yields the ranges it wants and receives their bytes, which are valid until it yields again. No range
 * may start before the previous one, because an archive cannot be rewound.
 */
export type Digestion<T> = Generator<ByteRange, T, Buffer>;

/**
 * Reads files of one kind and reduces each to a small result. It works the same in a folder, an archive or a container.
 */
export interface Digester<T> {
  /** Chooses the files to read. Match the end of the path, because an archive is read before its top folder is known. */
  wants: (path: string, size: number) => boolean;
  /** A `PackagingError` that it throws becomes the file's result. Digesters with the same function share results. */
  digest: (size: number, path: string) => Digestion<T>;
}

/** How much of a file a digester asks for at a time. */
export const PIECE = 256 * KiB;
const NOTHING = Buffer.alloc(0);

/**
 * Passes a file to `visit` piece by piece, from `start` until the end or until `visit` returns false. Use it with
 * `yield*`.
 */
export function* eachPiece(size: number, visit: (piece: Buffer) => unknown, start = 0): Digestion<void> {
  for (let offset = start; offset < size; offset += PIECE) if (visit(yield [offset, PIECE]) === false) return;
}

/** The SHA-256 of the files that `wants` chooses, in hex. A file that several of these want is hashed once. */
export function sha256Digester(wants: Digester<string>['wants']): Digester<string> {
  return { wants, digest: sha256Of };
}

function* sha256Of(size: number): Digestion<string> {
  const hash = createHash('sha256');
  yield* eachPiece(size, (piece) => hash.update(piece));
  return hash.digest('hex');
}

/**
 * Runs digestions side by side, so that each byte of the source is read at most once, in ascending order.
 *
 * @param progress is advanced by the bytes read
 */
export async function runDigestions(
  source: ByteSource,
  digestions: readonly Digestion<unknown>[],
  progress?: Progress,
): Promise<unknown[]> {
  const steps = digestions.map((digestion) => resume(digestion, NOTHING));
  let held: Buffer = NOTHING;
  let start = 0;
  for (let next; (next = earliest(steps)) !== undefined;) {
    const [number, [offset, length]] = next;
    if (offset < start) throw new RangeError(`A digester went back from byte ${start} to ${offset}.`);
    const wanted = Math.max(0, Math.min(length, source.size - offset));
    held = held.subarray(offset - start);
    start = offset;
    const fresh = wanted - held.length;
    if (fresh > 0) held = source.peek?.(offset, wanted) ?? held;
    if (held.length < wanted) {
      const grown = Buffer.allocUnsafe(wanted);
      const kept = held.copy(grown);
      const count = await source.read(grown.subarray(kept), offset + kept);
      if (kept + count < wanted) throw cutShort(offset + kept + count, offset + wanted);
      held = grown;
    }
    if (progress !== undefined && fresh > 0) await progress.advance(fresh);
    steps[number] = resume(digestions[number] as Digestion<unknown>, held.subarray(0, wanted));
  }
  return steps.map(({ value }) => value);
}

/** What one digester makes of a source, which is released afterwards. */
export async function digestSource<T>(
  source: ByteSource,
  { digest }: Digester<T>,
  path: string,
): Promise<T | PackagingError> {
  const [result] = await runDigestions(source, [digest(source.size, path)]).finally(() => source.release());
  return result as T | PackagingError;
}

type Step = IteratorResult<ByteRange, unknown>;

function resume(digestion: Digestion<unknown>, bytes: Buffer): Step {
  try {
    return digestion.next(bytes);
  } catch (error) {
    if (error instanceof PackagingError) return { done: true, value: error };
    throw error;
  }
}

function earliest(steps: readonly Step[]): [number, ByteRange] | undefined {
  let found: [number, ByteRange] | undefined;
  steps.forEach((step, number) => {
    if (step.done !== true && (found === undefined || step.value[0] < found[1][0]))
      found = [number, step.value];
  });
  return found;
}
