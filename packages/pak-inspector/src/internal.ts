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
export * from './carla/internal.js';
