// For the other @carla packages only: nothing here is kept from one release to the next.
export { readReceiptOf } from './artifacts/receipt-file.js';
export { assertBuildOptions } from './options.js';
export { chooseConfig, planBasics } from './prepared-build.js';
export { startProcessGroup } from './process/process-group.js';
export { stateFolderOf } from './state-folder.js';
