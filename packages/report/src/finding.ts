import type { CheckId } from './checks.js';
import type { Finding } from './reports/finding.js';

/** A check that ran and found nothing wrong. */
export function pass(id: CheckId, message: string, path?: string): Finding {
  return { id, status: 'pass', message, ...located(path) };
}

/** A problem that fails only under `strict`. */
export function warn(id: CheckId, message: string, fix: string, path?: string): Finding {
  return { id, status: 'warn', message, fix, ...located(path) };
}

/** A problem that fails the report. */
export function fail(id: CheckId, message: string, fix: string, path?: string): Finding {
  return { id, status: 'fail', message, fix, ...located(path) };
}

/** A check that does not apply, with the reason. It leaves the verdict alone. */
export function skip(id: CheckId, reason: string, path?: string): Finding {
  return { id, status: 'skip', message: reason, ...located(path) };
}

/** A needed check that could not run. The fix says how to supply what is missing. It makes the verdict `unproven`. */
export function unproven(id: CheckId, reason: string, fix: string, path?: string): Finding {
  return { ...skip(id, reason, path), fix, skipped: 'unproven' };
}

/** A check that the user turned off. The verdict stays `ok`, and its headline says so. */
export function excused(id: CheckId, reason: string, path?: string): Finding {
  return { ...skip(id, reason, path), skipped: 'excused' };
}

/** The finding, marked as being about one map or other named thing. */
export function about(subject: string, finding: Finding): Finding {
  return { ...finding, subject };
}

function located(path: string | undefined): Pick<Finding, 'path'> {
  return path === undefined ? {} : { path };
}
