import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder, writePak } from '@carla/fixtures';
import { createReport } from '@carla/report';
import { expect, onTestFinished, test } from 'vitest';
import { assertOutputFile, diff, inspect, writeJunit } from '../src/index.js';

const REFUSED = { code: 'usage', message: expect.stringContaining('left as it is') };
const scratch = (name) => join(tempFolder(onTestFinished), name);

test.each([
  ['a definition', '{"maps": []}'],
  ['a web page', '<!doctype html>\n<html lang="en">\n<head>\n<title>Mine</title>'],
  ["another program's JUnit report", '<?xml version="1.0"?>\n<testsuites name="pytest">\n<testsuite>'],
])('no output replaces %s, and the refusal comes before the work', async (_, content) => {
  const file = scratch('report');
  writeFileSync(file, content);
  await expect(writeJunit(createReport([]), file)).rejects.toMatchObject(REFUSED);
  await expect(inspect(scratch('absent'), { html: file })).rejects.toMatchObject(REFUSED);
  await expect(diff('absent', 'absent', { html: file })).rejects.toMatchObject(REFUSED);
  expect(() => assertOutputFile('logFile', file)).toThrow('not a log');
  expect(readFileSync(file, 'utf8')).toBe(content);
});

test('an output replaces an empty file or an earlier one of its kind, and no other kind', async () => {
  const { file } = writePak(scratch('a.pak'), [{ path: 'a', content: 'a' }]);
  const [html, xml] = [scratch('page'), scratch('cases')];
  for (const path of [html, xml]) writeFileSync(path, '');
  for (const name of ['first', 'second']) await writeJunit(await inspect(file, { html }), xml, { name });
  await diff(file, file, { html });
  expect(readFileSync(xml, 'utf8')).toContain('name="second"');
  expect(() => assertOutputFile('html', html)).not.toThrow();
  expect(() => assertOutputFile('junit', html)).toThrow('not a JUnit report');
  expect(() => assertOutputFile('html', xml)).toThrow('not an HTML report');
});
