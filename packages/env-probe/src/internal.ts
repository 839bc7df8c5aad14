// For the other @carla packages only: nothing here is kept from one release to the next.
export { iniList, iniValue } from './checkout/unreal-ini.js';
export { checkDownloads, findDeadAddresses, readdressCommand, type DeadAddress } from './checks/downloads.js';
export { checkMapFiles } from './checks/map-files.js';
export { checkPythonForBoost, checkPythonRange } from './checks/python.js';
export { isOlder } from './checks/tools.js';
export { isCmakeTrue } from './cmake/cache.js';
export { judgeMapFiles, probeMapFiles, type MapFiles } from './content/map-files.js';
export { isPointerFile } from './content/placeholders.js';
export { noteUnshippedMaps } from './content/unshipped-maps.js';
export { findForkHeaders, missingFromEngine, type EngineNeed } from './engine/needs.js';
export {
  isFile,
  isFolder,
  isSamePlace,
  listFolder,
  matchPaths,
  mayAccess,
  nearestExisting,
  readText,
} from './files.js';
export { flock } from './machine/flock.js';
export { ask, findProgram } from './machine/programs.js';
export { minorVersion, probePython, type Python } from './machine/python.js';
export * from './references/index.js';
export { checkNotInUse } from './checks/not-in-use.js';
