import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder, mayAccess, nearestExisting } from '@carla/kit';
import { IS_WINDOWS } from './platform.js';

// A build under sudo leaves root's files near the top of a tree, so a short search finds them.
const SEARCH_BUDGET = 20_000;
const MOST_FOUND = 20;

/**
 * Finds what the current user cannot write, breadth first.
 *
 * @param created paths that the build writes or creates
 * @param trees folders that the build writes all over, if they exist
 */
export function findUnwritable(created: readonly string[], trees: readonly string[]): string[] {
  // Node cannot read the access lists of Windows.
  if (IS_WINDOWS) return [];
  const present = trees.filter((path) => existsSync(path));
  const found = new Set(
    [...created.map(nearestExisting), ...present].filter((path) => !mayAccess(path, 'write')),
  );
  const folders = present.filter((path) => isFolder(path) && !found.has(path));
  let budget = SEARCH_BUDGET;

  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (--budget < 0 || found.size >= MOST_FOUND) return [...found];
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

// A read-only file of this user is no obstacle: builds make such files and replace them.
function belongsToAnother(path: string): boolean {
  const owner = statSync(path, { throwIfNoEntry: false })?.uid;
  return owner !== undefined && owner !== process.geteuid?.();
}
