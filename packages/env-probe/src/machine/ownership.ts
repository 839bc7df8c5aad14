import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder, mayAccess, nearestExisting } from '../files.js';

// A sudo build leaves its mark near the top, and the checks have about a second.
const SEARCH_BUDGET = 20_000;
const ENOUGH = 20;

/**
 * Finds what the current user cannot write, breadth first.
 *
 * @param created paths that the build writes or creates
 * @param trees folders that the build writes all over, if they exist
 */
export function findUnwritable(created: readonly string[], trees: readonly string[]): string[] {
  const present = trees.filter((path) => existsSync(path));
  const found = new Set(
    [...created.map(nearestExisting), ...present].filter((path) => !mayAccess(path, 'write')),
  );
  const folders = present.filter((path) => isFolder(path) && !found.has(path));
  let budget = SEARCH_BUDGET;

  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (--budget < 0 || found.size >= ENOUGH) return [...found];
      const path = join(folder, entry.name);
      if (entry.isSymbolicLink() || entry.name === '.git' || entry.name === 'lost+found') continue;
      if (mayAccess(path, 'write')) {
        if (entry.isDirectory()) folders.push(path);
      } else if (entry.isDirectory() || belongsToAnother(path)) {
        found.add(path);
      }
    }
  }
  return [...found];
}

// Builds make read-only files of their own, and replace them without trouble.
function belongsToAnother(path: string): boolean {
  const owner = statSync(path, { throwIfNoEntry: false })?.uid;
  return owner !== undefined && owner !== process.geteuid?.();
}
