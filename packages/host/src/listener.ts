import { readFileSync } from 'node:fs';
import { unlessRefused } from '@carla/kit';
import { listProcesses, openFilesOf } from './processes.js';

const LISTENING = '0A';
// The wildcard, 127.0.0.1, and 127.0.0.1 as IPv6 maps it, in the kernel's spelling.
const REACHED_BY_LOOPBACK = /^(?:0+|(?:0+FFFF0000)?0100007F):/;

/** Who would answer on a loopback port: a process of this session, another, or nobody. */
export function listenerOn(port: number, sessionId: number): 'ours' | 'other' | undefined {
  // A kernel may have no IPv6, and then has no table for it.
  const sockets = ['tcp', 'tcp6']
    .map((table) =>
      listeningSockets(unlessRefused(() => readFileSync(`/proc/net/${table}`, 'latin1')) ?? '', port),
    )
    .find((found) => found.length > 0);
  if (sockets === undefined) return undefined;
  const held = listProcesses()
    .filter((process) => process.sessionId === sessionId)
    .flatMap(({ pid }) => openFilesOf(pid));
  return sockets.every((inode) => held.includes(`socket:[${inode}]`)) ? 'ours' : 'other';
}

/** The inodes, in a table of `/proc/net`, of the sockets that take loopback connections to a port. */
export function listeningSockets(table: string, port: number): string[] {
  const ending = `:${port.toString(16).toUpperCase().padStart(4, '0')}`;
  return table.split('\n').flatMap((row) => {
    const [, address = '', , state, , , , , , inode = ''] = row.trim().split(/\s+/);
    return state === LISTENING && address.endsWith(ending) && REACHED_BY_LOOPBACK.test(address)
      ? [inode]
      : [];
  });
}
