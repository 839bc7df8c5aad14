import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { isSystemError } from '@carla/report';
import { textDecoderFor } from '@carla/rules';
import { MiB } from '../io/limits.js';

/** The `.sha256` beside an archive. */
export interface ChecksumFile {
  path: string;
  /** Undefined when it cannot be read, or holds no one hash for this archive. */
  expected: string | undefined;
}

/** Undefined when there is none. */
export async function readChecksumFile(archive: string): Promise<ChecksumFile | undefined> {
  const path = `${archive}.sha256`;
  try {
    const stats = await stat(path);
    const bytes = stats.isFile() && stats.size <= MiB ? await readFile(path) : Buffer.alloc(0);
    return { path, expected: hashFor(basename(archive), textDecoderFor(bytes).decode(bytes)) };
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return isSystemError(error, 'ENOENT', 'ENAMETOOLONG', 'ENOTDIR')
      ? undefined
      : { path, expected: undefined };
  }
}

/** Takes the forms of `sha256sum`, BSD and PowerShell. A lone hash counts under any name, as archives get renamed. */
export function hashFor(name: string, text: string): string | undefined {
  const lines = text.split(/[\r\n]/).flatMap((line) => {
    const hash = /\b[0-9a-f]{64}\b/i.exec(line)?.[0];
    return hash === undefined ? [] : { hash: hash.toLowerCase(), line };
  });
  const namesIt = (line: string): boolean =>
    [' ', '*', '/', '\\'].some((lead) => line.trimEnd().endsWith(lead + name)) || line.includes(`(${name})`);
  return (lines.length === 1 ? lines[0] : lines.find(({ line }) => namesIt(line)))?.hash;
}
