// This entry's declarations are built on their own, and know the library's check ids only through this line.
export { CHECKS } from '../check-ids.js';
export { notFollowed } from '../carla/links.js';
export { parsePackManifest, type ContentPack } from '../carla/pack-manifest.js';
export { openAddOn, withPackage, type Member, type PackageHandle } from '../carla/handle.js';
export type { FileChanges, NewContent } from '../change/projection.js';
export { inspectAddOn } from '../commands/inspect-add-on.js';
export { inspectChange } from './judge.js';
