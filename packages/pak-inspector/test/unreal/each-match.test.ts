import { expect, it } from 'vitest';
import { eachMatch } from '../../src/unreal/exports/each-match.js';

it.each([
  ['..marked-up!', ['.marked-up!']],
  ['..marked-op!', []],
  ['..marked-us!', []],
  ['..marked-up', []],
])('in %s the whole records with the whole mark are %j', (text, expected) => {
  const found = [];
  const form = { mark: Buffer.from('marked-up'), markAt: 1, size: 11 };
  const digestion = eachMatch(text.length, form, (record) => found.push(String(record)));
  digestion.next();
  digestion.next(Buffer.from(text));
  expect(found).toEqual(expected);
});
