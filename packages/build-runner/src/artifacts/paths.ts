import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder, walkFiles } from '@carla/kit';
import type { PlannedArtifact } from '@carla/report';

/** What the user gets: the archive, or the staged tree when there is none. */
export function deliverableOf({ archive, folder }: PlannedArtifact): string {
  const path = archive ?? folder;
  if (path === null) throw new TypeError('A planned artifact has an archive or a folder.');
  return path;
}

/** The regular files of a folder, sorted; for a file, itself. */
export function filesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  return [...walkFiles(path)].flatMap(([file, stats]) => (stats.isFile() ? [join(path, file)] : [])).sort();
}

export function totalSize(files: readonly string[]): number {
  return files.reduce((total, file) => total + lstatSync(file).size, 0);
}
