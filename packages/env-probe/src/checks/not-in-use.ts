import { realpathSync } from 'node:fs';
import { isFolder } from '@carla/kit';
import { fail, pass, type Finding } from '@carla/report';
import { describeServers, findServers } from '../machine/servers.js';

/** `server-running`: no other process runs from these folders, which `what` names and `risk` is about. */
export function checkNotInUse(folders: readonly string[], what: string, risk: string): Finding {
  const users = findServers(folders.filter(isFolder).map((folder) => realpathSync(folder))).filter(
    ({ pid }) => pid !== process.pid,
  );
  const [first] = users;
  if (!first) return pass('server-running', `No server is running from ${what}`);
  const { who, fix } = describeServers(users);
  return fail('server-running', `${who} is using ${first.file}; ${risk}`, fix, first.file);
}
