// For the other @carla packages only: nothing here is kept from one release to the next.
export { isOlder } from './checks/tools.js';
export { isCmakeTrue } from './cmake/cache.js';
export { isFile, isFolder, isSamePlace, listFolder, mayAccess, nearestExisting, readText } from './files.js';
export { ask, findProgram } from './machine/programs.js';
