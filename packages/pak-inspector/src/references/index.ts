export { size, type SizeOptions } from '../commands/size.js';
export { why, type WhyOptions } from '../commands/why.js';
