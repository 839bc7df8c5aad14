import { join } from 'node:path';
import type { Engine } from '@carla/env-probe';
import { placeAt } from '@carla/kit';
import { readCoreRedirects, type CoreRedirects } from './core-redirects.js';
import { EXTERNAL_FOLDERS, PackageFolder, type AssetFile } from './package-folder.js';
import { findPlugins } from './plugins.js';

/** Where a cook takes its assets from. */
export interface ContentSource {
  /** The folder of the `.uproject`. */
  project: string;
  /** Without one, references into the engine's content are not checked, nor is an asset's age. */
  engine?: Pick<Engine, 'path' | 'version'>;
  /** The content packs of `Plugins/Packs` that this cook sees. */
  packs?: readonly string[];
  /** False for a checkout that does not mount `Content/<folder>/__ExternalActors__`. */
  mountsExternalActors?: boolean;
}

const EXTERNAL_PACKAGE = /^(\/[^/]+)\/__External(?:Actors|Objects)__(\/.+)(?:\/[^/]+){3}$/i;

/** The map that an external actor or object belongs to. */
export function mapOfExternal(path: string): string | undefined {
  const [, root = '', map] = EXTERNAL_PACKAGE.exec(path) ?? [];
  return map === undefined ? undefined : root + map;
}

/** `/Game` of `/Game/Carla/Maps`. */
export function rootOf(path: string): string {
  const end = path.indexOf('/', 1);
  return end < 0 ? path : path.slice(0, end);
}

/** Resolves package paths to files, as the editor does. */
export class Mounts {
  readonly redirects: CoreRedirects;
  /** `/Game` and the project's plug-ins. */
  readonly own: PackageFolder[] = [];
  readonly #roots = new Map<string, PackageFolder>();
  readonly #folders = new Map<string, PackageFolder | undefined>();

  constructor({ project, engine, packs, mountsExternalActors = true }: ContentSource) {
    const engineFolder = engine && join(engine.path, 'Engine');
    const ownPlugins = findPlugins(project, packs);
    const enginePlugins = engineFolder === undefined ? [] : findPlugins(engineFolder);
    this.redirects = readCoreRedirects(project, engineFolder, [...enginePlugins, ...ownPlugins]);

    const game = this.#mount('Game', project, true);
    if (game && mountsExternalActors) mountExternalFolders(game);
    for (const { name, folder } of ownPlugins) this.#mount(name, folder, true);
    this.own.push(...this.#roots.values());
    if (engineFolder !== undefined) this.#mount('Engine', engineFolder, false);
    for (const { name, folder } of enginePlugins) this.#mount(name, folder, false);
  }

  /** Whether the path's root is mounted. If it is not, we cannot tell whether the asset exists. */
  sees(path: string): boolean {
    return this.#roots.has(rootOf(path).toLowerCase());
  }

  find(path: string): AssetFile | undefined {
    const key = path.toLowerCase();
    const slash = key.lastIndexOf('/');
    return this.#folder(key.slice(0, slash))?.assets.get(key.slice(slash + 1));
  }

  folder(path: string): PackageFolder | undefined {
    return this.#folder(path.toLowerCase());
  }

  /** A map's actors lie exactly two folders down, which leaves out those of a map nested in its folder. */
  externalPackagesOf(map: string): string[] {
    const root = rootOf(map);
    return EXTERNAL_FOLDERS.flatMap((name) => this.folder(`${root}/${name}${map.slice(root.length)}`) ?? [])
      .flatMap((folder) => [...folder.folders.values()])
      .flatMap((folder) => [...folder.folders.values()])
      .flatMap((folder) => Array.from(folder.assets.values(), ({ path }) => path));
  }

  /** The first to claim a name keeps it, so a project's plug-in hides the engine's. */
  #mount(name: string, owner: string, isOwn: boolean): PackageFolder | undefined {
    const key = `/${name.toLowerCase()}`;
    const content = this.#roots.has(key) ? undefined : placeAt(join(owner, 'Content'));
    if (content) this.#roots.set(key, new PackageFolder(`/${name}`, isOwn).add(content));
    return this.#roots.get(key);
  }

  #folder(key: string): PackageFolder | undefined {
    const known = this.#folders.get(key);
    if (known !== undefined || this.#folders.has(key)) return known;
    const slash = key.lastIndexOf('/');
    const folder =
      slash <= 0
        ? this.#roots.get(key)
        : this.#folder(key.slice(0, slash))?.folders.get(key.slice(slash + 1));
    this.#folders.set(key, folder);
    return folder;
  }
}

/** CARLA keeps its actors in `Content/Carla/__ExternalActors__`, and mounts that where the engine looks. */
function mountExternalFolders(game: PackageFolder): void {
  const tops = [...game.folders.values()].filter(({ path }) => !path.startsWith('/Game/__'));
  for (const place of tops.flatMap((top) => EXTERNAL_FOLDERS.flatMap((name) => top.detach(name)))) {
    game.addBelow(place);
  }
}
