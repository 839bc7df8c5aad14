export type { AssetGraph, Cost, Reach } from './graph.js';
export type { RootedGraph } from './rooted-graph.js';
export { walkReferences, type LoadAsset, type LoadedAsset, type WalkOptions } from './walk.js';
