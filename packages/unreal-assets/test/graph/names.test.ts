import { expect, test } from 'vitest';
import { Names } from '../../src/graph/names.js';

test('paths are numbered as a map of their lower-case forms would number them', () => {
  // `@` and the backtick differ as the two cases of a letter do, and the Kelvin sign lowers to ASCII.
  const letters = ['a', 'A', 'k', '\u212a', 'ä', 'Ä', 'İ', '@', '`', '/'];
  const [names, expected] = [new Names(), new Map<string, number>()];
  for (let seed = 0; seed < 20_000; seed += 3) {
    const path = [...String(seed)].map((digit) => letters[Number(digit)]).join('');
    const key = path.toLowerCase();
    expect(names.find(path)).toBe(expected.get(key));
    if (!expected.has(key)) expected.set(key, expected.size);
    expect(names.add(path)).toBe(expected.get(key));
  }
  expect(names.paths.map((path) => path.toLowerCase())).toEqual([...expected.keys()]);
});
