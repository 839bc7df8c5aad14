import { realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findPackageUsers } from '@carla/env-probe';
import { isFolder } from '@carla/env-probe/internal';
import { fail, pass, type BuildPlan, type Finding } from '@carla/report';

/** `server-running`: nothing runs from a folder that this build replaces. */
export function checkServerRunning({ artifacts, destination }: BuildPlan): Finding {
  const replaced = artifacts.flatMap(({ folder, archive, writtenAs }) => {
    if (folder === null) return [];
    const inDestination = destination?.replace && archive === null;
    return [
      folder,
      writtenAs ?? folder,
      ...(inDestination ? [join(destination.folder, basename(folder))] : []),
    ];
  });
  const users = findPackageUsers(replaced.filter(isFolder).map((folder) => realpathSync(folder)));
  const [first] = users;
  if (!first) return pass('server-running', 'No server is running from the package to be replaced');
  return fail(
    'server-running',
    `Process ${first.pid} is using ${first.file}; packaging over it can leave a stale container`,
    `Stop that server first: kill ${users.map(({ pid }) => pid).join(' ')}`,
    first.file,
  );
}
