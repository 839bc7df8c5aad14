import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fail } from '../src/index.js';
import { renderFindings } from '../src/text/index.js';
import { wrap } from '../src/text/wrap.js';

test('a finding wraps at words, under its own column, with or without colour', () => {
  const findings = [
    fail(
      'maps',
      'Town12 was asked for and is not among the 26 cooked maps',
      'Add it to the scope and build the package again.',
    ),
  ];
  const plain = renderFindings(findings, { width: 52 });
  expect(plain.split('\n')).toEqual([
    '  FAIL  maps  Town12 was asked for and is not among',
    '              the 26 cooked maps',
    '              Fix: Add it to the scope and build the',
    '                   package again.',
    '',
  ]);
  const coloured = renderFindings(findings, { width: 52, color: true });
  expect(coloured).not.toBe(plain);
  expect(stripVTControlCharacters(coloured)).toBe(plain);
});

test('wrapping keeps every word whole, and leaves commands alone', () => {
  const words = fc.array(fc.stringMatching(/^[a-z/]{1,20}$/), { minLength: 1, maxLength: 60 });
  fc.assert(
    fc.property(words, fc.integer({ min: 40, max: 120 }), (all, width) => {
      const wrapped = wrap(all.join(' '), width);
      expect(wrapped.split(/\s+/)).toEqual(all);
      expect(Math.max(...wrapped.split('\n').map((line) => line.length))).toBeLessThanOrEqual(width);
      expect(wrap(`  $ ${all.join(' ')}`, width)).not.toContain('\n');
    }),
    { seed: 1 },
  );
});
