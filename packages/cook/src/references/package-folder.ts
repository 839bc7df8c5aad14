import type { Place } from '@carla/kit';
import { visibleEntries } from './visible-entries.js';

/** A `.uasset` or `.umap` on disk. Its paths are computed on demand, which saves memory in a long walk. */
export class AssetFile {
  /** Another file that has the same package path but for letter case or its ending. */
  twin: string | undefined;

  constructor(
    readonly folder: PackageFolder,
    private readonly place: Place,
    private readonly name: string,
  ) {}

  /** Its package path, as the disk spells it. */
  get path(): string {
    return `${this.folder.path}/${stemOf(this.name)}`;
  }

  get file(): string {
    return `${this.place.path}/${this.name}`;
  }
}

/** Where World Partition keeps a file for each actor, and for each of their folders in the editor. */
export const EXTERNAL_FOLDERS: readonly string[] = ['__ExternalActors__', '__ExternalObjects__'];

const ASSET = /\.u(asset|map)$/i;

/**
 * A folder of package paths, listed when first asked. Unreal ignores letter case and lets mounts overlap, so
 * it can merge several folders on disk. Names are looked up in lower case.
 */
export class PackageFolder {
  readonly #places: Place[] = [];
  #listing: { assets: Map<string, AssetFile>; folders: Map<string, PackageFolder> } | undefined;

  /** @param isOwn whether it belongs to the project, and not to the engine */
  constructor(
    readonly path: string,
    readonly isOwn: boolean,
  ) {}

  get assets(): ReadonlyMap<string, AssetFile> {
    return this.#list().assets;
  }

  get folders(): ReadonlyMap<string, PackageFolder> {
    return this.#list().folders;
  }

  /** Merges a folder on disk into this one. Call it before this folder is listed. */
  add(place: Place): this {
    this.#places.push(place);
    return this;
  }

  /** Merges a folder on disk into the sub-folder of the same name. */
  addBelow(place: Place): void {
    const { folders } = this.#list();
    const key = place.name.toLowerCase();
    folders.set(
      key,
      (folders.get(key) ?? new PackageFolder(`${this.path}/${place.name}`, this.isOwn)).add(place),
    );
  }

  /** Removes a sub-folder, and returns the folders on disk that it merged. */
  detach(name: string): Place[] {
    const { folders } = this.#list();
    const folder = folders.get(name.toLowerCase());
    folders.delete(name.toLowerCase());
    return folder ? folder.#places : [];
  }

  /** This folder and all below it, each listed only when the iteration reaches it. */
  *tree(): Generator<PackageFolder> {
    const pending: PackageFolder[] = [this];
    for (const folder of pending) {
      yield folder;
      for (const below of folder.folders.values()) pending.push(below);
    }
  }

  #list(): { assets: Map<string, AssetFile>; folders: Map<string, PackageFolder> } {
    if (this.#listing) return this.#listing;
    const assets = new Map<string, AssetFile>();
    this.#listing = { assets, folders: new Map() };
    for (const place of this.#places) {
      const { files, folders } = visibleEntries(place);
      for (const folder of folders) this.addBelow(folder);
      for (const name of files) {
        if (!ASSET.test(name)) continue;
        const asset = new AssetFile(this, place, name);
        const key = stemOf(name).toLowerCase();
        const first = assets.get(key);
        if (first) first.twin = asset.file;
        else assets.set(key, asset);
      }
    }
    return this.#listing;
  }
}

function stemOf(name: string): string {
  return name.slice(0, name.lastIndexOf('.'));
}
