import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { counted } from '@carla/report/internal';
import { OLD_STAGING_PREFIX } from '@carla/rules';
import { lookAt } from '../release/survey.js';
import { assertInside } from './journal.js';

/**
 * Mends what killed imports of the first release left. That release kept no journal: it unpacked into numbered files,
 * and set each file that it replaced aside, under `replaced/`.
 *
 * @returns a note for each
 */
export function mendOldStaging(root: string): string[] {
  return readdirSync(root)
    .filter((name) => name.startsWith(OLD_STAGING_PREFIX))
    .map((staging) => {
      const replaced = `${staging}/replaced`;
      const hadBegun = [staging, replaced].every((folder) => lookAt(root, folder)?.isDirectory());
      const originals = hadBegun ? filesIn(join(root, replaced), '') : [];
      assertInside(
        root,
        originals.map((path) => posix.dirname(path)),
      );
      for (const path of originals) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        renameSync(join(root, replaced, path), join(root, path));
      }
      rmSync(join(root, staging), { recursive: true });
      return hadBegun
        ? `An import had been interrupted (${staging}), and ${counted(originals.length, 'file')} that it replaced went back first. It kept no list of those that it added, so they stay: import that archive again to complete them.`
        : `An interrupted import had left temporary files (${staging}), which were deleted.`;
    });
}

function filesIn(base: string, folder: string): string[] {
  return readdirSync(join(base, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(base, `${folder}${entry.name}/`) : [folder + entry.name],
  );
}
