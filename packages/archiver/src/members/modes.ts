import { closeSync, openSync, readSync } from 'node:fs';
import type { Member } from './members.js';

const HEAD_SIZE = 4;
const RUNNABLE_HEADS = ['#!', '\x7fELF'];

/** Whether a file system keeps Unix modes, judged by a folder's. Windows reports folders that nobody could enter. */
export function keepsModes(folderMode: number): boolean {
  return (folderMode & 0o111) !== 0;
}

/**
 * The mode that a member needs on Linux: folders can be entered, and scripts and programs can be run.
 *
 * @param head the first bytes of a file, as Latin-1
 */
export function deriveMode({ type, name }: Pick<Member, 'type' | 'name'>, head: string): number {
  if (type === 'SymbolicLink') return 0o777;
  const isRunnable = /\.sh$/i.test(name) || RUNNABLE_HEADS.some((start) => head.startsWith(start));
  return type === 'Directory' || isRunnable ? 0o755 : 0o644;
}

export function withDerivedMode(member: Member): Member {
  return { ...member, mode: deriveMode(member, member.size === 0 ? '' : readHead(member.source)) };
}

function readHead(path: string): string {
  const head = Buffer.alloc(HEAD_SIZE);
  const descriptor = openSync(path, 'r');
  try {
    return head.toString('latin1', 0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}
