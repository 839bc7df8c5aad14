import type { Progress } from '@carla/kit';
import { sliceSource, type ByteSource } from '../../io/byte-source.js';
import { damaged } from '../../io/faults.js';
import type { Digests } from '../digests.js';
import type { Members } from '../members.js';
import type { Tails } from '../tails.js';
import { endOf, readTarMember, type TarMember } from './tar-member.js';

/** The objects that receive the members while a tar is read. */
export interface Scan {
  members: Members;
  digests: Digests;
  tails: Tails;
  /** Advanced by the bytes of the tar. */
  progress: Progress;
  onMember?: (member: TarMember) => void;
}

/** Reads a tar from its first byte to its last. */
export async function scanTar(stream: ByteSource, scan: Scan): Promise<undefined> {
  let last: TarMember | undefined;
  for (;;) {
    const offset = last === undefined ? 0 : endOf(last);
    const member = await readTarMember(stream, offset);
    if (member === 'end') return;
    if (member === 'cut') {
      const place = last === undefined ? 'before its first member' : `in or after ${last.name}`;
      throw damaged(`it is cut short: the tar ends ${place}, with no end marker`);
    }
    scan.onMember?.(member);
    const file = addTarMember(scan.members, member);
    if (file !== undefined)
      await scan.digests.take(file, sliceSource(stream, file.position, file.size), scan.tails.keep(file));
    await scan.progress.advance(endOf(member) - offset);
    last = member;
  }
}

/** @returns the file, if the member is one and is accepted */
export function addTarMember(members: Members, member: TarMember): ReturnType<Members['addFile']> {
  const { name, type, target } = member;
  if (type === 'file') return members.addFile(name, member);
  if (type === 'folder') members.addFolder(name, member);
  else if (type === 'hard link') members.addHardLink(name, target);
  else if (type === 'symbolic link') members.addSymbolicLink(name, target);
  else if (type === 'special') members.addSpecial(name);
  else if (type === 'misnamed') members.addMisnamed(name);
  return undefined;
}
