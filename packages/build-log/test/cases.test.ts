import { describe, expect, test } from 'vitest';
import { answer, explainText, readCase } from './helpers.js';

const expected = JSON.parse(readCase('expected.json'));
const eachLine = (change) => (text) => text.replace(/.+/g, change);

const FORMS = {
  'as it is': (text) => text,
  'with CRLF and a BOM': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'with CR alone': (text) => text.replaceAll('\n', '\r'),
  'without the last line ending': (text) => text.trimEnd(),
  'in colour': eachLine((line) => `\x1b[1;35m${line.replace(': ', ': \x1b[0m\x1b[K')}\x1b[0m`),
  'behind progress meters': eachLine((line) => ` 10%\r 99%\r${line}`),
  'from GitHub Actions': eachLine((line) => `2025-03-04T10:11:12.1234567Z ${line}`),
  'from gh run view': eachLine((line) => `build\tPackage CARLA\t2025-03-04T10:11:12.1234567Z ${line}`),
  'from Jenkins': eachLine((line) => `[2025-03-04T10:11:12.123Z] ${line}`),
  'from TeamCity': eachLine((line) => `[10:11:12]W: ${line}`),
  'from docker build': eachLine((line) => `#14 812.3 ${line}`),
};

describe.each(Object.keys(expected))('%s', (name) => {
  const { cause, line } = expected[name];

  test('gets its answer however it was captured', async () => {
    for (const [form, change] of Object.entries(FORMS)) {
      expect(await answer(change(readCase(name))), form).toEqual(cause && [cause, line]);
    }
  });

  test('has a verdict that agrees with its diagnosis', async () => {
    const { ok, findings, diagnosis } = await explainText(readCase(name));
    expect(ok).toBe(cause === null);
    expect(findings).toMatchObject([{ id: 'build', status: ok ? 'pass' : 'fail' }]);
    const lines = readCase(name).split('\n');
    for (const shown of diagnosis?.context ?? []) expect(shown.text).toBe(lines[shown.line - 1].trimEnd());
  });
});
