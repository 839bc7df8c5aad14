export { assertRunOptions, type RunOptions } from './options.js';
export { run } from './run.js';
