import { win32 } from 'node:path';
import { Refusal } from '@carla/kit';
import type { Environment } from '../environment.js';
import { systemProgram } from './programs.js';

/** What Node's `spawn` takes. */
export interface Launch {
  file: string;
  args: readonly string[];
  windowsVerbatimArguments: boolean;
}

// No quoting protects these from cmd.exe, because a batch file expands its arguments again.
const NEVER_TEXT = /["%!^\r\n]/;

/** How to start a program. Node starts no batch file, and cmd.exe does not read Node's quoting. */
export function launchOf(path: string, args: readonly string[], env: Environment): Launch {
  const throughCmd = (line: string): Launch => ({
    file: systemProgram('cmd.exe', env),
    args: ['/d', '/s', '/c', `"${line}"`],
    windowsVerbatimArguments: true,
  });
  if (/\.(?:bat|cmd)$/i.test(path)) return throughCmd(batchWords([path, ...args]));
  const [flag, line, ...more] = args;
  const isShell = win32.basename(path).toLowerCase() === 'cmd.exe' && flag === '/c' && more.length === 0;
  return isShell ? throughCmd(line ?? '') : { file: path, args, windowsVerbatimArguments: false };
}

/** Words joined so that a batch file gets each as text. Throws for a word with which that cannot be done. */
export function batchWords(words: readonly string[]): string {
  const unsafe = words.find((word) => NEVER_TEXT.test(word));
  if (unsafe !== undefined) {
    const message = `${JSON.stringify(unsafe)} cannot be given to a batch file: cmd.exe would not take it as text.`;
    throw new Refusal(
      'unknown-input',
      message,
      'Leave out quotes, line breaks and the characters %, ! and ^.',
    );
  }
  // A backslash before the closing quote would escape it for the program that the batch file starts.
  return words
    .map((word) => (/^[\w+:./\\-]+$/.test(word) ? word : `"${word.replace(/\\+$/, '$&$&')}"`))
    .join(' ');
}
