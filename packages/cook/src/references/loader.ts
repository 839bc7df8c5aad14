import { statSync } from 'node:fs';
import { isMapFile } from '@carla/kit';
import type { AssetHeader, LoadedAsset } from '@carla/unreal-assets';
import type { AssetReader, Flaw } from './asset-reader.js';
import { ExternalActors } from './external-actors.js';
import { rootOf, type Mounts } from './mounts.js';
import type { AssetFile } from './package-folder.js';
import { missingSubLevels, streamingLevels } from './sub-levels.js';

/** Loads a checkout's assets for the walk, and records what the graph cannot hold, such as flaws and redirectors. */
export class Loader {
  readonly loaded: AssetFile[] = [];
  readonly flaws: Map<AssetFile, Flaw> = new Map();
  readonly actors: ExternalActors;
  /** For each missing path in lower case, the assets that refer to it only softly. */
  readonly softUsers: Map<string, Set<string>> = new Map();
  /** The missing paths, in lower case, that are sub-levels. */
  readonly subLevels: Set<string> = new Set();
  /** Missing assets that only the editor uses, or that are optional. */
  readonly harmless: Set<string> = new Set();
  /** Roots such as `/Engine` that assets refer to, and whose content was not found. */
  readonly unseenRoots: Set<string> = new Set();
  readonly redirectors: Map<AssetFile, string> = new Map();
  /** Assets that were asked for in another letter case than their file's, with that spelling. */
  readonly misspelt: Map<AssetFile, string> = new Map();

  constructor(
    private readonly mounts: Mounts,
    private readonly reader: AssetReader,
    private readonly hardOnly: boolean,
  ) {
    this.actors = new ExternalActors(mounts);
  }

  load(wanted: string): LoadedAsset | undefined {
    const asset = this.mounts.find(wanted);
    if (asset === undefined) return undefined;
    const { path, file } = asset;
    this.loaded.push(asset);
    // What the engine's own content lacks is not the project's to mend, and no cook fails for it.
    if (!asset.folder.isOwn) return { path, size: statSync(file).size, references: [] };
    if (path !== wanted) this.misspelt.set(asset, wanted);
    const { size, header, flaw } = this.reader.read(file);
    if (flaw) this.flaws.set(asset, flaw);
    try {
      return { path, size, references: header ? this.#references(asset, header) : [] };
    } catch (error) {
      this.flaws.set(asset, this.reader.flawOf(error));
      return { path, size, references: [] };
    }
  }

  /** The package that a name leads to; undefined for code, for what was removed, and under an unseen root. */
  resolve(name: string): string | undefined {
    if (name.startsWith('/Script/') || !name.startsWith('/')) return undefined;
    const mounts = this.mounts;
    const renamed = mounts.redirects.rename(name);
    const path = renamed !== name && !mounts.find(renamed ?? '') && mounts.find(name) ? name : renamed;
    if (path === undefined || path.startsWith('/Game/') || mounts.sees(path)) return path;
    this.unseenRoots.add(rootOf(path));
    return undefined;
  }

  #references(asset: AssetFile, header: AssetHeader): string[] {
    this.actors.addActor(asset, header);
    if (header.redirectsTo !== undefined) this.redirectors.set(asset, header.redirectsTo);
    const hard = this.#needed(header.hardImports, header.editorOnlyHardImports, header.optionalImports);
    const followsSoft = !this.hardOnly && header.softReferences.length > 0;
    const soft = followsSoft ? this.#needed(header.softReferences, header.editorOnlySoftReferences, []) : [];
    if (soft.length > 0) this.#noteMissingSoft(asset, header, soft, new Set(hard));
    const isPartitioned = header.isMap && header.usesExternalActors();
    if (isPartitioned) this.actors.addMap(asset, header);
    return hard.concat(soft, isPartitioned ? this.mounts.externalPackagesOf(asset.path) : []);
  }

  #needed(names: string[], editorOnly: string[], optional: string[]): string[] {
    const dropped = editorOnly.length > 0 ? new Set(editorOnly) : undefined;
    const mayLack = optional.length > 0 ? new Set(optional) : undefined;
    const paths: string[] = [];
    for (const name of names) {
      const path = this.resolve(name);
      if (path === undefined) continue;
      const isDropped = dropped?.has(name) === true;
      if ((isDropped || mayLack?.has(name)) && !this.mounts.find(path)) this.harmless.add(path.toLowerCase());
      else if (!isDropped) paths.push(path);
    }
    return paths;
  }

  #noteMissingSoft(asset: AssetFile, header: AssetHeader, soft: string[], hard: Set<string>): void {
    const missing = soft.filter((path) => !hard.has(path) && !this.mounts.find(path));
    for (const key of missing.map((path) => path.toLowerCase())) {
      this.softUsers.set(key, (this.softUsers.get(key) ?? new Set<string>()).add(asset.path));
    }
    if (missing.length === 0 || !header.isMap) return;
    const levels = soft.flatMap((path) => this.mounts.find(path) ?? []);
    const present = levels.filter((level) => level !== asset && isMapFile(level.file));
    for (const path of missingSubLevels(asset.path, missing, streamingLevels(header) - present.length)) {
      this.subLevels.add(path.toLowerCase());
    }
  }
}
