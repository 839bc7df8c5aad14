import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { CHECK_GROUPS } from '../src/checks/index.js';
import { BINDING_CHECKS } from '../src/ignoring.js';

test('the page of checks is made from the catalogue', async () => {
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
