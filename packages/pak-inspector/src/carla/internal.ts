export { ADD_ON_DIGESTERS, inspectAddOn, type AddOnInspection } from './inspect-add-on.js';
export { neededLibraries } from './binary.js';
export { describeRelease } from './describe-release.js';
export { parsePackManifest, type ContentPack } from './pack-manifest.js';
