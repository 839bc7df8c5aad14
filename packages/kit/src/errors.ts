/** The mark by which `instanceof PackagingError` knows its errors, whichever copy of a class made them. */
const BRAND = Symbol.for('@carla/report.PackagingError');

/** What a helper throws on purpose. Helpers cannot import `PackagingError`, so this has its name, fields and mark. */
export class Refusal extends Error {
  override readonly name = 'PackagingError';

  constructor(
    readonly code: 'io' | 'limit-exceeded' | 'unknown-input',
    message: string,
    readonly fix: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/** Whether the operating system raised this error, with one of `codes` when any is given. */
export function isSystemError(
  error: unknown,
  ...codes: string[]
): error is Error & { code: string; path?: string; syscall?: string } {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return false;
  return typeof error.code === 'string' && (codes.length === 0 || codes.includes(error.code));
}

/** The result of a call on the file system, or undefined when the system refuses it. Other errors still throw. */
export function unlessRefused<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    if (isSystemError(error)) return undefined;
    throw error;
  }
}
