export { assertRunOptions, type RunOptions } from './options.js';
export { run } from './run.js';
export { CHECKS } from './check-ids.js';
