import type { ReadOptions } from '../carla/open.js';
import * as change from '../change/inspect-change.js';
import type { FileChanges } from '../change/projection.js';
import { openedOf, type PackageHandle } from '../carla/handle.js';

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
  return change.inspectChange(openedOf(release), changes, alsoJudged, options);
}
