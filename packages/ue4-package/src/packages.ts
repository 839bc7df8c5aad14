import { join } from 'node:path';
import { archiveFormatOf, listFolder } from '@carla/kit';
import { findLayout, PLATFORMS } from '@carla/rules';
import { layoutOf } from './layout.js';
import { RELEASE } from './names.js';

// Package.sh puts tagged materials aside in these. The release's own files start with CARLA_.
const TAGGED_MATERIALS = new RegExp(`^${RELEASE}_|_TaggedMaterials(?:_totar)?$`);

/** The archives and staged packages in a UE4 checkout's output folder. */
export function listUe4Packages(root: string): string[] {
  const { dist, platform } = layoutOf(root);
  return listFolder(dist)
    .filter((name) => !TAGGED_MATERIALS.test(name))
    .map((name) => join(dist, name))
    .filter((path) => archiveFormatOf(path) === PLATFORMS[platform].archiveEnding || isStagedPackage(path));
}

function isStagedPackage(path: string): boolean {
  return findLayout((folder) => listFolder(join(path, folder))).line !== undefined;
}
