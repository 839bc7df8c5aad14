export { ask } from './ask.js';
export { findProgram } from './find-program.js';
export { flock } from './flock.js';
export { listenerOn } from './listener.js';
export { findUnwritable } from './ownership.js';
export { startProcessGroup, type ProcessGroup } from './process-group.js';
export { executableOf, listProcesses, openFilesOf } from './processes.js';
export { probeDisk, probeMemory, type DiskSpace, type Memory } from './resources.js';
