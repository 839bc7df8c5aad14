import type { CheckId } from './checks/index.js';
import type { Finding } from './finding.js';
import { isBinding, names, type BindingJob } from './ignoring.js';
import type { Open } from './open.js';

/** `unproven` means that nothing failed, but a needed check could not run. */
export type Verdict = 'ok' | 'failed' | 'unproven';

/** What every command returns. Fields are only ever added. */
export interface Report {
  schemaVersion: 1;
  /** True only when the verdict is `ok`. */
  ok: boolean;
  /** It is `failed` when a finding fails, or warns under `strict`. */
  verdict: Verdict;
  /** Limits of this CARLA version and other remarks. They never affect `ok`. */
  notes: string[];
  findings: Finding[];
  /** The config file that turned a check off, when one did. */
  excusedBy?: string;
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
  const verdict = verdictOn(judged, strict);
  return {
    schemaVersion: 1,
    ok: verdict === 'ok',
    verdict,
    notes: [...new Set([...notes, ...refusals])],
    findings: judged,
  };
}

function verdictOn(findings: readonly Finding[], strict: boolean): Verdict {
  if (findings.some(({ status }) => status === 'fail' || (status === 'warn' && strict))) return 'failed';
  return findings.some(({ skipped }) => skipped === 'unproven') ? 'unproven' : 'ok';
}

function ignored(finding: Finding): Finding {
  if (finding.status === 'skip' && finding.skipped !== 'unproven') return finding;
  const { id, status, message, path, subject } = finding;
  return {
    id,
    status: 'skip',
    skipped: 'excused',
    message: `Ignored (${finding.skipped ?? status}): ${message}`,
    ...(path !== undefined && { path }),
    ...(subject !== undefined && { subject }),
  };
}
