import type { Node } from 'jsonc-parser';
import { quote, warnAt, type Problem } from '../problem.js';

/** The values of an object by lower-case key. */
export type Fields = ReadonlyMap<string, Node>;

/** Reads an object as Unreal does: keys ignore letter case, and the last of a repeated key wins. */
export function readFields(object: Node): { fields: Fields; problems: Problem[] } {
  const fields = new Map<string, Node>();
  const problems: Problem[] = [];
  for (const { children: [key, value] = [] } of object.children ?? []) {
    if (key === undefined || value === undefined) continue;
    const name = String(key.value).toLowerCase();
    if (fields.has(name)) {
      const message = `${quote(name)} is given again, so CARLA drops the earlier value`;
      problems.push(warnAt(key, message, 'Merge the two, or remove one.'));
    }
    fields.set(name, value);
  }
  return { fields, problems };
}

/** Unreal turns a number into text where text is wanted. */
export function asText(node: Node | undefined): string | undefined {
  return node?.type === 'string' || node?.type === 'number' ? String(node.value) : undefined;
}

/** Unreal turns text and numbers into a boolean where one is wanted. */
export function asBoolean(node: Node | undefined): boolean | undefined {
  if (node?.type === 'boolean') return node.value === true;
  const text = asText(node);
  return text === undefined ? undefined : /^(?:true|yes|on)$/i.test(text) || Boolean(parseInt(text, 10));
}
