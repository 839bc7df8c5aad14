import { PackagingError } from '@carla/report';
import type { MapInput, PropInput } from './definition.js';
import { parseDefinition } from './parse.js';
import type { Definition } from './schema.js';

/**
 * The text of a `*.Package.json`, laid out as CARLA writes it: props first, indented by four spaces.
 * Throws a `usage` error rather than give text that CARLA could not use.
 */
export function generateDefinition(content: {
  maps?: readonly MapInput[];
  props?: readonly PropInput[];
}): string {
  const { maps = [], props = [] } = content;
  const definition: Definition = {
    props: props.map(({ name, path, size }) => ({ name, path, size })),
    maps: maps.map(({ name, path, useCarlaMaterials }) => ({
      name,
      path,
      use_carla_materials: useCarlaMaterials,
    })),
  };
  const text = `${JSON.stringify(definition, null, 4)}\n`;
  const fault = parseDefinition(text, { file: '' }).findings.find(({ status }) => status === 'fail');
  if (fault !== undefined) {
    const reason = fault.message.replace(/^:\d+: /, '');
    throw new PackagingError('usage', `Cannot write the definition: ${reason}.`, { fix: fault.fix });
  }
  return text;
}
