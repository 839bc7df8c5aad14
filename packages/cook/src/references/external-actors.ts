import type { AssetHeader, ImportedObject } from '@carla/unreal-assets';
import { mapOfExternal, type Mounts } from './mounts.js';
import type { AssetFile } from './package-folder.js';

/** An object that external actors import from their map. */
interface Wanted {
  object: ImportedObject;
  actors: AssetFile[];
}

/** The objects that a map's external actors import from it, and that it does not hold. */
export interface LostObjects {
  map: AssetFile;
  objects: ImportedObject[];
  actors: AssetFile[];
}

/** Checks external actors against the objects of their maps, in whatever order the two are met. */
export class ExternalActors {
  /** The objects that each map holds, and those that its actors want, keyed by their paths in lower case. */
  readonly #held = new Map<AssetFile, Set<string>>();
  readonly #wanted = new Map<AssetFile, Map<string, Wanted>>();

  constructor(private readonly mounts: Mounts) {}

  addMap(map: AssetFile, header: AssetHeader): void {
    this.#held.set(map, new Set(header.exportedObjects().map(({ path }) => path.toLowerCase())));
  }

  /** Does nothing for an asset that is not external. */
  addActor(actor: AssetFile, header: AssetHeader): void {
    const mapPath = actor.folder.path.includes('/__') ? mapOfExternal(actor.path) : undefined;
    const map = mapPath === undefined ? undefined : this.mounts.find(mapPath);
    if (map === undefined) return;
    const wanted = this.#wanted.get(map) ?? new Map<string, Wanted>();
    this.#wanted.set(map, wanted);
    const name = map.path.toLowerCase();
    for (const object of header.importedObjects()) {
      // Properties were exports until 4.25, and older files still import them.
      if (object.package.toLowerCase() !== name || object.className.endsWith('Property')) continue;
      const key = object.path.toLowerCase();
      const entry = wanted.get(key) ?? { object, actors: [] };
      entry.actors.push(actor);
      wanted.set(key, entry);
    }
  }

  lost(): LostObjects[] {
    const { renamesObject } = this.mounts.redirects;
    return [...this.#held].flatMap(([map, held]) => {
      const lost = [...(this.#wanted.get(map) ?? [])]
        .filter(([key]) => !held.has(key) && !renamesObject(`${map.path}.${key}`))
        .map(([, wanted]) => wanted);
      if (lost.length === 0) return [];
      const actors = new Set(lost.flatMap((wanted) => wanted.actors));
      return [{ map, objects: lost.map(({ object }) => object), actors: [...actors] }];
    });
  }
}
