import type { EngineId } from '@carla/rules';
import {
  ASSET_PROBE_SIZE,
  assetHeaderSize,
  readAssetHeader,
  type AssetHeader,
  type ExportData,
} from '@carla/unreal-assets';
import type { Digester } from '../io/digest.js';
import { exportsFiles } from '../unreal/exports/exports-file.js';
import { softProperties, STREAMING_CLASS } from '../unreal/exports/world-assets.js';
import type { FileView } from '../view/file-view.js';
import { isPacked } from '../view/package-file.js';
import { catalogues } from './contents/catalogues.js';
import { digestFiles, type Digested } from './contents/digest-files.js';
import type { OpenedPackage } from './open.js';

/** What is kept of the header of a classic `.uasset` or `.umap`. */
export interface CookedAsset {
  cooked: boolean;
  /** The engine line that wrote the asset. */
  engine: EngineId;
  /** The classes of the assets in the file, sorted. */
  classes: readonly string[];
  hasShaders: boolean;
  hasTextures: boolean;
  /** The size that its `.ubulk` must have, where the header says so; otherwise 0. */
  bulkSize: number;
  /** Whether it is the main level of a UE4 large map. */
  needsTiles: boolean;
  /** Undefined unless the asset is a map that streams levels. */
  streaming: Streaming | undefined;
  headerSize: number;
  /** The size that its `.uexp` must have. */
  exportsSize: number;
  /** The package paths that it imports, except the `/Script` packages of compiled code. */
  hardImports: readonly string[];
  /**
   * The package paths in its name table. A cook drops the list of soft references, so these are the only trace of them.
   */
  namedPackages: readonly string[];
  /**
   * The strings that all headers share to save memory. This reference keeps the table alive while any header is in use.
   */
  names: Names;
}

/** The parts of a map's header that are needed to read its streamed levels from its `.uexp`. */
export interface Streaming {
  /** One streaming object for each level. */
  objects: ExportData[];
  names: string[];
}

type Names = Map<string, string>;

export const ASSET_FILE = /\.(?:uasset|umap)$/i;

const LAST_UE4_LEGACY_VERSION = -7;
const SHADER_CLASS = /^Material(?:InstanceConstant)?$/;

let sharedNames: WeakRef<Names> | undefined;

/** Reads only the header of an asset. A fault in the header is thrown as an `AssetError`. */
export const assetHeaders: Digester<CookedAsset> = {
  wants: (path) => ASSET_FILE.test(path),
  *digest(size) {
    const first = yield [0, ASSET_PROBE_SIZE];
    const headerSize = assetHeaderSize(first, size);
    const header = readAssetHeader(headerSize <= first.length ? first : yield [0, headerSize]);
    let names = sharedNames?.deref();
    if (names === undefined) sharedNames = new WeakRef((names = new Map<string, string>()));
    const engine = header.version.legacy < LAST_UE4_LEGACY_VERSION ? 'ue5' : 'ue4';
    return {
      cooked: header.cooked,
      engine,
      classes: share(header.assetClasses, names),
      hasShaders: header.assetClasses.some((name) => SHADER_CLASS.test(name)),
      hasTextures: header.dataOfClass(/Texture/).length > 0,
      bulkSize: header.bulkSize(),
      needsTiles: engine === 'ue4' && header.isMap && header.dataOfClass(/^LargeMapManager$/).length > 0,
      streaming: findStreaming(header),
      headerSize,
      exportsSize: header.exportsSize,
      hardImports: share(header.hardImports, names),
      namedPackages: share(header.namedPackages(), names),
      names,
    };
  },
};

/** The digesters that read loose assets, and the catalogues that name them, for an inspection. */
export const ASSET_DIGESTERS: readonly Digester<unknown>[] = [
  assetHeaders,
  exportsFiles,
  softProperties,
  catalogues,
];

const looseHeaders = new WeakMap<FileView, Promise<Digested<CookedAsset>>>();

/** The headers of all loose assets, which are read once however often this is called. */
export function readLooseHeaders(view: FileView): Promise<Digested<CookedAsset>> {
  const headers = looseHeaders.get(view) ?? view.digest(assetHeaders);
  looseHeaders.set(view, headers);
  return headers;
}

/**
 * The headers of loose assets and of those in `.pak` files. Assets in IoStore containers have another format, and are
 * left out.
 *
 * @param mayReread whether an archive may be inflated again; if not, what that would take is an error
 */
export async function readCookedHeaders(
  { view }: OpenedPackage,
  mayReread = true,
): Promise<Digested<CookedAsset>> {
  const loose = await readLooseHeaders(view);
  const inPaks = view.files.filter((file) => isPacked(file) && file.container.format === 'pak');
  const packed = await digestFiles(view, assetHeaders, inPaks, mayReread);
  return packed.size === 0 ? loose : new Map([...loose, ...packed]);
}

function findStreaming(header: AssetHeader): Streaming | undefined {
  const objects = header.isMap ? header.dataOfClass(STREAMING_CLASS) : [];
  return objects.length === 0 ? undefined : { objects, names: header.names() };
}

function share(paths: readonly string[], names: Names): string[] {
  return paths
    .filter((path) => !path.startsWith('/Script/'))
    .map((path) => {
      const known = names.get(path);
      if (known === undefined) names.set(path, path);
      return known ?? path;
    });
}
