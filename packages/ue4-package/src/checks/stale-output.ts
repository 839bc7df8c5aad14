import { basename } from 'node:path';
import { briefList } from '@carla/kit';
import { fail, option, pass, warn, type Finding } from '@carla/report';
import type { Request } from '../build/request.js';
import { findStaleOutput, pathsToClean } from '../build/stale-output.js';
import type { Facts } from '../facts/gather.js';

const REMOVE_IT = `Pass ${option('clean')} to remove it.`;

/** `stale-tar` and `old-package`: CARLA appends to an asset `.tar`, and never empties asset staging. */
export function checkStaleOutput(facts: Facts, request: Request): Finding[] {
  if (request.assetPackages.length === 0) return [];
  const stale = findStaleOutput(facts, request);
  const { tars, dirtyTars, folders } = stale;
  const names = (paths: string[]): string => briefList(paths.map((path) => basename(path)));
  const all = pathsToClean(stale);
  if (request.clean && all.length > 0) return [pass('stale-tar', `The build first removes ${names(all)}`)];

  const findings = tars.map((tar) =>
    fail(
      'stale-tar',
      `${basename(tar)} is left from an interrupted run, and this build would append to it`,
      REMOVE_IT,
      tar,
    ),
  );
  for (const tar of dirtyTars) {
    const message = `${basename(tar)} would be appended to if the build edits a tracked file on the way`;
    findings.push(warn('stale-tar', message, REMOVE_IT, tar));
  }
  if (findings.length === 0) findings.push(pass('stale-tar', 'No old .tar would be appended to'));
  if (folders.length > 0) {
    const message = `Files that an earlier build left in ${names(folders)} would be packaged again`;
    findings.push(
      warn('old-package', message, `Pass ${option('clean')} to start from empty staging.`, folders[0]),
    );
  }
  return findings;
}
