import fc from 'fast-check';
import { expect, test } from 'vitest';
import { requiredLiterals } from '../../src/scan/literals.js';
import { createPrefilter } from '../../src/scan/prefilter.js';
import { createScanner } from '../../src/scan/scanner.js';
import { COOK_FAILED, explainText } from '../helpers.js';

test.each([
  [/No space (?:left|free) on it|\bENOSPC\b/, ['No space', 'ENOSPC']],
  [/^errors? in [a-z|]+ \d{2} ld\.lld:/, ['ld.lld:']],
  [/colou?rs(?=a|(b))/, ['colo']],
])('%s requires %j', (pattern, literals) => {
  expect(requiredLiterals(pattern)).toEqual(literals);
});

test('a pattern that the prefilter could miss is refused', () => {
  expect(() => createPrefilter([/long enough|\d+ GB/])).toThrow('5 bytes');
});

test('every matching line is found once, with its number, however the log is cut', () => {
  const prefilter = createPrefilter([/fault/i]);
  const line = fc.constantFrom('fault', 'a FAULT', 'xx fault é', 'faul', '', 'x'.repeat(61), 'y'.repeat(900));
  fc.assert(
    fc.property(
      fc.array(line, { minLength: 8, maxLength: 20 }),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.integer({ min: 1000, max: 3_000_000 }),
      (unit, ending, size) => {
        const repeats = Math.ceil(2_200_000 / (unit.join().length + 400));
        const lines = Array.from({ length: repeats }, () => [...unit, 'z'.repeat(400)]).flat();
        const bytes = Buffer.from(lines.join(ending));
        const found = [];
        const scanner = createScanner(prefilter, ({ number, message }) => found.push(`${number} ${message}`));
        for (let at = 0; at < bytes.length; at += size) scanner.write(bytes.subarray(at, at + size));
        expect(scanner.end().number).toBe(lines.length);
        const expected = lines.flatMap((text, index) =>
          /fault/i.test(text) ? [`${index + 1} ${text}`] : [],
        );
        return found.join() === expected.join();
      },
    ),
    { seed: 1, numRuns: 10 },
  );
});

test('a cause is found inside an endless line, and the report stays small', async () => {
  const filler = 'x'.repeat(3_000_000);
  const report = await explainText(['first', `${filler} No space left on device ${filler}`, ...COOK_FAILED]);
  expect(report.diagnosis).toMatchObject({ cause: 'disk-full', line: 2, occurrences: 1 });
  expect(report.diagnosis.context.find(({ line }) => line === 2).text).toContain('No space left');
  expect(JSON.stringify(report).length).toBeLessThan(4000);
});
