import { checkNotInUse } from '@carla/env-probe';
import { lockFolder, SUPERVISES_PROGRAMS } from '@carla/host';
import type { ReadOptions } from '@carla/pak-inspector';
import {
  createReport,
  fail,
  pass,
  skip,
  warn,
  type Environment,
  type Finding,
  type Report,
  type VerdictOptions,
} from '@carla/report';
import { OLD_STAGING_PREFIX } from '@carla/rules';
import { BINDING_CHECKS } from '../check-ids.js';
import { mendJournal } from '../journal/journal.js';
import { findRelease, type Release } from './find.js';

/** Options of the jobs that change a release. */
export interface ChangeOptions extends VerdictOptions, ReadOptions {
  /** Make the checks and say what would change, but change nothing. */
  dryRun?: boolean;
  /** Its `PATH` is searched for util-linux's `flock`. Default: `/usr/bin/flock`. */
  env?: Environment;
}

/** A release that is locked for one import or removal. */
export interface Access extends Release {
  /** Whether an earlier import or removal had been interrupted. */
  wasUnfinished: boolean;
  /** The verdict on these findings and on those made so far. */
  judge: (findings: readonly Finding[]) => Report;
}

/**
 * Runs a job as the only one that changes a release, after mending what an interrupted one left.
 *
 * @param refused makes the result when the job may not start
 */
export async function withAccess<Result>(
  path: string,
  options: ChangeOptions,
  job: (access: Access) => Promise<Result>,
  refused: (verdict: Report, root: string) => Result,
): Promise<Result> {
  const [findings, notes]: [Finding[], string[]] = [[], []];
  const judge: Access['judge'] = (more) =>
    createReport([...findings, ...more], options, notes, BINDING_CHECKS);
  const release = findRelease(path);
  if ('status' in release) return refused(judge([release]), release.path ?? path);
  const { root, line } = release;
  findings.push(pass('import-target', `A ${line.label} release`, root));

  const unlock = await lockFolder(root, options.env ?? {});
  if (unlock === undefined) {
    const message = 'Another import or removal is changing this release';
    return refused(judge([fail('import-lock', message, 'Wait for it to end, then run again.', root)]), root);
  }
  if (options.dryRun) unlock();
  try {
    const traces = release.checkFinished();
    // The first version of this library kept no journal, so its interrupted imports cannot be taken back.
    const unmendable = traces.filter(({ path }) => path?.startsWith(OLD_STAGING_PREFIX));
    findings.push(checkServerRunning(root), ...unmendable);
    if (!judge([]).ok) return refused(judge([]), root);

    const wasUnfinished = traces.length > unmendable.length;
    if (!options.dryRun) notes.push(...mendJournal(root));
    else if (wasUnfinished) {
      const message = 'An interrupted import or removal would be mended first, so the real run may differ';
      findings.push(warn('unfinished-import', message, 'Run it for real.', root));
    }
    return await job({ ...release, wasUnfinished, judge });
  } finally {
    if (!options.dryRun) unlock();
  }
}

function checkServerRunning(root: string): Finding {
  if (!SUPERVISES_PROGRAMS)
    return skip('server-running', 'A running server is detected on Linux and Windows only');
  return checkNotInUse([root], 'the release', 'a server can crash when its content changes');
}
