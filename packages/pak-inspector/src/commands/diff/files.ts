import { Progress } from '@carla/kit';
import type { DiffReport, TaskOptions } from '@carla/report';
import { HashIndex, hashOf } from '../../io/hash-index.js';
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
  const [before, after] = [views[0].files, views[1].files];
  const containerFiles = new Set<PackageFile>(views.flatMap((view) => view.containerFiles));
  const byOldPath = new HashIndex(before.length);
  const isGone = new Uint8Array(before.length);
  let compared = 0;
  before.forEach((file, number) => {
    const { path } = file;
    if (containerFiles.has(file) || !matches(path)) return;
    byOldPath.add(hashOf(path), number);
    isGone[number] = 1;
    compared++;
  });

  const sizeChanges: SizeChange[] = [];
  const sameSize: FilePair[] = [];
  for (const file of after) {
    const { path, size } = file;
    if (containerFiles.has(file) || !matches(path)) continue;
    const number = byOldPath.find(hashOf(path), (other) => before[other]?.path === path);
    const old = number === undefined ? undefined : before[number];
    if (number === undefined) compared++;
    else isGone[number] = 0;
    if (old?.size !== size) sizeChanges.push({ path, before: old?.size ?? null, after: size });
    else if (size > 0 && !haveEqualChunkHashes(old, file)) sameSize.push([old, file]);
  }
  byOldPath.free();
  before.forEach((file, number) => {
    if (isGone[number] === 1) sizeChanges.push({ path: file.path, before: file.size, after: null });
  });

  const content = await compareContent(views, sameSize, (total) => new Progress(task, 'Comparing', total));
  for (const [, { path, size }] of content.changed) sizeChanges.push({ path, before: size, after: size });
  sizeChanges.sort((a, b) => changeIn(b) - changeIn(a) || byPath(a, b));
  return { sizeChanges, undetermined: content.undetermined, compared };
}

export function changeIn({ before, after }: Pick<SizeChange, 'before' | 'after'>): number {
  return Math.abs((after ?? 0) - (before ?? 0));
}
