import type { Node } from 'jsonc-parser';
import type { DeclaredMap, DeclaredProp } from '../definition.js';
import { failAt, quote, warnAt, type Outcome, type Problem } from '../problem.js';
import { readFields, type Fields } from '../read/fields.js';
import { judgeMap } from './map.js';
import { judgeProp } from './prop.js';
import { wrongKind } from './wrong-kind.js';

interface ListRules<T> {
  key: string;
  judge: (entry: Node, fields: Fields) => Outcome<T>;
  /** What makes two entries the same one. */
  identify: (value: T) => string;
}

const SHAPE_FIX = 'Write an object with the lists "maps" and "props"; one of them may be empty.';

/** Judges the parsed JSON of a definition. */
export function judgeDocument(
  root: Node,
  lineOf: (offset: number) => number,
  isCooked: boolean,
): { maps: DeclaredMap[]; props: DeclaredProp[]; problems: Problem[] } {
  const { fields, problems } = readFields(root.type === 'object' ? root : { ...root, children: [] });
  const refused = refusal(root, fields);
  if (refused !== undefined) return { maps: [], props: [], problems: [refused] };

  function judgeList<T>({ key, judge, identify }: ListRules<T>): (T & { line: number })[] {
    const seen = new Set<string>();
    if (isCooked || fields.has(key)) problems.push(...listFaults(root, fields, key));
    return entriesOf(fields, key).flatMap((entry) => {
      const { value, problems: faults } = judgeEntry(entry, key, judge);
      for (const fault of faults) problems.push(fault);
      if (value === undefined) return [];
      const identity = identify(value);
      if (seen.has(identity.toLowerCase())) {
        const message = `${quote(identity)} is in "${key}" twice, and CARLA keeps only one`;
        problems.push(warnAt(entry, message, 'Remove or rename one of the two.'));
      }
      seen.add(identity.toLowerCase());
      return [{ ...value, line: lineOf(entry.offset) }];
    });
  }

  const maps = judgeList({ key: 'maps', judge: judgeMap, identify: (map) => map.packagePath });
  const props = judgeList({ key: 'props', judge: judgeProp, identify: (prop) => prop.name });
  if (isCooked && problems.length === 0 && maps.length + props.length === 0) {
    problems.push(warnAt(root, 'no map and no prop is declared, so the package would be empty', 'Add one.'));
  }
  return { maps, props, problems };
}

/** One fault for a file that is no definition at all, rather than one for each of its entries. */
function refusal(root: Node, fields: Fields): Problem | undefined {
  if (!fields.has('maps') && !fields.has('props')) {
    return failAt(root, 'this is not a package definition: it has neither "maps" nor "props"', SHAPE_FIX);
  }
  const kinds = [...entriesOf(fields, 'maps'), ...entriesOf(fields, 'props')].map((entry) =>
    entry.type === 'object' ? wrongKind(entry, readFields(entry).fields) : undefined,
  );
  return kinds.includes(undefined) ? undefined : kinds[0];
}

function entriesOf(fields: Fields, key: string): Node[] {
  const list = fields.get(key);
  return list?.type === 'array' ? (list.children ?? []) : [];
}

function listFaults(root: Node, fields: Fields, key: string): Problem[] {
  const list = fields.get(key);
  if (list === undefined) {
    const message = `"${key}" is absent; cooking this package logs a LogJson error, which can fail the build`;
    return [warnAt(root, message, `Add "${key}": [].`)];
  }
  return list.type === 'array' ? [] : [failAt(list, `"${key}" is not a list`, SHAPE_FIX)];
}

function judgeEntry<T>(entry: Node, key: string, judge: ListRules<T>['judge']): Outcome<T> {
  if (entry.type !== 'object') {
    const fix = 'Write each entry as { "name": …, "path": …, … }.';
    return { problems: [failAt(entry, `an entry of "${key}" is not an object`, fix)] };
  }
  const { fields, problems } = readFields(entry);
  const foreign = wrongKind(entry, fields);
  if (foreign !== undefined) return { problems: [foreign] };
  const outcome = judge(entry, fields);
  return { value: outcome.value, problems: [...problems, ...outcome.problems] };
}
