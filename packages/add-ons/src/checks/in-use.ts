import { join } from 'node:path';
import { findOpenFile } from '@carla/host/files';
import { fail, PackagingError, type Finding } from '@carla/report';
import type { Plan } from '../plan/draft.js';

const CAUSE = 'is in use, so a server is probably running from this release';
const FIX = 'Stop the server, close any other program that uses the release, and run again.';

/** `server-running`: no program holds open a file that the plan has to move. */
export async function checkNotOpen({ root, change }: Plan): Promise<Finding[]> {
  const path = await findOpenFile(change.moves.map(({ from }) => join(root, from)));
  return path === undefined ? [] : [fail('server-running', `${path} ${CAUSE}`, FIX, path)];
}

/**
 * The error for a file that was opened after the check.
 *
 * @param outcome a sentence about the state that the release is left in
 */
export function inUseError(cause: Error & { path?: string }, outcome: string): PackagingError {
  return new PackagingError('io', `${cause.path ?? 'A file'} ${CAUSE}. ${outcome}`, { fix: FIX, cause });
}
