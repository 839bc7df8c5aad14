export { stopProcessGroup } from './process/process-group.js';
