/** Windows exit statuses and what they mean. */
export type Statuses = ReadonlyMap<number, string>;

export const CRASH_STATUSES: Statuses = new Map([
  [0xc0000005, 'an access violation'],
  [0xc000001d, 'an illegal instruction'],
  [0xc0000094, 'a division by zero'],
  [0xc00000fd, 'a stack overflow'],
  [0xc0000374, 'a corrupted heap'],
  [0xc0000409, 'an abort after a failed internal check'],
]);

export const LIBRARY_STATUSES: Statuses = new Map([
  [0xc0000135, 'a DLL was not found'],
  [0xc0000139, 'a DLL is of the wrong version'],
  [0xc000007b, 'a DLL is damaged, or 32-bit where a 64-bit one is needed'],
]);

export const MEMORY_STATUSES: Statuses = new Map([
  [0xc0000017, 'no memory was left'],
  [0xc000012d, 'the paging file is full'],
]);

export const INTERRUPT_STATUSES: Statuses = new Map([[0xc000013a, 'Ctrl+C, or a closed console']]);

/** Matches a status as tools print it: unsigned (Python), signed (make, cmd) or in hexadecimal. */
export function statusPattern(statuses: Statuses): RegExp {
  const spellings = [...statuses.keys()].flatMap((code) => [
    `\\b${code}\\b`,
    `${code | 0}\\b`,
    `0x${code.toString(16)}\\b`,
  ]);
  return new RegExp(spellings.join('|'), 'i');
}

/** The status on a line, in words such as "Windows status 0xC0000005 (an access violation)". */
export function decodeStatus(statuses: Statuses, message: string): string {
  const code = Number(statusPattern(statuses).exec(message)?.[0]) >>> 0;
  return `Windows status 0x${code.toString(16).toUpperCase()} (${statuses.get(code) ?? 'unknown'})`;
}
