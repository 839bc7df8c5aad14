import { join, posix } from 'node:path';
import { briefList, isFolder, walkFiles } from '@carla/kit';
import { withPackage } from '@carla/pak-inspector/add-on';
import { fail, type Finding, type TaskOptions } from '@carla/report';

/**
 * `archive`: a zip holds every file of the tree that it was made from. 7-Zip leaves out a file that it cannot open
 * and still writes a sound zip, and Package.bat ignores the exit code that says so.
 */
export async function checkZipHoldsTree(zip: string, tree: string, task: TaskOptions): Promise<Finding[]> {
  if (!isFolder(tree)) return [];
  // Which top folders a zip keeps depends on the program that made it, so files are matched by name and size.
  const keyOf = (path: string, size: number): string => `${size} ${posix.basename(path).toLowerCase()}`;
  const unmatched = new Map<string, string[]>();
  for (const [path, stats] of walkFiles(tree)) {
    if (!stats.isFile()) continue;
    const key = keyOf(path, stats.size);
    const namesakes = unmatched.get(key) ?? [];
    namesakes.push(path);
    unmatched.set(key, namesakes);
  }
  const members = await withPackage(zip, task, (opened) => Promise.resolve(opened.allFiles()));
  for (const { path, size } of members) unmatched.get(keyOf(path, size))?.pop();

  const missing = [...unmatched.values()].flat();
  if (missing[0] === undefined) return [];
  return [
    fail(
      'archive',
      `The build reported success, but ${zip} lacks ${briefList(missing.map((path) => posix.basename(path)))}`,
      'The staged tree is kept. Close any program that has its files open, and build again.',
      join(tree, missing[0]),
    ),
  ];
}
