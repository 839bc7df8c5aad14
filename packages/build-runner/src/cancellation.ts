import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { briefList, listFolder } from '@carla/kit';
import { PackagingError, type BuildPlan } from '@carla/report';
import { buildAfresh } from './advice.js';
import type { Supervisor } from './supervise/supervisor.js';

/** The error for a cancelled build: what it left, and what a rerun reuses. */
export function cancellationError(
  { outputFolder, artifacts }: BuildPlan,
  { log, clock }: Supervisor,
  cause: unknown,
): PackagingError {
  // By modification time, since a folder that was only renamed is as whole as before.
  const left = listFolder(outputFolder).filter(
    (name) => lstatSync(join(outputFolder, name)).mtimeMs >= log.createdAt,
  );
  const remains =
    left.length > 0
      ? `It left ${briefList(left)} in ${outputFolder}; these may be incomplete.`
      : `It left nothing new in ${outputFolder}.`;
  const phase = clock.current ? ` in the ${clock.current} phase` : '';
  return new PackagingError(
    'cancelled',
    `Cancelled${phase}; its processes are stopped. ${remains} Log: ${log.path}`,
    {
      fix: `A rerun reuses the compiled code and the cooked assets in Saved/Cooked.${left.length > 0 ? ` To start from an empty package, ${buildAfresh(artifacts[0]?.kind)}.` : ''}`,
      cause,
    },
  );
}
