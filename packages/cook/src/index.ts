export { sizeOfCook, whyCooked, type Cook, type CookQueryOptions } from './costs/queries.js';
export { checkMapFiles } from './maps/check-map-files.js';
export { judgeMapFiles, probeMapFiles, type MapFiles } from './maps/map-files.js';
export { noteUnshippedMaps } from './maps/unshipped-maps.js';
export { checkReferences } from './references/check.js';
export type { ReferenceVerdict } from './references/judge.js';
export type { ContentSource } from './references/mounts.js';
export { releaseRoots, type CookRoots } from './references/roots.js';
export { subLevelsOf } from './references/sub-levels.js';
