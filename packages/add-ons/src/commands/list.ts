import type { ReadOptions } from '@carla/pak-inspector';
import { notFollowed } from '@carla/pak-inspector/add-on';
import { createReport, warn, withTypedErrors, type AddOnsReport, type VerdictOptions } from '@carla/report';
import { readInstalled, summarize } from '../record/installed.js';
import { findRelease } from '../release/find.js';

/** Lists the add-ons of an extracted release, content packs that something else installed included. */
export function listAddOns(
  release: string,
  options: VerdictOptions & Pick<ReadOptions, 'followLinks'> = {},
): Promise<AddOnsReport> {
  return withTypedErrors(undefined, () => Promise.resolve(list(release, options)));
}

function list(path: string, options: VerdictOptions & Pick<ReadOptions, 'followLinks'>): AddOnsReport {
  const release = findRelease(path);
  if ('status' in release) return { ...createReport([release], options), addons: [] };
  const { addons, packs } = readInstalled(release.root, options);
  const unread = packs.flatMap(({ folder, isUnfollowed }) =>
    isUnfollowed ? notFollowed(folder, 'content-pack') : [],
  );
  const faults = packs.flatMap(({ name, fault, folder }) =>
    fault === undefined
      ? []
      : warn(
          'content-pack',
          `Pack ${name}: its manifest cannot be read: ${fault}`,
          'Import it again, or delete its folder.',
          folder,
        ),
  );
  const notes =
    addons.length === 0 && release.line.addOn === 'asset-package'
      ? ['An asset package shows only if its import was recorded, which ImportAssets.sh does not do.']
      : [];
  return {
    ...createReport([...release.checkFinished(), ...faults, ...unread], options, notes),
    addons: addons.map(summarize).sort((a, b) => a.name.localeCompare(b.name, 'en')),
  };
}
