import type { CheckId } from './checks.js';
import { isBinding, names } from './ignoring.js';
import type { Open } from './open.js';
import type { Finding } from './reports/finding.js';
import type { Report, Verdict } from './reports/report.js';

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
 * @param binding the checks whose failures cannot be ignored, because the job is then not done
 */
export function createReport(
  findings: readonly Finding[],
  { strict = false, ignore = [] }: VerdictOptions = {},
  notes: readonly string[] = [],
  binding: readonly string[] = [],
): Report {
  const isNamed = (finding: Finding): boolean => ignore.some((excuse) => names(excuse, finding));
  const judged = findings.map((finding) =>
    isNamed(finding) && !isBinding(finding, binding) ? ignored(finding) : finding,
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
