import type { TaskOptions } from '@carla/report';
import type { ReadOptions } from '../carla/open.js';
import * as change from '../change/inspect-change.js';
import * as addOn from '../commands/inspect-add-on.js';
import { looseFileOf, openedOf, type Member, type PackageHandle } from './handle.js';

/** Where a file's new content lies now: in an open archive, or at an absolute path on disk. */
export type NewContent = { archive: PackageHandle; member: Member } | string;

/** What each changed path of a release will hold. Null stands for a file that is removed. */
export type FileChanges = ReadonlyMap<string, NewContent | null>;

interface AddOnOptions extends TaskOptions {
  /** Other add-ons that are installed together with it. */
  beside?: readonly PackageHandle[];
  /** Folders of the release that are about to be removed, each with a trailing slash. */
  without?: readonly string[];
}

/** Judges an add-on against the release that it is about to go into. It says nothing of the release's own state. */
export function inspectAddOn(
  archive: PackageHandle,
  release: PackageHandle,
  options: AddOnOptions = {},
): Promise<addOn.AddOnInspection> {
  return addOn.inspectAddOn(openedOf(archive), openedOf(release), {
    ...options,
    beside: options.beside?.map(openedOf),
  });
}

/**
 * Judges a release as it would be after some changes, without writing anything.
 *
 * @param alsoJudged files that stay as they are, and are to be read as if they changed
 */
export function inspectChange(
  release: PackageHandle,
  changes: FileChanges,
  alsoJudged: readonly string[],
  options: ReadOptions = {},
): Promise<change.ChangeInspection> {
  const inViews = [...changes].map(([path, content]) => {
    if (content === null || typeof content === 'string') return [path, content] as const;
    return [path, { archive: openedOf(content.archive).view, member: looseFileOf(content.member) }] as const;
  });
  return change.inspectChange(
    openedOf(release),
    new Map<string, (typeof inViews)[number][1]>(inViews),
    alsoJudged,
    options,
  );
}
