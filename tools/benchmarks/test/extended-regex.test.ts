import { expect, test } from 'vitest';
import { toExtendedRegex } from '../src/rows/extended-regex.js';

test.each([
  [/code \d+ (?:a|b)/, 'code [0-9]+ (a|b)'],
  [/rsync: (?=.{0,400}(?:\.egg|\(x))link/, 'rsync: link'],
  [/[\w.]{1,80}?Error[\s:\]]/, '[[:alnum:]_.]*Error[][:space:]:]'],
  [/a\/b \(\w{4,5}\)/, 'a/b \\(\\w{4,5}\\)'],
])('%s becomes %s', (pattern, expected) => {
  expect(toExtendedRegex(pattern)).toBe(expected);
});
