import { fail, skip, type CheckId, type Finding, type PackagingError } from '@carla/report';
import { REPLACE_IT } from '../io/faults.js';

/** A check cannot find a file absent while a container is unread. */
export function unlessUnread(
  { isComplete }: { isComplete: boolean },
  id: CheckId,
  absences: Finding[],
): Finding[] {
  return isComplete || absences.length === 0 ? absences : [notListed(id)];
}

export function notListed(id: CheckId): Finding {
  return skip(id, 'Not checked, because a container could not be listed');
}

/** For a file that is there. Only damage fails: what needs a key, a decoder or another pass is skipped. */
export function notRead(id: CheckId, what: string, error: PackagingError, path?: string): Finding {
  const { code, message, fix } = error;
  if (code === 'damaged') return fail(id, `${what} is damaged: ${message}`, fix ?? REPLACE_IT, path);
  return {
    ...skip(id, `${what} is there, but was not read: ${message}`, path),
    ...(fix !== undefined && { fix }),
  };
}
