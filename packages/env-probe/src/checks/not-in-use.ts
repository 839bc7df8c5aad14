import { realpathSync } from 'node:fs';
import { isFolder } from '@carla/kit';
import { fail, pass, type Finding } from '@carla/report';
import { findPackageUsers } from '../machine/package-users.js';

/** `server-running`: no other process runs from these folders, which `what` names and `risk` is about. */
export function checkNotInUse(folders: readonly string[], what: string, risk: string): Finding {
  const users = findPackageUsers(folders.filter(isFolder).map((folder) => realpathSync(folder))).filter(
    ({ pid }) => pid !== process.pid,
  );
  const [first] = users;
  if (!first) return pass('server-running', `No server is running from ${what}`);
  return fail(
    'server-running',
    `Process ${first.pid} is using ${first.file}; ${risk}`,
    `Stop that server first: kill ${users.map(({ pid }) => pid).join(' ')}`,
    first.file,
  );
}
