import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { isFile, listFolder, parseJson } from '@carla/kit';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod/mini';
import { createStateFolder, stateFolderOf } from '../state-folder.js';
import type { Stamp } from './stamps.js';

/** What a build wrote into one staged tree or archive. */
export interface OutputRecord {
  /** The newest change time among the files, when they were recorded. */
  recordedAt: number;
  /** The start of a later build that has not recorded its own files, because it still runs or was killed. */
  rebuildingSince?: number;
  files: ReadonlyMap<string, Stamp>;
}

const storedRecord = z.object({
  outputRecordVersion: z.literal(1),
  output: z.string(),
  recordedAt: z.number(),
  rebuildingSince: z.optional(z.number()),
  /** Path, size and modification time. */
  files: z.array(z.tuple([z.string(), z.number(), z.number()])),
});
type StoredRecord = z.infer<typeof storedRecord>;

/** The checkout's record of an output. A damaged record, or one of a later version, counts as none. */
export function readOutputRecord(root: string, output: string): OutputRecord | undefined {
  const stored = readStored(recordFileOf(root, output));
  if (!stored) return undefined;
  const { recordedAt, rebuildingSince } = stored;
  const files = new Map(stored.files.map(([path, size, modifiedMs]) => [path, { size, modifiedMs }]));
  return { recordedAt, rebuildingSince, files };
}

export async function writeOutputRecord(root: string, output: string, record: OutputRecord): Promise<void> {
  const stored: StoredRecord = {
    outputRecordVersion: 1,
    output: nameOf(root, output),
    ...record,
    files: [...record.files].map(([path, { size, modifiedMs }]) => [path, size, modifiedMs]),
  };
  const file = recordFileOf(root, output);
  createStateFolder(root);
  await mkdir(dirname(file), { recursive: true });
  await writeFileAtomic(file, JSON.stringify(stored));
}

export async function dropOutputRecord(root: string, output: string): Promise<void> {
  await rm(recordFileOf(root, output), { force: true });
}

/** Drops the records of outputs that are gone. One whose whole folder is gone may be on a disk that is not mounted. */
export async function dropUnusedRecords(root: string): Promise<void> {
  for (const name of listFolder(recordFolderOf(root))) {
    const stored = readStored(join(recordFolderOf(root), name));
    if (!stored) continue;
    const output = resolve(root, stored.output);
    if (!existsSync(output) && existsSync(dirname(output))) await dropOutputRecord(root, output);
  }
}

function readStored(file: string): StoredRecord | undefined {
  if (!isFile(file)) return undefined;
  return storedRecord.safeParse(parseJson(readFileSync(file))).data;
}

// A name inside the checkout is relative, so that the checkout can be moved.
function nameOf(root: string, output: string): string {
  return output.startsWith(root + sep) ? relative(root, output) : output;
}

function recordFolderOf(root: string): string {
  return join(stateFolderOf(root), 'outputs');
}

function recordFileOf(root: string, output: string): string {
  const key = createHash('sha256').update(nameOf(root, output)).digest('hex').slice(0, 16);
  return join(recordFolderOf(root), `${key}.json`);
}
