export { prepareUe58Build } from './build/prepare.js';
export { ue58Expectations } from './expectations.js';
export type { ConfigureOptions, Ue58BuildOptions } from './options.js';
export { listUe58Packages } from './packages.js';
export { ue58Cook } from './scope/cook.js';
export { cookScope, type CookScopeOptions } from './scope/scope.js';
export * from './pack/index.js';
export { CHECKS } from './check-ids.js';
