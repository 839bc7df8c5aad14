import type { Node } from 'jsonc-parser';
import type { DeclaredMap } from '../definition.js';
import type { Outcome } from '../problem.js';
import { asBoolean, asText, type Fields } from '../read/fields.js';
import { mapSchema } from '../schema.js';
import { fieldFault } from './field-fault.js';

const FIXES = {
  name: 'Set "name" to the name of the .umap file without its extension, such as "Town02".',
  path: 'Set "path" to the folder that holds the .umap file, such as "/Game/Carla/Maps" for Content/Carla/Maps. CARLA appends the name.',
  use_carla_materials: 'Set "use_carla_materials" to true or false; without it the cook logs an error.',
};

/** Judges one entry of `maps` as the cook reads it. */
export function judgeMap(entry: Node, fields: Fields): Outcome<Omit<DeclaredMap, 'line'>> {
  const { data, error } = mapSchema.safeParse({
    name: asText(fields.get('name')),
    path: asText(fields.get('path')),
    use_carla_materials: asBoolean(fields.get('use_carla_materials')),
  });
  if (data === undefined) {
    const rejected = Object.entries(FIXES).filter(([key]) =>
      error.issues.some(({ path }) => path[0] === key),
    );
    return { problems: rejected.map(([key, fix]) => fieldFault('map', entry, fields, key, fix)) };
  }
  const { name, path, use_carla_materials: useCarlaMaterials } = data;
  return { value: { name, path, useCarlaMaterials, packagePath: `${path}/${name}` }, problems: [] };
}
