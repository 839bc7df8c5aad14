import type { Node } from 'jsonc-parser';
import * as z from 'zod/mini';
import type { DeclaredProp } from '../definition.js';
import { quote, warnAt, type Outcome, type Problem } from '../problem.js';
import { asText, type Fields } from '../read/fields.js';
import { PROP_SIZES, propSchema } from '../schema.js';
import { fieldFault } from './field-fault.js';

const FIXES = {
  name: 'Set "name" to the name that the server should list the prop under, such as "Bench".',
  path: 'Set "path" to the mesh, such as "/Game/Park/Static/Bench.Bench" for Content/Park/Static/Bench.uasset.',
};

// A prop loads whatever its size is.
const loadableProp = z.omit(propSchema, { size: true });

/** Judges one entry of `props` as the cook and the server read it. */
export function judgeProp(entry: Node, fields: Fields): Outcome<Omit<DeclaredProp, 'line'>> {
  const problems: Problem[] = [];
  const given = asText(fields.get('size'));
  const size = PROP_SIZES.find((known) => known === given?.toLowerCase()) ?? null;
  if (size === null) {
    const fault = given === undefined ? 'this prop has no size' : `${quote(given)} is not a prop size`;
    problems.push(
      warnAt(fields.get('size') ?? entry, fault, `Set "size" to one of ${PROP_SIZES.join(', ')}.`),
    );
  }

  const { data, error } = loadableProp.safeParse({
    name: asText(fields.get('name')),
    path: asText(fields.get('path')),
  });
  if (data === undefined) {
    const rejected = Object.entries(FIXES).filter(([key]) =>
      error.issues.some(({ path }) => path[0] === key),
    );
    problems.push(...rejected.map(([key, fix]) => fieldFault('prop', entry, fields, key, fix)));
    return { problems };
  }

  const [packagePath = '', object] = data.path.split('.');
  const asset = packagePath.slice(packagePath.lastIndexOf('/') + 1);
  if (object !== undefined && object.toLowerCase() !== asset.toLowerCase()) {
    const message = `the object ${quote(object)} is not named like its asset, so the server may find no mesh`;
    problems.push(warnAt(fields.get('path') ?? entry, message, `Write ${quote(`${packagePath}.${asset}`)}.`));
  }
  return { value: { name: data.name, path: data.path, size, packagePath }, problems };
}
