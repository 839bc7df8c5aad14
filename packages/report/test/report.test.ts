import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  createReport,
  fail,
  PackagingError,
  pass,
  receiptPathFor,
  shellWords,
  warn,
  withTypedErrors,
} from '../src/index.js';
import { renderText } from '../src/text/index.js';

test('a warning fails only under strict, and an ignored check shows as skipped', () => {
  const findings = [pass('maps', 'a'), warn('wheel', 'b', 'fix')];
  expect(createReport(findings).ok).toBe(true);
  expect(createReport(findings, { strict: true }).ok).toBe(false);
  expect(createReport([fail('maps', 'a', 'fix')], { ignore: ['maps'] })).toMatchObject({
    ok: true,
    findings: [{ status: 'skip' }],
  });
});

test('system errors and cancellation become the typed error, and bugs do not', async () => {
  await expect(withTypedErrors(undefined, () => readFile('/absent/file'))).rejects.toMatchObject({
    code: 'not-found',
  });
  await expect(withTypedErrors(AbortSignal.abort(), async () => 1)).rejects.toMatchObject({
    code: 'cancelled',
  });
  await expect(withTypedErrors(undefined, async () => null.field)).rejects.toBeInstanceOf(TypeError);
});

test("another copy of the package recognises this one's errors", async () => {
  vi.resetModules();
  const { PackagingError: OtherCopy } = await import('../src/error.js');
  expect(Object.is(OtherCopy, PackagingError)).toBe(false);
  expect(new PackagingError('io', '') instanceof OtherCopy).toBe(true);
  expect(new Error() instanceof OtherCopy).toBe(false);
});

test('a folder and its archive share one receipt', () => {
  expect(['/p/C-1.0/', '/p/C-1.0.tar.gz', '/p/C-1.0.zip'].map(receiptPathFor)).toEqual(
    Array(3).fill('/p/C-1.0.receipt.json'),
  );
});

test('a shell reads quoted words back unchanged', () => {
  const words = fc.sample(fc.string(), { seed: 1, numRuns: 200 });
  expect(
    execFileSync('sh', ['-c', `printf '%s\\0' ${shellWords(words)}`], { encoding: 'utf8' }).split('\0'),
  ).toEqual([...words, '']);
});

test('the text of an inspection ends with the failures and the verdict, and keeps hostile names harmless', () => {
  const name = 'Town\x1b]0;x\x07\u202E';
  const text = renderText('inspect', {
    ...createReport([pass('maps', 'fine'), fail('map-roads', `${name} has no roads`, 'Add them.')], {}, [
      name,
    ]),
    path: name,
    depth: 'quick',
    package: {
      kind: 'release',
      engine: 'ue5',
      commits: {},
      maps: [{ name, path: name, roads: false, navigation: true, traffic: true }],
    },
  });
  expect(text).toMatch(
    /Map +Roads[^]*no +yes +yes[^]*FAIL +map-roads[^]*Fix: Add them.\n\nFAILED .*1 failed, 1 passed\)\n$/,
  );
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202E]/u);
});
