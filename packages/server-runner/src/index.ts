export type { RunOptions } from './options.js';
export { run } from './run.js';
