import { basename, join } from 'node:path';
import { checkNotInUse } from '@carla/env-probe';
import type { BuildPlan, Finding } from '@carla/report';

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
  return checkNotInUse(
    replaced,
    'the package to be replaced',
    'packaging over it can leave a stale container',
  );
}
