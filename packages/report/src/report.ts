import type { Finding } from './finding.js';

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
  /** Check ids that still show, as `skip`, and no longer fail. */
  ignore?: readonly string[];
}

/** Applies `ignore` and `strict` to findings and gives the verdict. */
export function createReport(
  findings: readonly Finding[],
  options: VerdictOptions = {},
  notes: readonly string[] = [],
): Report {
  const judged = findings.map((finding) =>
    options.ignore?.includes(finding.id) ? ignored(finding) : finding,
  );
  const ok = !judged.some(
    ({ status }) => status === 'fail' || (status === 'warn' && options.strict === true),
  );
  return { schemaVersion: 1, ok, notes: [...new Set(notes)], findings: judged };
}

function ignored(finding: Finding): Finding {
  if (finding.status === 'skip') return finding;
  const { id, status, message, path } = finding;
  return {
    id,
    status: 'skip',
    message: `Ignored (${status}): ${message}`,
    ...(path !== undefined && { path }),
  };
}
