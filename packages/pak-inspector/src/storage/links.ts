import { firstWhere } from '@carla/kit';
import { warn, type Finding } from '@carla/report';
import { withinLimit } from '../io/limits.js';
import { PathLimits } from '../io/path-limits.js';
import type { StoredFile } from './store.js';

// A few links to a folder are ordinary. Thousands of links to thousands of files would list millions.
const ORDINARY_COPIES = 4;

export function loopingLink(path: string): Finding {
  return warn(
    'archive',
    `${path} is a symbolic link that loops, and was not followed`,
    'Remove the link.',
    path,
  );
}

export function misnamed(path: string): Finding {
  return warn('archive', `${path} was passed over: its name is not UTF-8`, 'Rename it.', path);
}

/**
 * The files that are seen through links to the store's own folders. They share their originals' positions.
 * A link is not followed from within another, which rules out loops.
 *
 * @param links each link's path, and that of the folder which it leads to
 */
export function filesBehindLinks<File extends Pick<StoredFile, 'path' | 'storedPath'>>(
  files: Iterable<File>,
  links: readonly [string, string][],
): File[] {
  if (links.length === 0) return [];
  const sorted = [...files].sort((a, b) => (a.path < b.path ? -1 : 1));
  const seen: File[] = [];
  const pathLimits = new PathLimits();
  for (const [link, folder] of links) {
    const first = firstWhere(sorted, ({ path }) => path >= `${folder}/`);
    for (let number = first, file; (file = sorted[number])?.path.startsWith(`${folder}/`); number++) {
      const path = link + file.path.slice(folder.length);
      pathLimits.check(path);
      withinLimit(sorted.length + seen.push({ ...file, path, storedPath: path }), 'entries');
      withinLimit(seen.length - ORDINARY_COPIES * sorted.length, 'extra files seen through links');
    }
  }
  return seen;
}
