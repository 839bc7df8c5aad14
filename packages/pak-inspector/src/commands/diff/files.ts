import type { DiffReport, TaskOptions } from '@carla/report';
import { Progress } from '../../io/progress.js';
import { HashIndex, hashOf } from '../../references/hash-index.js';
import { compareContent, haveEqualChunkHashes, type Comparison, type FilePair } from '../../view/compare.js';
import type { FileView } from '../../view/file-view.js';
import type { PackageFile } from '../../view/package-file.js';
import { byPath } from '../select.js';

export type SizeChange = DiffReport['sizeChanges'][number];

export interface FileDifferences {
  /** The biggest change in size first. */
  sizeChanges: SizeChange[];
  undetermined: Comparison['undetermined'];
  /** The number of paths that either side has. */
  compared: number;
}

/** Pairs the files of two views by path, and keeps nothing for a pair that is the same. */
export async function compareFiles(
  views: readonly [FileView, FileView],
  matches: (path: string) => boolean,
  task: TaskOptions,
): Promise<FileDifferences> {
  const [before, after] = [contentOf(views[0], matches), contentOf(views[1], matches)];
  const byOldPath = new HashIndex(before.length);
  before.forEach(({ path }, number) => byOldPath.add(hashOf(path), number));

  const isKept = new Uint8Array(before.length);
  const sizeChanges: SizeChange[] = [];
  const sameSize: FilePair[] = [];
  let compared = before.length;
  for (const file of after) {
    const { path, size } = file;
    const number = byOldPath.find(hashOf(path), (other) => before[other]?.path === path) ?? -1;
    const old = before[number];
    if (old === undefined) compared++;
    else isKept[number] = 1;
    if (old?.size !== size) sizeChanges.push({ path, before: old?.size ?? null, after: size });
    else if (size > 0 && !haveEqualChunkHashes(old, file)) sameSize.push([old, file]);
  }
  before.forEach((file, number) => {
    if (isKept[number] === 0) sizeChanges.push({ path: file.path, before: file.size, after: null });
  });

  const content = await compareContent(views, sameSize, (total) => new Progress(task, 'Comparing', total));
  for (const [, { path, size }] of content.changed) sizeChanges.push({ path, before: size, after: size });
  sizeChanges.sort((a, b) => changeIn(b) - changeIn(a) || byPath(a, b));
  return { sizeChanges, undetermined: content.undetermined, compared };
}

export function changeIn({ before, after }: Pick<SizeChange, 'before' | 'after'>): number {
  return Math.abs((after ?? 0) - (before ?? 0));
}

function contentOf(view: FileView, matches: (path: string) => boolean): PackageFile[] {
  const parts = new Set<PackageFile>(view.containerFiles);
  return view.files.filter((file) => !parts.has(file) && matches(file.path));
}
