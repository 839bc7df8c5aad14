import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Where a checkout keeps our lock and build logs. */
export function stateFolderOf(root: string): string {
  return join(root, '.carla-package');
}

/** Makes the state folder, hidden from git by a file of its own. */
export function createStateFolder(root: string): string {
  const folder = stateFolderOf(root);
  if (mkdirSync(join(folder, 'logs'), { recursive: true }) !== undefined) {
    writeFileSync(join(folder, '.gitignore'), '*\n');
  }
  return folder;
}
