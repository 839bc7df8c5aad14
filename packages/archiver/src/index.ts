export { archive, type ArchiveOptions } from './archive.js';
