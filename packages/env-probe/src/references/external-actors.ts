import type { AssetHeader, ImportedObject } from '@carla/unreal-assets';
import { AssetReader } from './asset-reader.js';
import { mapOfExternal, type Mounts } from './mounts.js';
import type { AssetFile } from './package-folder.js';

/** The objects that a map's external actors import from it, and that it does not hold. */
export interface LostObjects {
  map: AssetFile;
  actors: AssetFile[];
  /** Their paths within the map. */
  objects: Set<string>;
  first: ImportedObject;
}

/** Checks external actors against the objects of their maps. */
export class ExternalActors {
  readonly lost: Map<AssetFile, LostObjects> = new Map();
  readonly #mounts: Mounts;
  readonly #reader = new AssetReader({});
  /** Undefined for a map that cannot be read, which is a finding of its own. */
  readonly #held = new Map<AssetFile, Set<string> | undefined>();

  constructor(mounts: Mounts) {
    this.#mounts = mounts;
  }

  /** Does nothing for an asset that is not external. */
  check(actor: AssetFile, header: AssetHeader): void {
    const mapPath = mapOfExternal(actor.path);
    const map = mapPath === undefined ? undefined : this.#mounts.find(mapPath);
    const held = map && this.#objectsOf(map);
    if (!map || !held) return;
    const name = map.path.toLowerCase();
    const lost = header.importedObjects().filter(
      (object) =>
        object.package.toLowerCase() === name &&
        !held.has(object.path.toLowerCase()) &&
        // Properties were exports until 4.25, and older files still import them.
        !object.className.endsWith('Property') &&
        !this.#mounts.redirects.renamesObject(`${name}.${object.path}`),
    );
    const [first] = lost;
    if (first === undefined) return;
    const entry = this.lost.get(map) ?? { map, actors: [], objects: new Set(), first };
    entry.actors.push(actor);
    for (const { path } of lost) entry.objects.add(path);
    this.lost.set(map, entry);
  }

  #objectsOf(map: AssetFile): Set<string> | undefined {
    if (!this.#held.has(map)) {
      // Set first, so that damage in the map's objects is met once.
      this.#held.set(map, undefined);
      const { header } = this.#reader.read(map.file);
      if (header?.usesExternalActors()) {
        this.#held.set(map, new Set(header.exportedObjects().map(({ path }) => path.toLowerCase())));
      }
    }
    return this.#held.get(map);
  }
}
