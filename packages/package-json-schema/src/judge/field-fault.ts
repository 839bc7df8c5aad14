import type { Node } from 'jsonc-parser';
import { failAt, quote, type Problem } from '../problem.js';
import { asText, type Fields } from '../read/fields.js';

const MISTAKES: [pattern: RegExp, fault: string][] = [
  [/^\s*$/, 'is empty'],
  [/^\s|\s$/, 'starts or ends with a space'],
  [/\.(?:umap|uasset|fbx)$/i, 'has a file extension'],
  [/^\w+'|^\/Script\//, 'is a reference copied from the editor, with the class name around it'],
  [/\\|^[a-z]:/i, 'is a Windows path'],
  [/\/$/, 'ends with a slash'],
  [/\/\//, 'has a doubled slash'],
  [/[:*?"<>|' ,.&!~@#+]/, 'has a character that a cook target cannot have'],
];

/** Says why the schema rejects one field of an entry. */
export function fieldFault(kind: string, entry: Node, fields: Fields, key: string, fix: string): Problem {
  const node = fields.get(key);
  if (node === undefined) return failAt(entry, `this ${kind} has no "${key}"`, fix);
  const text = asText(node);
  if (text === undefined)
    return failAt(node, `the ${kind}'s "${key}" is of the wrong type (${node.type})`, fix);
  // The dot of "Asset.Asset" is no mistake.
  const tested = text.replace(/(?<=[/]([^/.]{1,200}))\.\1$/, '');
  const fault = MISTAKES.find(([pattern]) => pattern.test(tested))?.[1] ?? 'is not an Unreal path';
  return failAt(node, `the ${kind}'s "${key}" ${quote(text)} ${fault}`, fix);
}
