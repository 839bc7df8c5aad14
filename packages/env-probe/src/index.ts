export { findPackageUsers, listProcesses } from './machine/processes.js';
