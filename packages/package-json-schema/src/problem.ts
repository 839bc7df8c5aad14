/** A fault at a place in the text. It becomes a finding once the file and the line are known. */
export interface Problem {
  status: 'warn' | 'fail';
  offset: number;
  message: string;
  fix: string;
}

/** What was read, if anything usable was, and the faults met on the way. */
export interface Outcome<T> {
  value?: T;
  problems: Problem[];
}

export function failAt({ offset }: { offset: number }, message: string, fix: string): Problem {
  return { status: 'fail', offset, message, fix };
}

export function warnAt({ offset }: { offset: number }, message: string, fix: string): Problem {
  return { status: 'warn', offset, message, fix };
}

/** A value from the file, quoted and short enough for a message. */
export function quote(value: string): string {
  return JSON.stringify(value.length > 200 ? `${value.slice(0, 200)}…` : value);
}
