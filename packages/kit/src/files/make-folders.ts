import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { unlessRefused } from '../errors.js';

/**
 * `mkdir -p`, for a path that a user gave. Node's own reports a read-only disk as a path that does not exist,
 * and never returns for one in `/proc`.
 */
export function makeFolders(path: string): void {
  const parent = dirname(path);
  if (parent !== path && !existsSync(parent)) makeFolders(parent);
  const isThere = (): boolean => unlessRefused(() => statSync(path).isDirectory()) === true;
  try {
    if (!isThere()) mkdirSync(path);
  } catch (error) {
    // Another process may have made it meanwhile.
    if (!isThere()) throw error;
  }
}
