// The public API of @carla/unreal-assets. Generated: see docs/releasing.md.

import { Finding, MapCost, SizedPath, SizeReport, WhyReport, Report, PackagingError } from '@carla/report';

declare module '@carla/unreal-assets' {
  export { ASSET_PROBE_SIZE };
  export { AssetError };
  export { AssetFault };
  export { AssetGraph };
  export { AssetHeader };
  export { AssetReferences };
  export { AssetTable };
  export { AssetVersion };
  export { Cost };
  export { ExportData };
  export { ExportedObject };
  export { ImportedObject };
  export { LoadAsset };
  export { LoadedAsset };
  export { Reach };
  export { RootedGraph };
  export { WalkOptions };
  export { assetHeaderSize };
  export { findAsset };
  export { graphOfTable };
  export { isNewerThanEngine };
  export { mapCosts };
  export { measureAssets };
  export { readAssetHeader };
  export { readAssetVersion };
  export { rootsBesideMaps };
  export { traceAsset };
  export { walkReferences };
}

/** How many of a file's first bytes {@link assetHeaderSize} may need. */
declare const ASSET_PROBE_SIZE: number;

/** What reading a header throws, whatever the bytes are. */
declare class AssetError extends PackagingError {
  readonly fault: AssetFault;
  /** The message without its subject, to follow a file's name: `is cut short`. */
  readonly predicate: string;
  constructor(fault: AssetFault, predicate: string);
  /** The inherited test would take any `PackagingError` for one of these. */
  static [Symbol.hasInstance](value: unknown): value is AssetError;
}

/**
 * Why a header could not be read. The three that begin with `too-` say nothing against the file, and
 * have the code `unsupported` or `limit-exceeded`.
 */
type AssetFault =
  'lfs-pointer' | 'not-an-asset' | 'truncated' | 'damaged' | 'too-new' | 'too-old' | 'too-large';

/** Assets and the references between them. Package paths are matched without regard to letter case. */
interface AssetGraph {
  /** The package paths of the assets that exist. */
  assets(): string[];
  /** The package paths that a root or a reference names, but that do not exist. */
  missing(): string[];
  /** An asset that exists, with its path as its source spells it. */
  get(path: string):
    | {
        path: string;
        size: number;
      }
    | undefined;
  /** What this asset refers to directly, missing assets included. */
  dependencies(path: string): string[];
  /** The assets that refer directly to this path. */
  dependents(path: string): string[];
  /** For each of the roots that leads to the path, the shortest chain from it, with both its ends. */
  chains(path: string, roots: readonly string[]): string[][];
  /** One search, to ask about many assets. */
  reach(roots: readonly string[]): Reach;
  /** The cost of each root. What `otherRoots` reach is exclusive to none. */
  costs(roots: readonly string[], otherRoots?: readonly string[]): Cost[];
}

/**
 * The header of a `.uasset` or `.umap`. The methods read the bytes that it came from, and can throw an
 * {@link AssetError} too. To let go of the bytes, keep the fields and not the header.
 */
interface AssetHeader extends AssetReferences {
  headerSize: number;
  cooked: boolean;
  /** Cooked without version numbers, as CARLA's releases are. */
  unversioned: boolean;
  /** A map, or a redirector to one. */
  isMap: boolean;
  version: AssetVersion;
  /** The classes of its assets, sorted: `World`, `Material`, `ObjectRedirector`. */
  assetClasses: string[];
  /** The size that a cooked file's `.uexp` must have. */
  exportsSize: number;
  /** The size of a cooked file itself; the least that an editor's file can have. */
  fileSize: number;
  /**
   * The packages that its names look like, imports included. This is all that is left of a cooked file's
   * soft references, and UE5 leaves off a suffix such as `_2`: fit for costs, not for errors.
   */
  namedPackages: () => string[];
  importedObjects: () => ImportedObject[];
  exportedObjects: () => ExportedObject[];
  /** Where the data of each export lies whose class name matches. */
  dataOfClass: (pattern: RegExp) => ExportData[];
  /** Its name table, which the data of its exports refers to by index. */
  names: () => string[];
  /** The size that a cooked file's `.ubulk` must have. It is 0 if none is needed, and before UE 5.2, which does not say. */
  bulkSize: () => number;
  /** Whether this is an editor's map that keeps each actor in a file of its own, as World Partition does. */
  usesExternalActors: () => boolean;
}

/**
 * How many bytes {@link readAssetHeader} needs, up to a limit of 512 MiB.
 *
 * @param firstBytes the first {@link ASSET_PROBE_SIZE} bytes of the file, or all of a shorter one
 * @param fileSize when given, a header that would end past it is refused as cut short
 * @throws {AssetError}
 */
declare function assetHeaderSize(firstBytes: Uint8Array, fileSize?: number): number;

/** The packages that a header names. Each list is sorted, and can hold `/Script` modules. */
interface AssetReferences {
  /** Every package of the import table. */
  hardImports: string[];
  /** Sub-levels are here. It can name the package itself. A cook empties it: see `namedPackages`. */
  softReferences: string[];
  /** Those of `hardImports` that a cook drops. Empty when the file does not say, as before 4.26. */
  editorOnlyHardImports: string[];
  /** Likewise for `softReferences`. */
  editorOnlySoftReferences: string[];
  /** Those of `hardImports` that may be absent. */
  optionalImports: string[];
  /** For a redirector, the package that it leads to. It is never among the editor-only imports. */
  redirectsTo: string | undefined;
}

