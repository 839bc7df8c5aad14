import { isSystemError } from '@carla/kit';

/**
 * Why a job could not give a report.
 *
 * - `usage`: options that are wrong or do not go together
 * - `not-found`: an input is missing
 * - `unknown-input`: an input is of no known kind
 * - `damaged`: an archive or container is cut short or inconsistent
 * - `encrypted`: a key is needed, or the one given is wrong
 * - `unsupported`: a format, method or system that is recognised but not handled
 * - `limit-exceeded`: an input is past a documented limit
 * - `exists`: a file would be overwritten without `force`
 * - `io`: the operating system refused a read or a write
 * - `cancelled`: the `AbortSignal` fired
 */
export type ErrorCode = (typeof ERROR_CODES)[number];

export const ERROR_CODES = [
  'usage',
  'not-found',
  'unknown-input',
  'damaged',
  'encrypted',
  'unsupported',
  'limit-exceeded',
  'exists',
  'io',
  'cancelled',
] as const;

// The `Refusal` of the bundled helpers bears this mark too.
const BRAND = Symbol.for('@carla/report.PackagingError');

/** The one error that the libraries throw on purpose. A fault in a package is a finding instead. */
export class PackagingError extends Error {
  override readonly name = 'PackagingError';
  readonly code: ErrorCode;
  /** What to do about it. */
  readonly fix: string | undefined;

  constructor(code: ErrorCode, message: string, details: { fix?: string; cause?: unknown } = {}) {
    super(message, { cause: details.cause });
    this.code = code;
    this.fix = details.fix;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Libraries are versioned apart, so `instanceof` has to hold across copies of this package. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && BRAND in value;
  }
}

const SYSTEM_FIXES: Record<string, string> = {
  ENOENT: 'Check the path.',
  ENOTDIR: 'Check the path: a part of it is a file, not a folder.',
  EISDIR: 'Give a file, not a folder.',
  EACCES: 'Change its owner or permissions, or use another path.',
  EPERM: 'Change its owner or permissions, or use another path.',
  EROFS: 'Use a path on a writable file system.',
  ENOSPC: 'Free some space and run again.',
  EDQUOT: 'Free some space and run again.',
  ELOOP: 'Remove the symbolic link that points at itself.',
};

/** Runs a job, turning cancellation and operating-system errors into a {@link PackagingError}. */
export async function withTypedErrors<T>(signal: AbortSignal | undefined, job: () => Promise<T>): Promise<T> {
  try {
    signal?.throwIfAborted();
    return await job();
  } catch (cause) {
    if (cause instanceof PackagingError && cause.code === 'cancelled') throw cause;
    if (signal?.aborted) throw new PackagingError('cancelled', 'Cancelled.', { cause });
    if (!isSystemError(cause)) throw cause;
    // Node reports a recursive mkdir on a read-only disk as a missing folder.
    if (cause.code === 'ENOENT' && cause.syscall === 'mkdir') {
      throw new PackagingError('io', `${cause.path ?? 'A folder'} cannot be created.`, {
        fix: SYSTEM_FIXES.EROFS,
        cause,
      });
    }
    const missing = cause.code === 'ENOENT' || cause.code === 'ENOTDIR';
    throw new PackagingError(
      missing ? 'not-found' : 'io',
      missing && cause.path !== undefined ? `${cause.path} does not exist.` : cause.message,
      { fix: SYSTEM_FIXES[cause.code] ?? 'Check the path and the disk, then run again.', cause },
    );
  }
}
