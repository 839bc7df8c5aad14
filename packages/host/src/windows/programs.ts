import { extname, join, win32 } from 'node:path';
import { isFile } from '@carla/kit';
import { variableOf, type Environment } from '../environment.js';

const ENDINGS = ['.com', '.exe', '.bat', '.cmd'];

/** Where a program is on `PATH`. Windows would try the working folder first, which may be a downloaded package. */
export function findWindowsProgram(name: string, env: Environment): string | undefined {
  const onPath = (variableOf(env, 'PATH') ?? '').replaceAll('"', '').split(';').filter(Boolean);
  const paths = win32.basename(name) === name ? onPath.map((folder) => join(folder, name)) : [name];
  const endings = ENDINGS.includes(extname(name).toLowerCase()) ? [''] : ENDINGS;
  return paths.flatMap((path) => endings.map((ending) => path + ending)).find(isFile);
}

/** The path of one of Windows' own programs, such as `cmd.exe`. */
export function systemProgram(name: string, env: Environment): string {
  return win32.join(variableOf(env, 'SystemRoot') ?? 'C:\\Windows', 'System32', name);
}
