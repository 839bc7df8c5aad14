import { mkdir, mkdtemp, rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { briefList } from '@carla/kit';
import type { ReplacedFolder } from '../checks/user-files.js';
import { isWrittenByRunning } from './layout.js';
import { stampFiles } from './stamps.js';

/**
 * Moves the `Saved` folders that a build would leave in place to a new folder beside the package. They hold a server's
 * logs, settings and recordings, which must neither ship nor be lost. Returns a note for each package that had some.
 */
export async function moveSavedFoldersOut(replaced: readonly ReplacedFolder[]): Promise<string[]> {
  const notes: string[] = [];
  for (const { folder, spares } of replaced) {
    if (spares === undefined) continue;
    const files = stampFiles(folder).filter(({ path }) => spares(path));
    const tops = new Set(files.flatMap(({ path }) => /^(?:[^/]+\/)*?Saved\//.exec(path)?.[0] ?? []));
    const saved = [...tops].filter(isWrittenByRunning).map((path) => path.slice(0, -1));
    if (saved.length === 0) continue;

    const aside = await mkdtemp(join(dirname(folder), 'Saved-'));
    for (const path of saved) {
      await mkdir(dirname(join(aside, path)), { recursive: true });
      await rename(join(folder, path), join(aside, path));
    }
    notes.push(
      `What a server wrote into ${basename(folder)} (${briefList(saved)}) was moved to ${aside}, so that it does not ship.`,
    );
  }
  return notes;
}
