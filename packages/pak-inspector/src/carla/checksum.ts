import { basename } from 'node:path';
import { Progress } from '@carla/kit';
import type { Depth, TaskOptions } from '@carla/report';
import { isRuntimeFile } from '@carla/rules';
import { MiB } from '../io/limits.js';
import { byPosition } from '../storage/store.js';
import { totalSize } from '../view/read-order.js';
import { readImportedPaths } from './imported-files.js';
import type { OpenedPackage } from './open.js';
import { readSideFile, type SideFile, type SideFileOptions } from './side-files.js';

/** An archive's checksum, and the one that the `.sha256` beside it gives. */
export interface ArchiveChecksum {
  path: string;
  /** Undefined when the file cannot be read, or holds no one hash for this archive. */
  expected: string | undefined;
  actual: string;
}

/** How a folder's files compare with the list that a build wrote beside it. */
export interface FolderChecksums {
  path: string;
  listed: number;
  missing: string[];
  changed: string[];
  isHashed: boolean;
  /** The list ends in the middle of a line, so it may have named more files. */
  isCut: boolean;
}

export type ChecksumFacts = ArchiveChecksum | FolderChecksums;

// A folder's list has a line of about 200 bytes for each file.
const MAX_BYTES = 256 * MiB;
const SHA256 = /\b[0-9a-f]{64}\b/i;
const FOLDER_LINE = /^(\\?)([0-9a-f]{64}) [ *][^/\r\n]+\/(.+)$/gim;

/** The `.sha256` beside a package. Undefined when there is none. */
export function readChecksumFile(path: string, options?: SideFileOptions): Promise<SideFile | undefined> {
  return readSideFile(path, (artifact) => [`${artifact}.sha256`], MAX_BYTES, options);
}

/** Undefined when the file says nothing about this kind of input. */
export async function compareWithChecksums(
  opened: OpenedPackage,
  file: SideFile,
  depth: Depth,
  task: TaskOptions,
): Promise<ChecksumFacts | undefined> {
  const { path, text = '' } = file;
  const actual = await opened.view.store.sha256?.();
  if (actual !== undefined) return { path, expected: hashFor(basename(opened.path), text), actual };
  if (opened.isLoneContainer) return undefined;
  const namesAFile = (hashes: ReadonlyMap<string, string>): boolean =>
    opened.view.loose.some(({ storedPath }) => hashes.has(storedPath));
  const lineEnd = text.lastIndexOf('\n') + 1;
  // An editor may drop the last line end, so a last line that names a file counts as whole.
  const isCut =
    text.slice(lineEnd).trim() !== '' && !namesAFile(hashesBelow(file.level, text.slice(lineEnd)));
  const hashes = hashesBelow(file.level, isCut ? text.slice(0, lineEnd) : text);
  if (namesAFile(hashes))
    return { path, isCut, ...(await compareFolder(opened, hashes, depth === 'full', task)) };
  // An archive's checksum can be named like the folder that the archive was unpacked to.
  return SHA256.test(text) ? undefined : { path, expected: undefined, actual: '' };
}

async function compareFolder(
  opened: OpenedPackage,
  hashes: ReadonlyMap<string, string>,
  isHashed: boolean,
  task: TaskOptions,
): Promise<Omit<FolderChecksums, 'path' | 'isCut'>> {
  const { view } = opened;
  const imported = await readImportedPaths(opened);
  const listed = [...hashes.keys()].filter((path) => !isRuntimeFile(path) && !imported.has(path));
  const byPath = new Map(view.store.files.map((file) => [file.storedPath, file]));
  const due = isHashed ? listed.flatMap((path) => byPath.get(path) ?? []).sort(byPosition) : [];
  const progress = new Progress(task, 'Comparing checksums', totalSize(due));
  const changed: string[] = [];
  for (const file of due)
    if ((await view.sha256(file, progress)) !== hashes.get(file.storedPath)) changed.push(file.path);
  progress.finish();
  const missing = listed.filter((path) => !byPath.has(path));
  return { listed: listed.length, missing, changed: changed.sort(), isHashed };
}

/**
 * Reads a `sha256sum` list of a folder's files. Each path starts with the folder's name, which is dropped because
 * folders get renamed.
 *
 * @param level the part of that folder that is wanted, with a trailing slash, or empty for all of it
 */
export function hashesBelow(level: string, text: string): Map<string, string> {
  const hashes = new Map<string, string>();
  for (const [, escaped, hash = '', name = ''] of text.matchAll(FOLDER_LINE)) {
    const path = escaped ? name.replace(/\\([\\n])/g, (_, one: string) => (one === 'n' ? '\n' : one)) : name;
    if (path.startsWith(level)) hashes.set(path.slice(level.length), hash.toLowerCase());
  }
  return hashes;
}

/** Takes the forms of `sha256sum`, BSD and PowerShell. A lone hash counts under any name, as archives get renamed. */
export function hashFor(name: string, text: string): string | undefined {
  const lines = text.split(/[\r\n]/).flatMap((line) => {
    const hash = SHA256.exec(line)?.[0];
    return hash === undefined ? [] : { hash: hash.toLowerCase(), line };
  });
  const namesIt = (line: string): boolean =>
    [' ', '*', '/', '\\'].some((lead) => line.trimEnd().endsWith(lead + name)) || line.includes(`(${name})`);
  return (lines.length === 1 ? lines[0] : lines.find(({ line }) => namesIt(line)))?.hash;
}
