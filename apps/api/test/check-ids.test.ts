import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { BINDING_CHECKS, CHECK_GROUPS, CHECK_IDS } from '../src/index.js';

test('the page of checks is made from the merged tables', async () => {
  const file = join(import.meta.dirname, '../../../docs/checks.md');
  const page = readFileSync(file, 'utf8');
  const sections = Object.entries(CHECK_GROUPS).map(([title, checks]) =>
    [
      `## ${title}\n`,
      '| Id | Why it matters | Fix |',
      '| - | - | - |',
      ...Object.entries(checks).map(([id, { meaning, fix }]) => `| \`${id}\` | ${meaning} | ${fix} |`),
    ].join('\n'),
  );
  const binding = [
    '## Failures that cannot be ignored\n\n| Job | Checks |\n| - | - |',
    ...Object.entries(BINDING_CHECKS).map(([job, ids]) => `| \`${job}\` | \`${ids.join('`, `')}\` |`),
  ].join('\n');
  const text = [page.slice(0, page.indexOf('-->') + 3), ...sections, binding].join('\n\n');
  await expect(await format(text, { parser: 'markdown', printWidth: 110 })).toMatchFileSnapshot(file);
});

test('the checks of every library are merged, and each id has one home', async () => {
  const packages = join(import.meta.dirname, '../../../packages');
  const files = readdirSync(packages)
    .map((name) => join(packages, name, 'src/check-ids.ts'))
    .filter(existsSync);
  const libraries = await Promise.all(files.map((file) => import(file)));
  const owned = libraries.flatMap(({ CHECKS }) => Object.values(CHECKS).flatMap(Object.keys));
  expect([...owned, 'report-file'].sort()).toEqual([...new Set(CHECK_IDS)].sort());
});
