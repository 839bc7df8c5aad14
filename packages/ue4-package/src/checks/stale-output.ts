import { basename } from 'node:path';
import { fail, pass, warn, type Finding } from '@carla/report';
import { briefList } from '@carla/report/internal';
import type { StaleOutput } from '../build/artifacts.js';

/** `stale-tar` and `old-package`: CARLA appends to an asset `.tar`, and never empties asset staging. */
export function checkStaleOutput({ tars, dirtyTars, folders }: StaleOutput, clean: boolean): Finding[] {
  const names = (paths: string[]): string => briefList(paths.map((path) => basename(path)));
  const all = [...tars, ...dirtyTars, ...folders];
  if (clean && all.length > 0) return [pass('stale-tar', `--clean removes ${names(all)}`)];

  const findings = tars.map((tar) =>
    fail(
      'stale-tar',
      `${basename(tar)} is left from an interrupted run, and this build would append to it`,
      'Pass --clean to remove it.',
      tar,
    ),
  );
  for (const tar of dirtyTars) {
    const message = `${basename(tar)} would be appended to if the build edits a tracked file on the way`;
    findings.push(warn('stale-tar', message, 'Pass --clean to remove it.', tar));
  }
  if (findings.length === 0) findings.push(pass('stale-tar', 'No old .tar would be appended to'));
  if (folders.length > 0) {
    const message = `Files that an earlier build left in ${names(folders)} would be packaged again`;
    findings.push(warn('old-package', message, 'Pass --clean to start from empty staging.', folders[0]));
  }
  return findings;
}
