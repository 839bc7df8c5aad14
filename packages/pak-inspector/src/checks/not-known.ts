import { counted } from '@carla/kit';
import { unproven, type CheckId, type Finding, type PackagingError } from '@carla/report';
import { REPLACE_IT } from '../io/faults.js';
import { nameOf } from '../io/paths.js';
import { notRead } from './unread.js';

/** Like `notRead`, but a damaged file is unproven here, because `assets` or `container-integrity` already fails it. */
export function notKnown(id: CheckId, what: string, error: PackagingError, path?: string): Finding {
  if (error.code !== 'damaged') return notRead(id, what, error, path);
  return unproven(id, `${what} could not be read: ${error.message}`, error.fix ?? REPLACE_IT, path);
}

/**
 * One finding for each reason why files could not be read.
 *
 * @param what goes before a file's name, such as `The class of`
 */
export function notKnownOfFiles(
  id: CheckId,
  what: string,
  unread: readonly { file: { path: string }; error: PackagingError }[],
): Finding[] {
  const byPath = new Map(unread.map(({ file, error }) => [file.path, error]));
  const sorted = [...byPath].sort(([a], [b]) => (a < b ? -1 : 1));
  return [...new Set(sorted.map(([, { code }]) => code))].flatMap((code) => {
    const [first, ...others] = sorted.filter(([, error]) => error.code === code);
    if (first === undefined) return [];
    const [path, error] = first;
    const more = others.length > 0 ? ` (and ${counted(others.length, 'other file')})` : '';
    return notKnown(id, `${what} ${nameOf(path)}${more}`, error, path);
  });
}
