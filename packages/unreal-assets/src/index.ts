export * from './graph/index.js';
export * from './header/index.js';
