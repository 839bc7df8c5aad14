import type { Offer, Outcome, Stack } from './stack.js';

// A cook splits an asset into a header, its exports and its bulk data. Files of two cooks do not fit together.
export const ASSET_PART = /\.(?:uasset|umap|uexp|(?:m\.)?ubulk|uptnl)$/i;

/** Puts the files of each asset into one group. Any other file is a group by itself. */
export function groupByAsset<File extends { path: string }>(files: Iterable<File>): File[][] {
  const groups = new Map<string, File[]>();
  for (const file of files) {
    const key = ASSET_PART.test(file.path) ? file.path.replace(ASSET_PART, '/').toLowerCase() : file.path;
    groups.set(key, [...(groups.get(key) ?? []), file]);
  }
  return [...groups.values()];
}

/** Words a path for a message about an edit. For an asset, the edited file may be another of its files. */
export function withItsAsset(path: string): string {
  return ASSET_PART.test(path) ? `${path}, or another file of its asset,` : path;
}

/** A file that an add-on brings, with the stack that it is to join. */
export interface Part extends Offer {
  path: string;
  stack: Stack;
}

/** Adds one group of an add-on's files. Either all of them go in place, or the release keeps all of its own. */
export function joinGroup(owner: string, parts: readonly Part[], force: boolean): Map<string, Outcome> {
  const each = (join: (part: Part) => Outcome): Map<string, Outcome> =>
    new Map(parts.map((part) => [part.path, join(part)]));
  if (!parts.some(({ path }) => ASSET_PART.test(path)))
    return each((part) => part.stack.join(owner, part, force));
  if (force || !parts.some((part) => part.stack.resists(part)))
    return each((part) => part.stack.join(owner, part, true));

  // A newer version of the asset stays in place. If only other add-ons supply it, this version is saved, and is
  // installed when they are removed. Otherwise this version is not needed.
  const waits = parts.every(({ stack }) => stack.isOnlyOfOthers(owner));
  return each((part) => (waits ? part.stack.joinLowest(owner, part) : part.stack.compare(part)));
}
