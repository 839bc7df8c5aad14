import { Header } from 'tar/header';
import { Pax } from 'tar/pax';
import type { Member } from './members.js';

export const TAR_BLOCK = 512;
const NAME_FIELD = 100;

/** A member's ustar header, behind a pax one when that cannot hold it. The owner is left out, as user 0. */
export function encodeHeader({ name, type, mode, size, modifiedMs, linkTarget }: Member): Buffer {
  const mtime = new Date(Math.floor(modifiedMs / 1000) * 1000);
  const fields = { path: name, linkpath: linkTarget, size, mtime };
  const block = Buffer.alloc(TAR_BLOCK);
  const overflows = new Header({ ...fields, type, mode, uid: 0, gid: 0 }).encode(block);
  // Splitting a long name over ustar's two fields would drop a folder's last slash, or add `./`.
  return overflows || name.length >= NAME_FIELD ? Buffer.concat([new Pax(fields).encode(), block]) : block;
}
