export { findAsset } from './find-asset.js';
export { FolderTotals } from './folders.js';
export { measureAssets, MOST_NAMED } from './measure.js';
export { mapCosts, rootsBesideMaps } from './rooted-graph.js';
export { graphOfTable, type AssetTable } from './table.js';
export { traceAsset } from './trace.js';
