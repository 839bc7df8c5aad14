export { ue4Cook, type Ue4CookOptions } from './build/cook-roots.js';
export { prepareUe4Build } from './build/prepare.js';
export type { Ue4BuildOptions } from './build/request.js';
export { defineAssetPackage, type DefinitionOptions } from './definitions/define.js';
export { lintDefinitions, type LintDefinitionsOptions } from './definitions/lint.js';
export { listUe4Packages } from './packages.js';
export { ue4Scope, type Ue4ScopeOptions } from './scope/scope.js';
export { CHECKS } from './check-ids.js';
