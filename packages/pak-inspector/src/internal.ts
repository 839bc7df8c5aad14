// For the other @carla packages only: nothing here is kept from one release to the next.
export { open, withPackage, type OpenedPackage, type ReadPlan } from './carla/open.js';
export { inspectWithContents } from './commands/contents.js';
export { inspectAndRecord } from './commands/record-containers.js';
export { eachPiece, sha256Digester, type Digester, type Digestion } from './io/digest.js';
export { Progress } from './io/progress.js';
export { safePath } from './storage/safe-path.js';
export { byPosition, type Store, type StoredFile } from './storage/store.js';
export type { FileView } from './view/file-view.js';
export { isPacked, type LooseFile, type PackageFile } from './view/package-file.js';
export { inReadOrder } from './view/read-order.js';
export { isInUse } from './carla/layout.js';
export { inspectAddOn, type AddOnInspection } from './commands/inspect-add-on.js';
export { neededLibraries } from './carla/contents/binary.js';
export { describeRelease } from './carla/describe-release.js';
export { parsePackManifest, type ContentPack } from './carla/pack-manifest.js';
export { ADD_ON_DIGESTERS } from './carla/read-plan.js';
export { launchedBinary } from './carla/server.js';
