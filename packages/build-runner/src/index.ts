export { isStaged, stagingLine } from '@carla/rules';
export { checkRoadStaging, describeStaging, expectedRoadFile, type StagedMap } from './checks/staging.js';
export { checkBuild } from './doctor.js';
export type { SharedBuildOptions } from './options.js';
export type { PreparedBuild } from './prepared-build.js';
export type { ProcessGroup } from './process/process-group.js';
export { runBuild } from './run-build.js';
export { runConfigure } from './run-configure.js';
export * from './deprecated.js';
