import { lstatSync, type Stats } from 'node:fs';
import { isFolder, walkFiles } from '@carla/kit';

/** What shows, without reading a file, that it has changed. */
export interface Stamp {
  size: number;
  modifiedMs: number;
}

/** A file or link of a build's output. */
export interface StampedFile extends Stamp {
  /** Relative to the output; empty when the output is itself a file. */
  path: string;
  /** The change time, which a copy cannot keep. */
  changedMs: number;
}

/** The files and links in a folder; for a file, itself; nothing for a path that does not exist. */
export function stampFiles(output: string): StampedFile[] {
  const stamp = ([path, stats]: [string, Stats]): StampedFile => ({
    path,
    size: stats.size,
    modifiedMs: stats.mtimeMs,
    changedMs: stats.ctimeMs,
  });
  if (isFolder(output)) return Array.from(walkFiles(output), stamp);
  const stats = lstatSync(output, { throwIfNoEntry: false });
  return stats ? [stamp(['', stats])] : [];
}

/** Whether a file is as it was recorded. Tar and container images cut times to whole seconds. */
export function isUnchanged({ size, modifiedMs }: Stamp, recorded: Stamp | undefined): boolean {
  return (
    size === recorded?.size &&
    [recorded.modifiedMs, Math.floor(recorded.modifiedMs / 1000) * 1000].includes(modifiedMs)
  );
}
