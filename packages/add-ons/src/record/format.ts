import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText, leavesPackage, safePath } from '@carla/kit';
import { isSystemError, PackagingError } from '@carla/report';
import * as z from 'zod/mini';

export const FORMAT_VERSION = 1;

/** A release may come from anywhere, so no path that it stores is trusted to stay inside it. */
export const storedPath = z.string().check(
  z.refine((path) => path !== '' && safePath(path) === path),
  z.describe('Relative to the release, with forward slashes.'),
);

/**
 * Reads one of the JSON files that are kept in a release.
 *
 * @param fix what to do if it is damaged
 * @returns undefined when it is absent
 */
export function readStored<T>(
  root: string,
  path: string,
  schema: z.ZodMiniType<T>,
  fix: string,
): T | undefined {
  const file = join(root, path);
  const damaged = (reason: string): PackagingError =>
    new PackagingError('damaged', `${file} is damaged: ${reason}`, { fix });
  let value: unknown;
  try {
    if (leavesPackage(file, root)) throw damaged('it lies behind a symbolic link that leaves the release');
    value = JSON.parse(decodeText(readFileSync(file)));
  } catch (error) {
    if (isSystemError(error, 'ENOENT', 'ENOTDIR')) return undefined;
    throw error instanceof SyntaxError ? damaged(error.message) : error;
  }

  const version = z.object({ formatVersion: z.number() }).safeParse(value).data?.formatVersion ?? 0;
  if (version > FORMAT_VERSION) {
    throw new PackagingError('unsupported', `${file} is of format ${version}, which a later version wrote.`, {
      fix: 'Upgrade carla-package.',
    });
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw damaged(`${result.error.issues[0]?.path.join('.') || 'its content'} is missing or not valid.`);
}
