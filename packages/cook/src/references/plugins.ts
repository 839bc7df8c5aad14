import { basename, join } from 'node:path';
import { placeAt, type Place } from '@carla/kit';
import { visibleEntries } from './visible-entries.js';

/** A plug-in, whose `Content` is mounted as `/<name>`. */
export interface Plugin {
  name: string;
  folder: string;
}

/** CARLA hides the content packs in here from every cook but their own. */
const PACKS = 'Packs';
const DESCRIPTOR = '.uplugin';

/** The plug-ins at any depth below a project's or engine's `Plugins`, with only the named content packs. */
export function findPlugins(owner: string, packs: readonly string[] = []): Plugin[] {
  const search = (place: Place): Plugin[] => {
    const { files, folders } = visibleEntries(place);
    const descriptor = files.find((name) => name.endsWith(DESCRIPTOR));
    if (descriptor !== undefined) return [{ name: basename(descriptor, DESCRIPTOR), folder: place.path }];
    return folders.flatMap((folder) => {
      const hidden = place.parent === undefined && folder.name === PACKS;
      return search(folder).filter(({ name }) => !hidden || packs.includes(name));
    });
  };
  const top = placeAt(join(owner, 'Plugins'));
  return top ? search(top) : [];
}
