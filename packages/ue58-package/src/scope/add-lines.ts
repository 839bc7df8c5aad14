import { posix } from 'node:path';
import { PACKAGING_SECTION } from '@carla/env-probe';
import { decodeText } from '@carla/kit';
import { stagingLine } from '@carla/rules';
import type { Scope } from './effective-scope.js';

const HEADER = /^(?:\xEF\xBB\xBF)?\s*\[([^\]]*)\]/;

/** The ini lines that would stage all that the scope lacks. */
export function missingLines({
  maps,
  unstagedProfiles,
  stagedFolders,
}: Pick<Scope, 'maps' | 'unstagedProfiles' | 'stagedFolders'>): string[] {
  const folders = [
    ...maps.flatMap((map) => map.unstagedFolders),
    ...unstagedProfiles.map((file) => posix.dirname(file)),
  ];
  return [...new Set(folders)].flatMap((folder) => [
    // Unreal takes a line that differs only in letter case for a repeat, so the wrong one has to go first.
    ...stagedFolders
      .filter((staged) => staged.toLowerCase() === folder.toLowerCase())
      .map((staged) => `-${stagingLine(staged).slice(1)}`),
    stagingLine(folder),
  ]);
}

/**
 * Adds lines at the end of an ini file's packaging section, where no earlier `!` or `-` line can undo them.
 * Every other byte stays, and the new lines end as the file's do.
 */
export function addPackagingLines(ini: Buffer, lines: readonly string[]): Buffer {
  const mark = ini.toString('hex', 0, 2);
  if (mark === 'fffe' || mark === 'feff') {
    // A UTF-16 file is edited as UTF-8, and written back in its own byte order.
    const edited = addPackagingLines(Buffer.from(decodeText(ini)), lines).toString();
    const bytes = Buffer.from(`\uFEFF${edited}`, 'utf16le');
    return mark === 'feff' ? bytes.swap16() : bytes;
  }

  // Latin-1 maps each byte to one character, so offsets in the text are offsets in the file.
  const text = ini.toString('latin1');
  const newline = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  let inSection = false;
  let sectionEnd: number | undefined;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    const header = HEADER.exec(line)?.[1];
    if (header !== undefined) inSection = header.trim().toLowerCase() === PACKAGING_SECTION.toLowerCase();
    if (inSection && !/^\s*([;#]|$)/.test(line)) sectionEnd = index + line.length;
  }

  const addition =
    sectionEnd === undefined
      ? ['', `[${PACKAGING_SECTION}]`, ...lines, ''].join(newline)
      : ['', ...lines].join(newline);
  const at = sectionEnd ?? ini.length;
  return Buffer.concat([ini.subarray(0, at), Buffer.from(addition), ini.subarray(at)]);
}
