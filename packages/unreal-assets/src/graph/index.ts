export type { AssetGraph, Cost, Reach } from './graph.js';
export { walkReferences, type LoadAsset, type LoadedAsset, type WalkOptions } from './walk.js';
