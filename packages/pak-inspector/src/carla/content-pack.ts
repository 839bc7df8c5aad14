import { Progress } from '@carla/kit';
import type { Depth, TaskOptions } from '@carla/report';
import { PACK_MANIFEST } from '@carla/rules';
import { nameOf } from '../io/paths.js';
import { byPosition } from '../storage/store.js';
import type { FileView } from '../view/file-view.js';
import type { LooseFile } from '../view/package-file.js';
import { totalSize } from '../view/read-order.js';
import type { ContentPack } from './pack-manifest.js';

/** How a pack's files compare with its manifest. */
export interface PackFiles {
  missing: string[];
  changed: string[];
  /** Files missing from a standalone pack's manifest. CARLA's installer rejects such a pack. */
  unlisted: string[];
  hashed: number;
}

export const MANIFEST_PATH = /^(?:CarlaUnreal\/Packs\/[^/]+\/)?carla-pack\.json$/;

/**
 * Compares a pack's files with its manifest. Quick depth looks only for missing files. Structural depth also hashes
 * every file except the large `.ucas` files.
 */
export async function comparePackFiles(
  view: FileView,
  inUse: readonly LooseFile[],
  pack: ContentPack,
  depth: Depth,
  task: TaskOptions,
): Promise<PackFiles> {
  const present = inUse.filter(({ path }) => pack.hashes.has(path));
  const due = present.filter(
    ({ path }) => depth === 'full' || (depth === 'structural' && !/\.ucas$/i.test(path)),
  );
  const progress = new Progress(task, `Checking ${pack.name}`, totalSize(due));
  const changed: string[] = [];
  for (const file of due.sort(byPosition)) {
    if ((await view.sha256(file, progress)) !== pack.hashes.get(file.path)) changed.push(file.path);
  }
  progress.finish();
  const others = pack.path === PACK_MANIFEST && pack.hashes.size > 0 ? inUse.map(({ path }) => path) : [];
  const unlisted = others.filter(
    (path) => path !== pack.path && !pack.hashes.has(path) && nameOf(path) !== '.DS_Store',
  );
  const paths = new Set(present.map(({ path }) => path));
  return {
    missing: [...pack.hashes.keys()].filter((path) => !paths.has(path)),
    changed: changed.sort(),
    unlisted: unlisted.sort(),
    hashed: due.length,
  };
}
