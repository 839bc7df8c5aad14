import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder, writeUe4Release } from '@carla/fixtures';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { build, diff, inspect, readConfig } from '../src/index.js';

const cwd = tempFolder(afterAll);
const read = (name) => readFileSync(join(cwd, name), 'utf8');
beforeAll(() => writeUe4Release(join(cwd, 'CARLA'), { maps: ['Town01'] }));

test('Markdown replaces only its own kind, and that is checked before the work', async () => {
  await inspect('CARLA', { cwd, markdown: 'notes.md' });
  await diff('CARLA', 'CARLA', { cwd, markdown: 'notes.md' });
  expect(read('notes.md').match(/^## .*/gm)).toEqual(['## Changes in CARLA']);

  writeFileSync(join(cwd, 'README.md'), '# Mine\n');
  const options = { cwd, env: {}, markdown: 'README.md' };
  for (const job of [() => inspect('absent', options), () => diff('a', 'b', options), () => build(options)])
    await expect(job()).rejects.toThrow('is not a Markdown report');
  expect(read('README.md')).toBe('# Mine\n');
});

test("a job's summary is added to", async () => {
  const summary = join(cwd, 'step_summary');
  writeFileSync(summary, 'From the runner');
  const options = { cwd, env: { GITHUB_STEP_SUMMARY: summary }, markdown: summary };
  await inspect('CARLA', options);
  await diff('CARLA', 'CARLA', options);
  expect(read('step_summary').match(/^(From|## ).*/gm)).toEqual([
    'From the runner',
    '## CARLA',
    '## Changes in CARLA',
  ]);
});

test.each(['inspect', 'diff', 'build'])(
  'a config file cannot send the notes of %s out of its folder',
  async (command) => {
    writeFileSync(
      join(cwd, 'carla-package.config.json'),
      JSON.stringify({ [command]: { markdown: '../notes.md' } }),
    );
    await expect(readConfig(command, { cwd })).rejects.toThrow("leads out of the file's folder");
  },
);

test('the pages show the report as a front end words it', async () => {
  const forPages = (report) => ({
    ...report,
    findings: report.findings.map((one) => ({ ...one, fix: 'Reworded' })),
  });
  await inspect('CARLA', { cwd, markdown: 'a.md', html: 'a.html', forPages });
  for (const page of ['a.md', 'a.html']) expect(read(page)).toContain('Reworded');
});
