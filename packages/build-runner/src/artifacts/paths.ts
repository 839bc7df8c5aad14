import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder } from '@carla/kit';
import type { PlannedArtifact } from '@carla/report';

/** What the user gets: the archive, or the staged tree when there is none. */
export function deliverableOf({ archive, folder }: PlannedArtifact): string {
  const path = archive ?? folder;
  if (path === null) throw new TypeError('A planned artifact has an archive or a folder.');
  return path;
}

/** The regular files of a folder, sorted; for a file, itself. */
export function filesAt(path: string): string[] {
  return isFolder(path) ? filesBelow(path).sort() : [path];
}

export function totalSize(files: readonly string[]): number {
  return files.reduce((total, file) => total + lstatSync(file).size, 0);
}

function filesBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return filesBelow(path);
    return entry.isFile() ? [path] : [];
  });
}
