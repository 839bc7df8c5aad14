export { inspectAddOn, type AddOnInspection } from '../commands/inspect-add-on.js';
export { neededLibraries } from './contents/binary.js';
export { describeRelease } from './describe-release.js';
export { parsePackManifest, type ContentPack } from './pack-manifest.js';
export { ADD_ON_DIGESTERS } from './read-plan.js';
export { launchedBinary } from './server.js';
