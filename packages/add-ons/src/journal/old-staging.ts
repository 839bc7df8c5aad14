import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { counted } from '@carla/kit';
import { OLD_STAGING_PREFIX } from '@carla/rules';
import { assertInside, lookAt } from '../release/survey.js';
import { flushFolders } from './flush.js';
import { Rescue } from './rescue.js';

/**
 * Mends what killed imports of the first release left. That release kept no journal: it unpacked into numbered files,
 * and set each file that it replaced aside, under `replaced/`. Nothing shows whether the file in its place has been
 * changed since, so that one is kept.
 *
 * @returns notes for each
 */
export function mendOldStaging(root: string): string[] {
  return readdirSync(root)
    .filter((name) => name.startsWith(OLD_STAGING_PREFIX))
    .flatMap((staging) => {
      const replaced = `${staging}/replaced`;
      const hadBegun = [staging, replaced].every((folder) => lookAt(root, folder)?.isDirectory());
      const originals = hadBegun ? filesIn(join(root, replaced), '') : [];
      const folders = originals.map((path) => posix.dirname(path));
      assertInside(root, folders);
      const rescue = new Rescue(root);
      for (const path of originals) {
        if (lookAt(root, path)) rescue.move(path);
        mkdirSync(dirname(join(root, path)), { recursive: true });
        renameSync(join(root, replaced, path), join(root, path));
      }
      flushFolders(root, folders);
      rmSync(join(root, staging), { recursive: true });
      const note = hadBegun
        ? `An import had been interrupted (${staging}), and ${counted(originals.length, 'file')} that it replaced went back first. It kept no list of those that it added, so they stay: import that archive again to complete them.`
        : `An interrupted import had left temporary files (${staging}), which were deleted.`;
      return [note, ...rescue.notes()];
    });
}

function filesIn(base: string, folder: string): string[] {
  return readdirSync(join(base, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(base, `${folder}${entry.name}/`) : [folder + entry.name],
  );
}
