import { cpSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { flushFile } from '@carla/host/files';
import { briefList } from '@carla/kit';
import { parsePackManifest } from '@carla/pak-inspector/add-on';
import { ADD_ON_RECORD, PACK_MANIFEST } from '@carla/rules';
import { readRecord } from '../record/record.js';
import { nextEditedFolder } from '../release/edited.js';
import { assertInside, hashFileNow, lookAt, withParents } from '../release/survey.js';
import { flushFolders } from './flush.js';
import type { Change } from './journal.js';

/** Keeps files that the user may have edited since an interruption, which taking the change back would destroy. */
export class Rescue {
  private readonly folder: string;
  private readonly paths: string[] = [];

  constructor(private readonly root: string) {
    this.folder = nextEditedFolder(root);
  }

  move(path: string): void {
    this.keep(path, renameSync);
  }

  copy(path: string): void {
    this.keep(path, (from, to) => {
      cpSync(from, to, { preserveTimestamps: true, verbatimSymlinks: true, recursive: true });
      if (lookAt(to, '.')?.isFile()) flushFile(to);
    });
  }

  /** Says where the files are, if there are any. */
  notes(): string[] {
    if (this.paths.length === 0) return [];
    const where = briefList(this.paths.map((path) => `${this.folder}/${path}`));
    return [`Files that may have been changed since the interruption were kept: ${where}`];
  }

  private keep(path: string, transfer: (from: string, to: string) => void): void {
    const { root } = this;
    const keptAt = `${this.folder}/${path}`;
    assertInside(root, [this.folder]);
    mkdirSync(dirname(join(root, keptAt)), { recursive: true });
    transfer(join(root, path), join(root, keptAt));
    flushFolders(root, withParents([posix.dirname(keptAt)]));
    this.paths.push(path);
  }
}

/** Makes a function that tells whether a file still has the content that an interrupted change put there. */
export function createUnchangedTest(root: string, { moves }: Change): (path: string) => boolean {
  const hashes = new Map<string, string | null | undefined>();
  const nowAt = ({ from, to }: Change['moves'][number]): string => (lookAt(root, from) ? from : to);
  // Older records hold no hashes for a pack's files, so these come from its manifest.
  for (const move of moves.filter(({ to }) => posix.basename(to) === PACK_MANIFEST)) {
    if (!lookAt(root, nowAt(move))?.isFile()) continue;
    const manifest = readFileSync(join(root, nowAt(move)));
    for (const [path, sha256] of parsePackManifest(manifest, `${posix.dirname(move.to)}/`, '').hashes)
      hashes.set(path, sha256);
  }
  for (const move of moves.filter(({ to }) => to === ADD_ON_RECORD)) {
    for (const { path, layers } of readRecord(root, nowAt(move)).files)
      hashes.set(path, layers.at(-1)?.sha256);
  }
  return (path) =>
    lookAt(root, path)?.isFile() === true && hashFileNow(join(root, path)) === hashes.get(path);
}
