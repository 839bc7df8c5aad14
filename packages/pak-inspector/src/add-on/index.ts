// This entry's declarations are built on their own, and know the library's check ids only through this line.
export { CHECKS } from '../check-ids.js';
export { notFollowed } from '../carla/links.js';
export { parsePackManifest, type ContentPack } from '../carla/pack-manifest.js';
export { openAddOn, withPackage, type Member, type PackageHandle } from './handle.js';
export { inspectAddOn, inspectChange, type FileChanges, type NewContent } from './judge.js';
