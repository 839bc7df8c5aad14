import type { CheckId } from './checks/index.js';
import type { Finding } from './finding.js';
import { isBinding, names, type BindingJob } from './ignoring.js';
import type { Open } from './open.js';

/** What every command returns. Fields are only ever added. */
export interface Report {
  schemaVersion: 1;
  /** False when a finding fails, or warns under `strict`. */
  ok: boolean;
  /** Limits of this CARLA version and other remarks. They never affect `ok`. */
  notes: string[];
  findings: Finding[];
}

/** How findings become a verdict. */
export interface VerdictOptions {
  /** Warnings fail too. */
  strict?: boolean;
  /** Check ids that still show, as `skip`, and no longer fail. `ID:SUBJECT` excuses one map or file. */
  ignore?: readonly Open<CheckId>[];
}

/**
 * Applies `ignore` and `strict` to findings and gives the verdict.
 *
 * @param job names a job in which some failures cannot be ignored
 */
export function createReport(
  findings: readonly Finding[],
  { strict = false, ignore = [] }: VerdictOptions = {},
  notes: readonly string[] = [],
  job?: BindingJob,
): Report {
  const isNamed = (finding: Finding): boolean => ignore.some((excuse) => names(excuse, finding));
  const judged = findings.map((finding) =>
    isNamed(finding) && !isBinding(finding, job) ? ignored(finding) : finding,
  );
  const refusals = judged
    .filter((finding) => finding.status === 'fail' && isNamed(finding))
    .map(({ id }) => `A failure of ${id} cannot be ignored here.`);
  const ok = !judged.some(({ status }) => status === 'fail' || (status === 'warn' && strict));
  return { schemaVersion: 1, ok, notes: [...new Set([...notes, ...refusals])], findings: judged };
}

function ignored(finding: Finding): Finding {
  if (finding.status === 'skip') return finding;
  const { id, status, message, path, subject } = finding;
  return {
    id,
    status: 'skip',
    message: `Ignored (${status}): ${message}`,
    ...(path !== undefined && { path }),
    ...(subject !== undefined && { subject }),
  };
}
