import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { decodeText, isUrl, liesBeside } from '@carla/kit';
import { isSystemError } from '@carla/report';
import { ALL_ENGINE_LINES } from '@carla/rules';
import type { UrlOptions } from '../http/options.js';

/** Options of reading a side file. */
export type SideFileOptions = UrlOptions & { followLinks?: boolean };

/** A checksum file or receipt that lies beside a package. */
export interface SideFile {
  path: string;
  /** Undefined when it is there and cannot be read as a file of this kind. */
  text: string | undefined;
  /** The level that was opened, such as `LinuxNoEditor/`, when the file lies beside the folder above. Else empty. */
  level: string;
  /** It is a symbolic link to another folder, so it was not read. */
  isUnfollowed?: boolean;
}

/** The names of the platform folders, such as `LinuxNoEditor`. */
export const LEVELS: readonly string[] = ALL_ENGINE_LINES.flatMap(({ levels }) => Object.values(levels));

/**
 * Reads the first of a package's side files that exists.
 *
 * @param namesFor gives the paths to try for an artifact, the most specific first
 */
export async function readSideFile(
  packagePath: string,
  namesFor: (artifact: string) => string[],
  maxBytes: number,
  options: SideFileOptions = {},
): Promise<SideFile | undefined> {
  if (isUrl(packagePath)) {
    const found = await (
      await import('../http/side-file.js')
    ).fetchSideFile(packagePath, namesFor, maxBytes, options);
    return found && { path: found.path, text: found.bytes && decodeText(found.bytes), level: '' };
  }
  const artifact = resolve(packagePath);
  const name = basename(artifact);
  const candidates = [
    ...namesFor(artifact).map((path) => ({ path, level: '' })),
    ...(LEVELS.includes(name) ? namesFor(dirname(artifact)) : []).map((path) => ({
      path,
      level: `${name}/`,
    })),
  ];
  for (const candidate of candidates) {
    try {
      const stats = statSync(candidate.path);
      if (
        !options.followLinks &&
        !liesBeside(candidate.path, candidate.level === '' ? artifact : dirname(artifact))
      )
        return { ...candidate, text: undefined, isUnfollowed: true };
      const bytes = stats.isFile() && stats.size <= maxBytes ? readFileSync(candidate.path) : undefined;
      return { ...candidate, text: bytes && decodeText(bytes) };
    } catch (error) {
      if (!isSystemError(error)) throw error;
      if (!isSystemError(error, 'ENOENT', 'ENAMETOOLONG', 'ENOTDIR'))
        return { ...candidate, text: undefined };
    }
  }
  return undefined;
}
