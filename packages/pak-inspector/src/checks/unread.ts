import { excused, fail, unproven, type CheckId, type Finding, type PackagingError } from '@carla/report';
import { REPLACE_IT } from '../io/faults.js';

const UPDATE = 'Update carla-package: a later release may read it.';

/** Returns the findings about absent files, unless a container could not be listed. The files may then be inside it. */
export function unlessUnread(
  { isComplete }: { isComplete: boolean },
  id: CheckId,
  absences: Finding[],
): Finding[] {
  return isComplete || absences.length === 0 ? absences : [notListed(id)];
}

/** The finding for a check that needs the list of all files, when a container's list could not be read. */
export function notListed(id: CheckId): Finding {
  const reason = 'Not checked, because a container could not be listed';
  return {
    ...unproven(id, reason, 'Follow the fix of container-integrity.'),
    causedBy: 'container-integrity',
  };
}

/** The finding for a file that is there and was not read. Damage fails; a missing key or decoder leaves it unproven. */
export function notRead(id: CheckId, what: string, error: PackagingError, path?: string): Finding {
  const { code, message, fix } = error;
  if (code === 'damaged') return fail(id, `${what} is damaged: ${message}`, fix ?? REPLACE_IT, path);
  const reason = `${what} is there, but was not read: ${message}`;
  return code === 'usage' ? excused(id, reason, path) : unproven(id, reason, fix ?? UPDATE, path);
}
