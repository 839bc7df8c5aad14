export { AssetError, type AssetFault } from './error.js';
export type { ExportData, ExportedObject, ImportedObject } from './objects.js';
export {
  ASSET_PROBE_SIZE,
  assetHeaderSize,
  readAssetHeader,
  readAssetVersion,
  type AssetHeader,
} from './read.js';
export type { AssetReferences } from './references.js';
export { isNewerThanEngine, type AssetVersion } from './versions.js';
