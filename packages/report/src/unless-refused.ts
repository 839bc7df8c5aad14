import { isSystemError } from './error.js';

/** What a call on the file system gives, or undefined where the system refuses it. Our own faults still throw. */
export function unlessRefused<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    if (isSystemError(error)) return undefined;
    throw error;
  }
}
