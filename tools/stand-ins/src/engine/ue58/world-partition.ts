import type { Asset, Project } from '../project.js';

const ACTORS = '/Game/Carla/__ExternalActors__';
const DUPLICATE_WARNINGS = 78;

/** The actor packages of these maps. Without CARLA's mount the editor sees none. */
export function externalActors(project: Project, maps: string[]): string[] {
  if (!hasMount(project)) return [];
  return maps
    .filter((map) => project.asset(map) !== undefined)
    .flatMap((map) => project.packagesIn(map.replace('/Game', ACTORS)));
}

/** The harmless warnings that the mount causes in every cook. */
export function duplicateActorWarnings(project: Project): string[] {
  return Array.from(
    { length: hasMount(project) ? DUPLICATE_WARNINGS : 0 },
    (_, index) =>
      'LogAssetRegistry: Warning: Invalid duplicate copies of ExternalActor ' +
      `/Game/__ExternalActors__/Carla/Maps/Town12/Town12/3/K2/7QW${index}`,
  );
}

/** Turns each actor package into a generated cell of its map. */
export function toCells(assets: Asset[]): Asset[] {
  return assets.map((asset) => {
    if (!asset.packagePath.startsWith(ACTORS)) return asset;
    const path = asset.packagePath.slice(ACTORS.length).replace(/\/\w+\/\w+\/(\w+)$/, '/_Generated_/$1');
    return { ...asset, packagePath: `/Game${path}`, file: `Content${path}.umap` };
  });
}

function hasMount(project: Project): boolean {
  return project.read('Plugins/Carla/Source/Carla/Carla.cpp').includes('MountExternalPackageRoots');
}
