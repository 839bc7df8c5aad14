import { briefList, isContainerFile } from '@carla/kit';
import { option, skip, unproven, type Finding } from '@carla/report';
import { ALL_ENGINE_LINES, isRuntimeFile } from '@carla/rules';
import type { Store, UnfollowedLink } from '../storage/store.js';
import { isInUse, relativeToPackage, type Layout } from './layout.js';

export const FOLLOW_FIX = `If you trust where it leads, give ${option('followLinks')}. Otherwise put the real file or folder in its place.`;

const MOST_NAMED = 10;
const SERVER_ENTRIES = new Set([
  '',
  'Engine',
  'BaseRelease',
  ...ALL_ENGINE_LINES.flatMap(({ project, levels, launchers }) => [
    project,
    ...Object.values(levels),
    ...Object.values(launchers),
  ]),
]);
const VERSION_OR_WHEEL = /^VERSION$|^PythonAPI\/(?:carla\/(?:dist\/(?:[^/]+\.whl)?)?)?$/i;

/** Decides which of a folder's unfollowed links hide something that the checks need, and adds the findings. */
export function judgeLinks(store: Store, layout: Layout): void {
  for (const link of relativeToPackage(store.unfollowed, layout))
    link.isNeeded = isInUse(link, layout) && isNeeded(link.path, layout);
  const needed = store.unfollowed.filter((link) => link.isNeeded);
  const others = store.unfollowed.filter((link) => !link.isNeeded).map(nameOfLink);
  store.findings.push(...needed.slice(0, MOST_NAMED).map((link) => notFollowed(nameOfLink(link))));
  if (others.length > 0) {
    const message = `No check needs these links, which leave the package and were not followed: ${briefList(others)}`;
    store.findings.push(skip('archive', message, others[0]));
  }
}

/** The finding for a needed file or folder behind a link. */
export function notFollowed(path: string, id: Parameters<typeof unproven>[0] = 'archive'): Finding {
  const message = `${path} is a symbolic link that leaves the package, and was not followed`;
  return unproven(id, message, FOLLOW_FIX, path);
}

export function nameOfLink({ storedPath }: UnfollowedLink): string {
  return storedPath.replace(/\/$/, '');
}

/** Whether a link hides only the version file or the wheel. The server runs without both. */
export function hidesOnlyVersion(path: string): boolean {
  return VERSION_OR_WHEEL.test(path);
}

function isNeeded(path: string, { kind }: Layout): boolean {
  if (kind === 'content-pack') return true;
  if (kind === 'container') return isContainerFile(path);
  return hidesOnlyVersion(path) || (SERVER_ENTRIES.has(path.split('/', 1)[0] ?? '') && !isRuntimeFile(path));
}
