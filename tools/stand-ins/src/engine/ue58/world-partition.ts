import type { Asset } from '../asset.js';
import type { Project } from '../project.js';

const ACTOR = /^(\/[^/]+)(?:\/Carla)?\/__ExternalActors__(\/.+)\/\w+\/\w+\/(\w+)$/;
const DUPLICATE_WARNINGS = 78;

/** The actor packages of these maps. Without CARLA's mount the editor sees none of those in `Content/Carla`. */
export function externalActors(project: Project, maps: string[]): string[] {
  const folders = ['', ...(hasMount(project) ? ['/Carla'] : [])].map((top) => `$&${top}/__ExternalActors__`);
  return maps
    .filter((map) => project.asset(map) !== undefined)
    .flatMap((map) => folders.flatMap((folder) => project.packagesIn(map.replace(/^\/[^/]+/, folder))));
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
    const [, root = '', map, name = ''] = ACTOR.exec(asset.packagePath) ?? [];
    if (map === undefined) return asset;
    const cell = `${map}/_Generated_/${name}`;
    return {
      ...asset,
      packagePath: root + cell,
      file: asset.file.replace(/(?<=\bContent)\/.*/, `${cell}.umap`),
      className: 'World',
      imports: asset.imports.filter((path) => path !== root + map),
    };
  });
}

function hasMount(project: Project): boolean {
  return project.read('Plugins/Carla/Source/Carla/Carla.cpp').includes('MountExternalPackageRoots');
}
