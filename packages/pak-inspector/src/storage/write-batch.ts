import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeFolders, unlessRefused } from '@carla/kit';
import { KiB, MiB } from '../io/limits.js';

/** The largest file that a batch takes. */
export const SMALL_FILE = 256 * KiB;

const MOST = { files: 1024, bytes: MiB + SMALL_FILE };

/** What a written file is given besides its content. The time is NaN when there is none. */
export interface Stamp {
  permissions: number;
  modifiedMs: number;
}

/** New folders and files for a thread to make. */
export interface WriteTask {
  folders: string[];
  /** `start` and `end` are places in `bytes`. */
  files: (Stamp & { path: string; start: number; end: number })[];
  bytes: Uint8Array;
}

/** The files of a batch that belong in one folder. */
interface Group {
  /** The temporary folder that stands in for a missing one. */
  standIn: string | undefined;
  files: { part: string; target: string }[];
}

/** A name in a folder for something that is not whole yet. */
export function partIn(folder: string): string {
  return join(folder, `.${randomUUID()}.part`);
}

/**
 * Small files that are written under temporary names, and then placed. A new folder is written under such a name as a
 * whole, because a rename costs as much as a write.
 */
export class WriteBatch {
  readonly task: WriteTask;
  private readonly targets: string[] = [];
  private readonly groups = new Map<string, Group>();

  /** @param bytes the memory of a batch that is done */
  constructor(bytes: Uint8Array = new Uint8Array(new SharedArrayBuffer(MOST.bytes))) {
    this.task = { folders: [], files: [], bytes };
  }

  get isFull(): boolean {
    return this.targets.length >= MOST.files || this.size + SMALL_FILE > MOST.bytes;
  }

  private get size(): number {
    return this.task.files.at(-1)?.end ?? 0;
  }

  add(target: string, content: readonly Uint8Array[], { permissions, modifiedMs }: Stamp): void {
    const folder = dirname(target);
    const { standIn, files } = this.groups.get(folder) ?? this.startGroup(folder);
    const part = standIn === undefined ? partIn(folder) : standIn + target.slice(folder.length);
    let end = this.size;
    for (const piece of content) {
      this.task.bytes.set(piece, end);
      end += piece.length;
    }
    this.task.files.push({ path: part, start: this.size, end, permissions, modifiedMs });
    this.targets.push(target);
    files.push({ part, target });
  }

  /** Gives the written files their names, with `placeFile` for those that cannot move with their folder. */
  place(placeFile: (part: string, target: string) => void): void {
    for (const [folder, { standIn, files }] of this.groups) {
      const moveWhole = (from: string): true => (renameSync(from, folder), true);
      if (standIn !== undefined && !existsSync(folder) && unlessRefused(() => moveWhole(standIn))) continue;
      for (const { part, target } of files) placeFile(part, target);
      if (standIn !== undefined) rmSync(standIn, { recursive: true });
    }
  }

  /** Removes whatever was written and not placed. */
  discard(): void {
    for (const path of [...this.task.folders, ...this.task.files.map((file) => file.path)])
      unlessRefused(() => rmSync(path, { recursive: true, force: true }));
  }

  *files(): Generator<[target: string, content: Uint8Array[], stamp: Stamp]> {
    for (const [number, file] of this.task.files.entries())
      yield [this.targets[number] as string, [this.task.bytes.subarray(file.start, file.end)], file];
  }

  private startGroup(folder: string): Group {
    const group: Group = { standIn: existsSync(folder) ? undefined : partIn(dirname(folder)), files: [] };
    if (group.standIn !== undefined) {
      makeFolders(dirname(folder));
      this.task.folders.push(group.standIn);
    }
    this.groups.set(folder, group);
    return group;
  }
}
