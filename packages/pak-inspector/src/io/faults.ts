import { PackagingError, type ErrorCode } from '@carla/report';

const INPUT_FAULTS = new Set<ErrorCode>(['damaged', 'encrypted', 'unsupported', 'limit-exceeded']);

export const REPLACE_IT = 'Download or copy it again; if it is the original, run the build again.';

/** An input is cut short or inconsistent. */
export function damaged(message: string, cause?: unknown): PackagingError {
  return new PackagingError('damaged', message, { fix: REPLACE_IT, cause });
}

/** An input is recognised but not handled. */
export function unsupported(
  message: string,
  fix = 'Update carla-package, or use UnrealPak.',
): PackagingError {
  return new PackagingError('unsupported', message, { fix });
}

/** Runs a job and returns, rather than throws, an error that is the input's fault. */
export async function attempt<T>(job: () => T | Promise<T>): Promise<T | PackagingError> {
  try {
    return await job();
  } catch (error) {
    if (error instanceof PackagingError && INPUT_FAULTS.has(error.code)) return error;
    throw error;
  }
}

/** The message of anything thrown. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