/** Assets that are all known and numbered from 0, as a package's are. The graph then keeps no copy of a name. */
interface AssetTable extends NodeNames {
  readonly sizes: Float64Array;
  /** Calls `add` with the number of each asset that a node refers to, or with its package path if the table lacks it. */
  addReferences(node: number, add: (target: number | string) => void): void;
}

/** The format numbers that a file was saved with. All but `legacy` are 0 or null in an unversioned cook. */
interface AssetVersion {
  /** Counts down: -7 is the last of UE4, -9 that of 5.6 to 5.8. */
  legacy: number;
  ue4: number;
  /** 0 for a file that UE4 saved. */
  ue5: number;
  /** The custom version that tells 4.26 from 4.27, and 5.7 from 5.8. Not every file lists it. */
  fortniteMain: number | null;
}

/** What one root costs, in bytes. */
interface Cost {
  root: string;
  /** Everything that it reaches, itself included, each asset once. */
  total: number;
  /** The part of that which no other root reaches: what leaving it out would save. */
  exclusive: number;
}

/** Where an exported object's data lies. */
interface ExportData {
  /** From the end of the header, which for a cooked package is the start of its `.uexp`. */
  offset: number;
  size: number;
}

/** An object that a package holds. */
interface ExportedObject {
  /** Its outers and its name, less the package: `Town15.PersistentLevel.Floor`. */
  path: string;
  className: string;
}

/**
 * The package path that someone means by a package path, a file, a name or the end of a path. An asset that is
 * only referred to is found too.
 *
 * @param source.isComplete false gives an unknown asset back as written, since the source may yet hold it
 */
declare function findAsset(
  graph: AssetGraph,
  written: string,
  {
    where,
    isComplete,
  }: {
    where: string;
    isComplete?: boolean;
  },
): string;

/** Builds the graph of assets that are all known beforehand, which is quicker than a walk. */
declare function graphOfTable(table: AssetTable, signal?: AbortSignal): Promise<AssetGraph>;

/** An object that a package takes from another. */
interface ImportedObject extends ExportedObject {
  package: string;
}

/**
 * Whether an engine such as `4.26` would refuse a file as saved by a later one. Undefined when its numbers
 * are not known. The engine version that a header names is no help: most of CARLA's assets say 0.0.0.
 */
declare function isNewerThanEngine(version: AssetVersion, engine: string): boolean | undefined;

/** Gives the asset at a package path, or undefined when there is none. It is asked once for each path. */
type LoadAsset = (path: string) => LoadedAsset | undefined | Promise<LoadedAsset | undefined>;

/** What a source knows of one asset. */
interface LoadedAsset {
  /** Its package path as the source spells it, when a reference may differ in letter case. */
  path?: string;
  /** The bytes of all its files. */
  size: number;
  /** The package paths to follow from it. Repeats and its own path are passed over. */
  references: Iterable<string>;
}

/** The cost of each playable map, the biggest first. */
declare function mapCosts(graph: RootedGraph): MapCost[];

/** What the maps cost, and the largest of the given assets. */
declare function measureAssets(
  graph: RootedGraph,
  assets: Iterable<SizedPath>,
): Pick<SizeReport, 'maps' | 'allMaps' | 'assets' | 'isLowerBound'>;

/** The package paths of numbered nodes. */
interface NodeNames {
  pathOf(node: number): string;
  /** In any letter case. */
  find(path: string): number | undefined;
}

/** Everything that some roots lead to. */
interface Reach {
  /** The bytes of those assets, each once. */
  readonly size: number;
  /** The assets that exist, the nearest first. */
  assets(): string[];
  /** Whether a root is, or leads to, this path. It may be a missing one. */
  includes(path: string): boolean;
  /** The shortest chain from any of the roots, with both its ends; undefined when there is none. */
  chainTo(path: string): string[] | undefined;
}

/**
 * Reads the header of a package that Unreal Engine 4.5 to 5.8 saved or cooked. Bytes past it are not needed.
 *
 * @throws {AssetError} for anything else, and for a header that fails a self-check
 */
declare function readAssetHeader(firstBytes: Uint8Array): AssetHeader;

/**
 * A file's format numbers alone, from its first {@link ASSET_PROBE_SIZE} bytes.
 *
 * @throws {AssetError}
 */
declare function readAssetVersion(firstBytes: Uint8Array): AssetVersion;

/** A graph, with the reasons for which a package or a cook holds its assets. */
interface RootedGraph extends AssetGraph {
  /** Package paths of the playable maps. */
  maps: string[];
  /** Other assets that are there in their own right, such as the game mode. */
  otherRoots: string[];
  /** Folders that are cooked whole, such as `/Game/Carla/Blueprints`. */
  folders: string[];
  /** What could not be read. With any, references may be lacking, and costs are lower bounds. */
  findings: Finding[];
}

/** The roots that are no playable map, with the assets of each folder. */
declare function rootsBesideMaps(graph: RootedGraph): string[];

/** How each root leads to an asset, and its direct references both ways. */
declare function traceAsset(graph: RootedGraph, asset: string): Omit<WhyReport, keyof Report | 'path'>;

interface WalkOptions {
  signal?: AbortSignal;
  /** `found` is the number of paths met so far, and grows as the walk goes on. */
  onProgress?: (progress: { loaded: number; found: number }) => void;
  /** How many loads may be under way at once. Default: 16. */
  concurrency?: number;
}

/** Loads the roots and all that they lead to, breadth first. The result does not depend on which load ends first. */
declare function walkReferences(
  roots: Iterable<string>,
  load: LoadAsset,
  { signal, onProgress, concurrency }?: WalkOptions,
): Promise<AssetGraph>;
