import { isAssetOrMap, type Progress } from '@carla/kit';
import type { ContainerEntry } from '../container.js';
import { packageId } from '../city-hash.js';
import type { Toc } from './toc.js';

const PACKAGE_FILE = /^((?:.*?\/)??)Content\/([^.]*)\.(?:uasset|umap|ubulk|uptnl|m\.ubulk)$/is;

interface Root {
  /** The mount points that the folder's name suggests. Once one has matched, only that one is kept. */
  candidates: string[];
  isCertain: boolean;
  unmatched: ContainerEntry[];
}

/**
 * The files whose names do not hash to the package ids of their chunks. The engine finds a package by its id, so such a
 * name is wrong. This is the only check on the directory index, which has no hash of its own.
 */
export async function misnamedEntries(
  toc: Toc,
  entries: readonly ContainerEntry[],
  progress: Progress,
): Promise<ContainerEntry[]> {
  const roots = new Map<string, Root>();
  const misnamed: ContainerEntry[] = [];
  for (const entry of entries) {
    const breath = progress.advance();
    if (breath) await breath;
    const { 1: owner, 2: rest } = PACKAGE_FILE.exec(entry.path) ?? [];
    if (owner === undefined) {
      // The id of an optional segment (`X.o.uasset`) is not checked, because engines have computed it in different
      // ways.
      if (toc.isOfType(entry.id, 'package') && !isAssetOrMap(entry.path)) misnamed.push(entry);
      continue;
    }
    const root = roots.get(owner) ?? rootOf(owner);
    roots.set(owner, root);
    const id = toc.ownerId(entry.id);
    const mount = root.candidates.find((candidate) => packageId(`/${candidate}/${rest}`) === id);
    if (mount === undefined) root.unmatched.push(entry);
    else {
      root.candidates = [mount];
      root.isCertain = true;
    }
  }
  return [...misnamed, ...[...roots.values()].flatMap((root) => (root.isCertain ? root.unmatched : []))];
}

/** A plug-in need not be named like its folder, so its files are judged only once one of them has matched. */
function rootOf(owner: string): Root {
  const folders = owner.split('/').slice(0, -1);
  return { candidates: ['Game', ...folders.slice(-1)], isCertain: folders.length === 1, unmatched: [] };
}
