import type { Finding } from './reports/finding.js';

/** Splits `ID` or `ID:SUBJECT`. */
export function parseExcuse(excuse: string): { id: string; subject: string | undefined } {
  const colon = excuse.indexOf(':');
  return colon < 0
    ? { id: excuse, subject: undefined }
    : { id: excuse.slice(0, colon), subject: excuse.slice(colon + 1) };
}

/** Whether `ID` or `ID:SUBJECT` names a finding. A subject is the finding's own, or the end of its path. */
export function names(excuse: string, finding: Finding): boolean {
  const { id, subject } = parseExcuse(excuse);
  if (id !== finding.id) return false;
  if (subject === undefined) return true;
  const wanted = subject.toLowerCase();
  return [finding.subject, finding.path].some((name) => {
    const lower = name?.toLowerCase();
    return lower === wanted || lower?.endsWith(`/${wanted}`);
  });
}

/** Whether a finding is a failure that `ignore` cannot excuse, given the binding checks of its job. */
export function isBinding({ id, status, skipped }: Finding, binding: readonly string[]): boolean {
  // An archive that could not be read to its end leaves nothing whole either.
  const stops = status === 'fail' || (id === 'archive' && skipped === 'unproven');
  return stops && binding.includes(id);
}
