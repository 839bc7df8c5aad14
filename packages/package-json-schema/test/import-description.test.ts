import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseImportDescription } from '../src/index.js';

const SEEDED = { seed: 23, numRuns: 200 };
const parse = (text: string) => parseImportDescription(Buffer.from(text), 'P.json');

test('reads back any map, however the JSON is laid out', () => {
  const text = fc.string({ minLength: 1 });
  const map = fc.record({ name: text, source: text, xodr: text });
  fc.assert(
    fc.property(fc.array(map), fc.constantFrom('', '\t', '\r\n '), (maps, indent) => {
      expect(parse(JSON.stringify({ maps }, null, indent))).toMatchObject({ maps, props: [], findings: [] });
    }),
    SEEDED,
  );
});

test('either keeps an entry or fails it, whatever its values are', () => {
  const keys = fc.constantFrom('name', 'source', 'xodr', 'tiles', 'tile_size', 'tag', 'size', 'Name');
  const entry = fc.dictionary(keys, fc.oneof(fc.string(), fc.jsonValue({ maxDepth: 1 })));
  fc.assert(
    fc.property(fc.constantFrom('maps', 'props'), entry, (list, fields) => {
      const { maps, props, findings } = parse(JSON.stringify({ [list]: [fields] }));
      expect(maps.length + props.length).toBe(findings.length === 0 ? 1 : 0);
    }),
    SEEDED,
  );
});

test.each([
  ['{"Maps": []}', 'does not read "Maps"'],
  ['{"maps": null}', '"maps" is not a list of objects'],
  ['{"props": ["Bench.fbx"]}', '"props" is not a list of objects'],
  ['// maps\n{}', "comments are not allowed; CARLA's import would stop"],
])('fails %s', (text, message) => {
  expect(parse(text).findings).toMatchObject([{ status: 'fail', message: expect.stringContaining(message) }]);
});
