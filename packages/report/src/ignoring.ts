import type { CheckId } from './checks/index.js';
import type { Finding } from './finding.js';

/**
 * The failures that `ignore` cannot excuse. After one of them the job has not been done, or there is nothing
 * whole to go on with.
 */
export const BINDING_CHECKS = {
  build: ['build', 'build-lock', 'artifact', 'archive', 'container-integrity', 'destination'],
  scope: ['build', 'build-lock'],
  import: ['archive', 'import-target', 'import-files', 'import-lock'],
} satisfies Record<string, CheckId[]>;

/** A job that changes something, and so cannot succeed by ignoring that it failed. */
export type BindingJob = keyof typeof BINDING_CHECKS;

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

/** Whether a finding is a failure that `ignore` cannot excuse in this job. */
export function isBinding({ id, status, skipped }: Finding, job: BindingJob | undefined): boolean {
  // An archive that could not be read to its end leaves nothing whole either.
  const stops = status === 'fail' || (id === 'archive' && skipped === 'unproven');
  return job !== undefined && stops && BINDING_CHECKS[job].some((binding) => binding === id);
}
