import { join } from 'node:path';
import { isFolder } from '@carla/kit';
import type { ScopedMap } from '@carla/report';
import { SETTING_OF } from '../configure/changes.js';
import type { Facts } from '../facts/gather.js';

/**
 * From CARLA 1.0 on, a World Partition map has its navigation mesh cooked into it and needs no file. `inspect` knows
 * such a release by its base release name and such a map by its cells, so this goes by what those come from.
 */
export function withCookedNavigation(map: ScopedMap, { content, sources }: Facts): ScopedMap {
  if (SETTING_OF.baseRelease in sources.inertSettings) return map;
  const inContent = map.path.replace(/^\/Game\//, '');
  const [top = ''] = inContent.split('/');
  const isPartitioned = ['', top].some((folder) =>
    isFolder(join(content.folder, folder, '__ExternalActors__', inContent)),
  );
  return isPartitioned ? { ...map, navigation: 'staged' } : map;
}
