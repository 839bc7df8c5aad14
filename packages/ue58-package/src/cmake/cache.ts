import { join } from 'node:path';
import { readText } from '@carla/kit';

/** The entries of a `CMakeCache.txt`, whatever their types. */
export type CmakeCache = ReadonlyMap<string, string>;

/** Reads the cache of a build folder; undefined when it was never configured. */
export function readCmakeCache(buildFolder: string): CmakeCache | undefined {
  const text = readText(join(buildFolder, 'CMakeCache.txt'));
  return text === undefined ? undefined : parseCmakeCache(text);
}

export function parseCmakeCache(text: string): CmakeCache {
  const entries = text.split(/\r\n?|\n/).flatMap((line): [string, string][] => {
    const [, name, value = ''] = /^([^#/:=][^:=]*)(?::[^=]*)?=(.*)$/s.exec(line.trim()) ?? [];
    // CMake quotes a value only to keep the spaces at its ends.
    return name === undefined ? [] : [[name.trim(), value.trim().replace(/^'(.*)'$/s, '$1')]];
  });
  return new Map(entries);
}

/** Whether CMake takes a value for true. The cache keeps a boolean as the user typed it. */
export function isCmakeTrue(value: string | undefined): boolean {
  return value !== undefined && !/^(|0|off|no|false|n|ignore|(.*-)?notfound)$/i.test(value);
}
