import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

/** Makes the first free one of `1/`, `2/` and so on. An earlier demo's folder is never reused, since users work in it. */
export function newOutputFolder(parent: string): string {
  for (let number = 1; ; number++) {
    const folder = join(parent, String(number));
    // This returns undefined when the folder exists already.
    if (mkdirSync(folder, { recursive: true }) !== undefined) return folder;
  }
}
