import { fail, unproven, warn, type Finding } from '@carla/report';
import type { FileVerdict } from '@carla/rules';

export const ID = 'ingest-sources';

/** Makes findings whose messages start with the file that they are about. */
export function findingsOn(path: string): Record<'fail' | 'warn', (message: string, fix: string) => Finding> {
  return {
    fail: (message, fix) => fail(ID, `${path}: ${message}`, fix, path),
    warn: (message, fix) => warn(ID, `${path}: ${message}`, fix, path),
  };
}

/** The finding for what a reader says of a file. A file that passes has none. */
export function checkVerdict(
  path: string,
  { status, problem = '', fix = '' }: FileVerdict,
  id: Parameters<typeof fail>[0] = ID,
): Finding[] {
  return status === 'pass'
    ? []
    : [{ fail, warn, skip: unproven }[status](id, `${path} ${problem}`, fix, path)];
}
