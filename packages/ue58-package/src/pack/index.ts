export type { PackOptions } from './options.js';
export { preparePack } from './prepare.js';
