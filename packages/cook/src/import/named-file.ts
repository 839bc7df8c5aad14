import { basename, dirname, extname, resolve } from 'node:path';
import { briefList, isFile, listFolder } from '@carla/kit';
import type { Finding } from '@carla/report';
import { findingsOn } from './findings.js';

/** A file that a JSON names, with the failure for one that is absent. */
export interface NamedFile {
  path: string;
  absence: Finding | undefined;
}

/** Looks for the file that a key of a JSON names, relative to that JSON. */
export function findNamedFile(json: string, key: string, written: string): NamedFile {
  const path = resolve(dirname(json), written);
  if (isFile(path)) return { path, absence: undefined };
  const absent = (cause: string, fix: string): NamedFile => ({
    path,
    absence: findingsOn(json).fail(`"${key}" names ${written}, which is absent${cause}`, fix),
  });
  if (isFile(resolve(dirname(json), written.replaceAll('\\', '/'))))
    return absent(' (a backslash separates no folders here)', 'Write the path with forward slashes.');

  const ending = key === 'xodr' ? '.xodr' : '.fbx';
  const others = listFolder(dirname(path)).filter((name) => extname(name).toLowerCase() === ending);
  const otherCase = others.find((name) => name.toLowerCase() === basename(path).toLowerCase());
  if (otherCase !== undefined)
    return absent(` (${otherCase} differs in letter case)`, 'Spell both the same.');
  const hint =
    others.length === 0 ? '' : ` (${briefList(others)} ${others.length === 1 ? 'is' : 'are'} there)`;
  return absent(hint, `Set "${key}" to a file that exists, by its path from the folder of the JSON.`);
}
