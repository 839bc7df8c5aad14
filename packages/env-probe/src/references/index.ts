export { checkReferences } from './check.js';
export type { ReferenceVerdict } from './judge.js';
export type { ContentSource } from './mounts.js';
export { releaseRoots, type CookRoots } from './roots.js';
export { subLevelsOf } from './sub-levels.js';
export { checkoutGraph, type CheckoutGraph, type GraphOptions } from './walk.js';
