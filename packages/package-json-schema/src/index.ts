export type { DeclaredMap, DeclaredProp, MapInput, ParsedDefinition, PropInput } from './definition.js';
export { generateDefinition } from './generate.js';
export { isStockDefinition, MAX_DEFINITION_BYTES, parseDefinition, type ParseOptions } from './parse.js';
export { definitionSchema, PROP_SIZES, type Definition, type PropSize } from './schema.js';
export {
  isImportDescription,
  parseImportDescription,
  type DescribedMap,
  type DescribedProp,
  type ImportDescription,
} from './import/description.js';
export { CHECKS } from './check-ids.js';
