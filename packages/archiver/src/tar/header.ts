import { TAR_BLOCK } from '@carla/kit';
import { Header } from 'tar/header';
import { Pax } from 'tar/pax';
import type { Member } from '../members/members.js';

const NAME_FIELD = 100;

/** A member's ustar header, behind a pax one when that cannot hold it. The owner is left out, as user 0. */
export function encodeHeader({ name, type, mode, size, modifiedMs, linkTarget }: Member): Buffer {
  const mtime = new Date(Math.floor(modifiedMs / 1000) * 1000);
  // Given to the constructor, the fields are copied in a way that doubles the time per member.
  const header = new Header();
  header.path = name;
  header.type = type;
  header.mode = mode;
  header.uid = header.gid = 0;
  header.size = size;
  header.mtime = mtime;
  header.linkpath = linkTarget;
  const block = Buffer.alloc(TAR_BLOCK);
  // Splitting a long name over ustar's two fields would drop a folder's last slash, or add `./`.
  if (!header.encode(block) && name.length < NAME_FIELD) return block;
  return Buffer.concat([new Pax({ path: name, linkpath: linkTarget, size, mtime }).encode(), block]);
}
