import { join } from 'node:path';
import { isContainerFile, isFile, listFolder } from '@carla/kit';
import { describeRelease } from '@carla/pak-inspector';
import { PackagingError, type ErrorCode } from '@carla/report';
import { canSwitchMaps, PACK_MANIFEST, PACKS_FOLDER } from '@carla/rules';
import type { Settings } from '../options.js';
import type { Release } from './locate.js';

const UNREADABLE = new Set<ErrorCode>(['encrypted', 'unsupported', 'damaged', 'limit-exceeded']);

/** The maps of a release, those of imports and content packs included, as package paths. */
export interface MapList {
  cooked: readonly string[];
  playable: readonly string[];
  /** Why there may be more. */
  unreadable: string | undefined;
  /** Whether the server can switch to a nested map. */
  reachesNested: boolean;
}

export async function listMaps(release: Release, { aesKey, decoder, signal }: Settings): Promise<MapList> {
  const { folder, platformFolder, line } = release;
  const reachesNested = canSwitchMaps({
    hasContainers:
      line.usesContainers &&
      listFolder(join(platformFolder, line.project, 'Content/Paks')).some(isContainerFile),
    hasBaseRelease: isFile(join(platformFolder, 'BaseRelease')),
  });
  // The server that we start follows links, so its maps may lie behind them.
  const found = await unlessUnreadable(
    describeRelease(folder, { aesKey, decoder, signal, followLinks: true }),
  );
  if (found instanceof PackagingError)
    return { cooked: [], playable: [], unreadable: found.message, reachesNested };
  const unreadable = found.isComplete ? undefined : 'A container could not be listed.';
  return { cooked: found.cookedMaps, playable: found.playableMaps, unreadable, reachesNested };
}

/** The folders of the content packs that the server will try to mount. */
export function installedPacks({ platformFolder }: Release): string[] {
  const parent = join(platformFolder, PACKS_FOLDER);
  return listFolder(parent)
    .map((name) => join(parent, name))
    .filter((folder) => isFile(join(folder, PACK_MANIFEST)))
    .sort();
}

/** What was read, or why it could not be. The server has its own key and decoder, so it is still worth booting. */
export function unlessUnreadable<T extends object>(reading: Promise<T>): Promise<T | PackagingError> {
  return reading.catch((error: unknown) => {
    if (error instanceof PackagingError && UNREADABLE.has(error.code)) return error;
    throw error;
  });
}
