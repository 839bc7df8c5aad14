import { closeSync, copyFileSync, openSync, writeFileSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { TaskOptions } from '@carla/report';
import { readMembers, type Member, type MemberSink } from './members.js';

/** A file of the archive, waiting in the staging folder. */
export interface StagedFile {
  /** Relative to the release. */
  path: string;
  stagedAt: string;
  modified: Date;
}

/** Why a path cannot be installed. */
export interface Obstacle {
  path: string;
  /** Follows the path in a sentence. */
  problem: string;
  fix: string;
}

/** What an archive holds. Of repeated members, the last counts. */
export interface Unpacked {
  files: Map<string, StagedFile>;
  folders: Set<string>;
  obstacles: Obstacle[];
}

/**
 * Unpacks an archive into numbered files. Since no member's name becomes a path here and no link is ever
 * made, nothing that the archive says can place a byte outside the staging folder.
 */
export async function unpack(
  archive: string,
  staging: string,
  { signal, onProgress }: TaskOptions,
): Promise<Unpacked> {
  const { size: total } = await stat(archive);
  const sink = new StagingSink(staging);
  try {
    await readMembers(archive, sink, (done) => {
      onProgress?.({ type: 'progress', label: 'Unpacking', done, total, unit: 'bytes' });
      signal?.throwIfAborted();
    });
  } finally {
    sink.closeFile();
  }
  return withoutTopFolder(sink.unpacked);
}

/** CARLA's archives have no top folder, but one that was packed again by hand often has. */
function withoutTopFolder({ files, folders, obstacles }: Unpacked): Unpacked {
  const tops = [...files.keys()].flatMap((path) => /^(?:[^/]+\/)*?(?=CarlaUE4\/)/.exec(path) ?? []);
  const top = tops.reduce((a, b) => (b.length < a.length ? b : a), tops[0] ?? '');
  const inside = (path: string): string[] => (path.startsWith(top) ? [path.slice(top.length)] : []);
  return {
    files: new Map(
      [...files.values()].flatMap((file) =>
        inside(file.path).map((path) => [path, { ...file, path }] as const),
      ),
    ),
    folders: new Set([...folders].flatMap(inside)),
    obstacles,
  };
}

class StagingSink implements MemberSink {
  readonly unpacked: Unpacked = { files: new Map(), folders: new Set(), obstacles: [] };
  readonly #staging: string;
  #count = 0;
  #file: number | undefined;

  constructor(staging: string) {
    this.#staging = staging;
  }

  begin({ name, type, mode, modified, linkTarget = '' }: Member): void {
    this.closeFile();
    const { files, folders, obstacles } = this.unpacked;
    const refuse = (problem: string): void => {
      obstacles.push({
        path: name,
        problem,
        fix: 'Build the asset package again; CARLA writes only files and folders.',
      });
    };
    const path = relativePath(name);
    const stagedAt = join(this.#staging, String(this.#count++));

    if (path === undefined || (path === '' && type !== 'folder')) {
      refuse('would land outside the release');
    } else if (type === 'folder') {
      folders.add(path);
    } else if (type === 'file') {
      this.#file = openSync(stagedAt, 'wx', (mode & 0o777) | 0o600);
      files.set(path, { path, stagedAt, modified });
    } else if (type === 'hard link') {
      const original = files.get(relativePath(linkTarget) ?? '');
      if (original) {
        copyFileSync(original.stagedAt, stagedAt);
        files.set(path, { path, stagedAt, modified });
      } else refuse(`is a hard link to ${linkTarget}, which the archive does not hold`);
    } else {
      refuse(`is a ${type}`);
    }
  }

  write(bytes: Buffer): void {
    if (this.#file !== undefined) writeFileSync(this.#file, bytes);
  }

  closeFile(): void {
    const file = this.#file;
    this.#file = undefined;
    if (file !== undefined) closeSync(file);
  }
}

/** A member's name with plain separators, or nothing when it is absolute or climbs, on any system. */
function relativePath(name: string): string | undefined {
  const parts = name.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
  return /^([\\/]|[a-z]:)/i.test(name) || parts.includes('..') ? undefined : parts.join('/');
}
