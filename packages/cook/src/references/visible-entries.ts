import { listEntries, unlessRefused, type Place } from '@carla/kit';

/** What the engine sees in a folder. It passes over hidden folders, and finds nothing where it may not read. */
export function visibleEntries(place: Place): { files: string[]; folders: Place[] } {
  const { files = [], folders = [] } = unlessRefused(() => listEntries(place)) ?? {};
  return { files, folders: folders.filter(({ name }) => !name.startsWith('.')) };
}
