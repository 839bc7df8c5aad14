import { join } from 'node:path';
import { isFolder, listFolder } from '@carla/env-probe/internal';
import { layoutOf } from './layout.js';

/** The archives and staged releases in a UE4 checkout's `Dist/`. */
export function listUe4Packages(root: string): string[] {
  const { dist } = layoutOf(root);
  return listFolder(dist)
    .map((name) => join(dist, name))
    .filter(
      (path) =>
        path.endsWith('.tar.gz') || isFolder(join(path, 'LinuxNoEditor')) || isFolder(join(path, 'CarlaUE4')),
    );
}
