import { PACKAGING_SECTION } from '@carla/env-probe';

const HEADER = /^(?:\xEF\xBB\xBF)?\s*\[([^\]]*)\]/;

/**
 * Adds lines at the end of an ini file's packaging section, where no earlier `!` or `-` line can undo them.
 * Every other byte stays, and the new lines end as the file's do.
 */
export function addPackagingLines(ini: Buffer, lines: readonly string[]): Buffer {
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
