import type { Node } from 'jsonc-parser';
import { failAt, type Problem } from '../problem.js';
import type { Fields } from '../read/fields.js';

const OTHER_FORMATS = [
  {
    keys: ['source', 'xodr', 'tiles', 'tag'],
    message: 'wrong kind of file: this is the import-side description that "make import" reads',
    fix: 'Save it as Import/<Name>/<Name>.json and run "make import", which writes the real <Name>.Package.json.',
  },
  {
    keys: ['mesh'],
    message: 'wrong kind of file: this is the UE5 prop list (PropParameters.json), not a UE4 definition',
    fix: 'Keep it as PropParameters.json in a UE5 checkout. For UE4, give each prop "name", "path" and "size".',
  },
];

/** Recognises an entry of a format that people mistake for a definition. */
export function wrongKind(entry: Node, fields: Fields): Problem | undefined {
  if (fields.has('path')) return undefined;
  const format = OTHER_FORMATS.find(({ keys }) => keys.some((key) => fields.has(key)));
  return format && failAt(entry, format.message, format.fix);
}
