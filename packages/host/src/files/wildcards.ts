import { existsSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import { listFolder, unlessRefused } from '@carla/kit';
import { IS_WINDOWS } from '../platform.js';

/** A Unix shell replaces `*.zip` with the files that match. Windows leaves that to each program. */
export const SHELL_EXPANDS_WILDCARDS = !IS_WINDOWS;

/** The paths that match `*` and `?` in any letter case, sorted. Without a match it is the path itself, as in a shell. */
export function expandWildcards(path: string): string[] {
  const { root } = parse(path);
  const rest = path.slice(root.length);
  if (!/[*?]/.test(rest)) return [path];
  const below = (folder: string, name: string): string[] => {
    if (!/[*?]/.test(name)) return [join(folder, name)].filter((found) => existsSync(found));
    const pattern = name
      .replace(/[^\w*?]/g, '\\$&')
      .replace(/\*+/g, '.*')
      .replaceAll('?', '.');
    const wanted = new RegExp(`^${name.startsWith('.') ? '' : '(?!\\.)'}${pattern}$`, 'i');
    const entries = unlessRefused(() => listFolder(folder || '.')) ?? [];
    return entries.flatMap((entry) => (wanted.test(entry) ? join(folder, entry) : []));
  };
  const matches = rest
    .replaceAll(sep, '/')
    .split('/')
    .reduce((found, name) => found.flatMap((folder) => below(folder, name)), [root]);
  return matches.length > 0 ? matches : [path];
}

/**
 * A glob with `/` between its names. On Windows a backslash separates names instead of escaping a character, and
 * cmd.exe passes on the single quotes that a Unix shell would remove.
 */
export function portableGlob(glob: string, isWindows = IS_WINDOWS): string {
  return isWindows ? glob.replace(/^'(.*)'$/, '$1').replaceAll('\\', '/') : glob;
}
