import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder } from '@carla/env-probe';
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
  return readdirSync(path, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() || entry.isFile() ? filesAt(join(path, entry.name)) : []))
    .sort();
}

/** The bytes in a file, or in the files of a folder. */
export function sizeAt(path: string): number {
  return filesAt(path).reduce((total, file) => total + lstatSync(file).size, 0);
}
