import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonPieces } from '../src/terminal/json.js';

test('the pieces of a document join to what JSON.stringify gives', () => {
  const entries = Array.from({ length: 4500 }, (_, size) => ({ path: `a/${size}`, size }));
  const document = { ok: true, absent: undefined, none: [], entries, nested: { lists: [[1], []] } };
  const pieces = [...jsonPieces(document)];
  expect(pieces.join('')).toBe(`${JSON.stringify(document, null, 2)}\n`);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(pieces.join('').length / 2);
});

test('any document reads back, and holds nothing that a terminal acts on', () => {
  fc.assert(
    fc.property(fc.array(fc.jsonValue({ stringUnit: 'binary' })), (values) => {
      const document = { values, text: '\x1b\x7f\x9b' };
      const text = [...jsonPieces(document)].join('');
      expect(JSON.parse(text)).toEqual(JSON.parse(JSON.stringify(document)));
      expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    }),
    { seed: 1 },
  );
});
