import { createHash } from 'node:crypto';
import { closeSync, copyFileSync, openSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Progress } from '@carla/kit';
import type { Member } from '@carla/pak-inspector/add-on';
import { PackagingError, type TaskOptions } from '@carla/report';
import type { Arrival, ArrivingFile } from './arrival.js';

/** Unpacks files into the journal's folder in one pass. They get numbers for names, so no archive can choose a path. */
export async function unpack(
  root: string,
  { opened }: Arrival,
  files: readonly ArrivingFile[],
  task: TaskOptions,
): Promise<void> {
  const progress = new Progress(task, 'Unpacking', sizeOf(files));
  const byMember = new Map<Member, ArrivingFile>(files.map((file) => [file.member, file]));
  for (const twins of opened.inReadOrder([...byMember.keys()])) {
    let first: string | undefined;
    for (const file of twins.flatMap((member) => byMember.get(member) ?? [])) {
      const target = join(root, file.stagedAt);
      if (first !== undefined) copyFileSync(first, target);
      else if ((await write(target, opened.read(file.member), progress, file.member.mode)) !== file.sha256) {
        throw new PackagingError('damaged', `${opened.path} changed while it was being imported.`, {
          fix: 'Wait until it has been written whole, then run again.',
        });
      }
      first ??= target;
      utimesSync(target, new Date(), new Date(file.modifiedMs));
    }
  }
  progress.finish();
}

export function sizeOf(files: readonly ArrivingFile[]): number {
  return files.reduce((sum, { member }) => sum + member.size, 0);
}

/** @returns the SHA-256 of what was written */
async function write(
  target: string,
  pieces: AsyncIterable<Buffer>,
  progress: Progress,
  mode = 0o644,
): Promise<string> {
  const hash = createHash('sha256');
  const descriptor = openSync(target, 'wx', (mode & 0o777) | 0o600);
  try {
    for await (const piece of pieces) {
      hash.update(piece);
      writeFileSync(descriptor, piece);
      await progress.advance(piece.length);
    }
  } finally {
    closeSync(descriptor);
  }
  return hash.digest('hex');
}
