import { suggest } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { en } from 'zod/locales';
import type * as z from 'zod/mini';
import { configSchema, SETTINGS } from './schema.js';

/** Each command's options, by their names. */
export type Config = Partial<Record<keyof typeof SETTINGS, Record<string, unknown>>>;

/** Validates the text of a configuration file. Comments and trailing commas are allowed. */
export function parseConfig(text: string, file: string): Config {
  const refuse = (what: string, fix: string, offset?: number): PackagingError => {
    const line = offset === undefined ? '' : `, line ${text.slice(0, offset).split('\n').length}`;
    return new PackagingError('usage', `${file}${line}: ${what}.`, { fix });
  };

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const what = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw refuse(`this is not JSON (${what})`, 'Correct it there.', errors[0].offset);
  }
  // A file that a full disk emptied must not pass for one that sets no gate.
  if (tree === undefined) throw refuse('it is empty', 'Restore it, or write {} into it.');
  const repeated = firstRepeatedKey(tree);
  if (repeated) throw refuse(`"${String(repeated.value)}" stands twice`, 'Merge the two.', repeated.offset);

  const value: unknown = getNodeValue(tree);
  const [issue] = configSchema.safeParse(value, { error: en().localeError }).error?.issues ?? [];
  if (issue) throw refuse(...describe(issue));
  return value as Config;
}

function firstRepeatedKey({ type, children = [] }: Node): Node | undefined {
  if (type !== 'object') return undefined;
  const seen = new Set<unknown>();
  for (const [key, value] of children.map((property) => property.children ?? [])) {
    const repeated = seen.has(key?.value) ? key : value && firstRepeatedKey(value);
    if (repeated) return repeated;
    seen.add(key?.value);
  }
  return undefined;
}

function describe(issue: z.core.$ZodIssue): [what: string, fix: string] {
  const where = issue.path.join('.');
  if (issue.code !== 'unrecognized_keys') {
    const expected = issue.message.replace(/^Invalid \w+(: |$)/, '');
    const example = 'The file looks like { "inspect": { "strict": true, "ignore": ["wheel"] } }.';
    return [`${where || 'the top level'} is wrong${expected && `: ${expected}`}`, `Correct it. ${example}`];
  }
  const [key = ''] = issue.keys;
  const known = Object.keys(where === '' ? SETTINGS : SETTINGS[where as keyof typeof SETTINGS]);
  return [
    where === '' ? `there is no command called "${key}"` : `"${key}" is not a setting of ${where}`,
    suggest(key, known, `Use one of: ${known.join(', ')}.`),
  ];
}
