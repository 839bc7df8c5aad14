import { randomUUID } from 'node:crypto';
import { lstatSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nearestExisting, unlessRefused } from '@carla/kit';
import { IS_WINDOWS } from '../platform.js';

/** Which names a file system can hold. */
export interface NameRules {
  isWindows: boolean;
  /** Whether names that differ only in letter case are one file. It is asked only when two such names turn up. */
  foldsCase: () => boolean;
}

/** A path that a file system cannot hold. */
export interface UnfitName {
  path: string;
  /** The rest of a sentence that starts with the path. */
  problem: string;
}

const DEVICE = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[1-9¹²³]) *(?:\.|$)/i;
// eslint-disable-next-line no-control-regex
const FORBIDDEN = /[<>"\\|?*\x00-\x1f]/;

/** The rules of the file system on which a folder lies, or will lie once it is made. */
export function nameRulesAt(folder: string): NameRules {
  let answer: boolean | undefined;
  return { isWindows: IS_WINDOWS, foldsCase: () => (answer ??= foldsCase(nearestExisting(folder))) };
}

/**
 * The paths that cannot be written as they are spelt. Two folders that differ only in case may merge, because no
 * file is lost by that.
 *
 * @param paths relative, with `/` between names. A folder's path ends in `/`.
 * @param present the paths of files that are there already, and that these must not be mistaken for
 */
export function findUnfitNames(
  paths: readonly string[],
  rules: NameRules,
  present: Iterable<string> = [],
): UnfitName[] {
  const twins = findCaseTwins(paths, present);
  return paths.flatMap((path) => {
    const twin = twins.get(path);
    const problem =
      (rules.isWindows ? path.split('/').map(windowsProblem).find(Boolean) : undefined) ??
      (twin !== undefined && rules.foldsCase()
        ? `differs from ${twin} only in letter case, which this file system ignores`
        : undefined);
    return problem === undefined ? [] : { path, problem };
  });
}

function windowsProblem(name: string): string | undefined {
  if (name.includes(':')) return 'has a colon, which on Windows names a hidden stream of another file';
  const character = FORBIDDEN.exec(name)?.[0];
  if (character !== undefined) return `has the character ${JSON.stringify(character)}, which Windows forbids`;
  if (/[. ]$/.test(name)) return 'has a name that ends in a dot or a space, which Windows drops';
  return DEVICE.test(name) ? `has the name ${name}, which Windows reserves for a device` : undefined;
}

/** Maps each file to a folder, or an earlier file, whose path differs from its own only in letter case. */
function findCaseTwins(paths: readonly string[], present: Iterable<string>): Map<string, string> {
  const known = new Set(present);
  const spellings = new Map([...known].map((path) => [path.toLowerCase(), path]));
  for (const path of paths) {
    // Going up stops at the first folder that was seen before, which keeps deep trees cheap.
    for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
      const folder = path.slice(0, end);
      if (spellings.has(folder.toLowerCase())) break;
      spellings.set(folder.toLowerCase(), folder);
    }
  }
  const twins = new Map<string, string>();
  for (const path of paths.filter((path) => !path.endsWith('/'))) {
    const other = spellings.get(path.toLowerCase());
    if (other === undefined) spellings.set(path.toLowerCase(), path);
    else if (other !== path && !known.has(path)) twins.set(path, other);
  }
  return twins;
}

/** Looks for an entry under another spelling. Only a folder that has no suitable entry gets a short-lived file. */
function foldsCase(folder: string): boolean {
  const has = (name: string): boolean =>
    lstatSync(join(folder, name), { throwIfNoEntry: false }) !== undefined;
  const names = new Set(unlessRefused(() => readdirSync(folder)));
  const unlisted = [...names].map(swapCase).find((name) => !names.has(name));
  if (unlisted !== undefined) return has(unlisted);

  const probe = `.case-${randomUUID()}`;
  const answer = unlessRefused(() => {
    writeFileSync(join(folder, probe), '', { flag: 'wx' });
    const isFound = has(swapCase(probe));
    rmSync(join(folder, probe));
    return isFound;
  });
  return answer ?? IS_WINDOWS;
}

function swapCase(name: string): string {
  return name.replace(/[a-z]/gi, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));
}
