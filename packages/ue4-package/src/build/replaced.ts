import { join } from 'node:path';
import type { ReplacedFolder } from '@carla/build-runner';
import type { Facts } from '../facts/gather.js';
import { outputName, predictedTag } from './artifacts.js';
import type { Request } from './request.js';

// Package.sh adds to an asset package's staging, and deletes only these from it.
const DELETED_FROM_ASSET_STAGING = /^CarlaUE4\/(?:Metadata|Plugins)\//;

/** The staged trees in `Dist/` that Package.sh, or the `clean` option, deletes or writes into. */
export function replacedFolders(facts: Facts, request: Request): ReplacedFolder[] {
  const { buildsRelease, config, assetPackages, targetArchive, clean, cleanIntermediate } = request;
  const tag = predictedTag(facts);
  const inDist = (name: string, version = tag): string =>
    join(facts.layout.dist, outputName(name, version, request));
  // CARLA's scripts can edit a tracked file before they take the tag, and then wipe the tree of that name.
  const releases = buildsRelease
    ? [tag, `${tag}-dirty`].map((version) => inDist(`CARLA_${config}`, version))
    : [];
  const spares = (path: string): boolean =>
    !clean && !cleanIntermediate && !DELETED_FROM_ASSET_STAGING.test(path);
  const staged = new Set([...assetPackages, ...(targetArchive === undefined ? [] : [targetArchive])]);
  return [
    ...releases.map((folder) => ({ folder })),
    ...[...staged].map((name) => ({ folder: inDist(name), spares })),
  ];
}
