import { assetFiles, type AssetEngine } from '@carla/fixtures';
import { AssetError, isNewerThanEngine, readAssetHeader, type AssetHeader } from '@carla/unreal-assets';
import type { Files } from '../files.js';

/** A source package, as the editor has loaded it. */
export interface Asset {
  /** Such as `/Game/Carla/Maps/Town01`. */
  packagePath: string;
  /** Relative to the project, such as `Content/Carla/Maps/Town01.umap`. */
  file: string;
  className: string;
  /** The packages that the game needs with it, and those that it loads later. */
  imports: string[];
  softReferences: string[];
  /** The soft references that are levels which it streams. */
  subLevels?: string[];
  /** What follows the header. It is cooked as it is, so sizes and changes carry over. */
  data: Buffer;
  header?: AssetHeader;
  /** Why it did not load. */
  problem?: string;
}

const LEVEL = /\/Sublevels\/|_Tile_/i;

export function loadAsset(packagePath: string, file: string, bytes: Buffer, engine: string): Asset {
  const unloaded = { packagePath, file, className: '', imports: [], softReferences: [], data: bytes };
  let header: AssetHeader;
  try {
    header = readAssetHeader(bytes);
  } catch (error) {
    if (!(error instanceof AssetError)) throw error;
    return {
      ...unloaded,
      problem: error.fault === 'too-new' ? 'is too new' : 'contains unrecognizable data',
    };
  }
  if (isNewerThanEngine(header.version, engine)) return { ...unloaded, problem: 'is too new' };
  if (bytes.length < header.fileSize) return { ...unloaded, problem: 'has no valid end of package tag' };
  const inGame = (paths: string[], editorOnly: string[]): string[] =>
    paths.filter((path) => path !== packagePath && !editorOnly.includes(path) && !isEngines(path));
  const softReferences = inGame(header.softReferences, header.editorOnlySoftReferences);
  const streamsLevels = header.dataOfClass(/^LevelStreaming/).length > 0;
  return {
    packagePath,
    file,
    className: file.endsWith('.umap') ? 'World' : (header.assetClasses[0] ?? 'Object'),
    imports: inGame(header.hardImports, header.editorOnlyHardImports),
    softReferences,
    subLevels: streamsLevels ? softReferences.filter((path) => LEVEL.test(path)) : [],
    data: bytes.subarray(header.headerSize),
    header,
  };
}

/** Cooked packages as loose files, relative to the project: each has a `.uexp` twin. */
export function looseFiles(assets: Asset[], format: { engine: AssetEngine; unversioned: boolean }): Files {
  return Object.fromEntries(
    assets.flatMap(({ packagePath, file, className, imports, softReferences, subLevels, data }) =>
      Object.entries(
        assetFiles(file.replace(/\.\w+$/, ''), {
          ...format,
          path: packagePath,
          className: className === 'Blueprint' ? 'BlueprintGeneratedClass' : className,
          cooked: true,
          imports,
          softReferences,
          subLevels,
          data,
        }),
      ),
    ),
  );
}

/** The one package of the engine's own that every release holds. */
export const ENGINE_MAP: Asset = {
  packagePath: '/Engine/Maps/Entry',
  file: '../Engine/Content/Maps/Entry.umap',
  className: 'World',
  imports: [],
  softReferences: [],
  data: Buffer.alloc(0),
};

// The stand-in engine has no content of its own, so what real assets take from there is left out.
function isEngines(packagePath: string): boolean {
  return /^\/(Script|Engine)\//.test(packagePath);
}
