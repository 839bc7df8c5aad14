export { findAsset } from './find-asset.js';
export type { AssetGraph, Cost, Reach } from './graph.js';
export { measureAssets } from './measure.js';
export { mapCosts, rootsBesideMaps, type RootedGraph } from './rooted-graph.js';
export { graphOfTable, type AssetTable } from './table.js';
export { traceAsset } from './trace.js';
export { walkReferences, type LoadAsset, type LoadedAsset, type WalkOptions } from './walk.js';
