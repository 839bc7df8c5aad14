import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeTree } from '@carla/fixtures';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { REPOSITORY, scratch } from './support/cli.js';
import { typeErrors } from './support/type-errors.js';

const pages = globSync(['README.md', 'docs/*.md', '{apps,packages,tools}/*/README.md'], { cwd: REPOSITORY });
const read = (page) => readFileSync(join(REPOSITORY, page), 'utf8');

test('every link leads to a file, and to a heading in it', () => {
  const anchors = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, file, anchor]) => {
        const target = file === '' ? page : join(dirname(page), file);
        return !existsSync(join(REPOSITORY, target)) || (anchor && !anchors(target).includes(anchor));
      })
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});

test("a library's README names no page that its tarball lacks", () => {
  const outside = pages
    .filter((page) => /^(apps|packages)\//.test(page))
    .flatMap((page) =>
      (read(page).match(/\]\(\.\.[^)]*|[\w/-]+\.md\b/g) ?? []).map((named) => `${page} ${named}`),
    );
  expect(outside).toEqual([]);
});

test('every TypeScript example compiles under strict', async () => {
  const examples = pages.flatMap((page) =>
    [...read(page).matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code], index) => [
      `${page.replaceAll('/', '_')}.${index}.mts`,
      code,
    ]),
  );
  expect(examples.length).toBeGreaterThan(10);
  const cwd = scratch();
  const tsconfig = {
    extends: join(REPOSITORY, 'tsconfig.base.json'),
    compilerOptions: { noEmit: true, allowJs: true },
  };
  await writeTree(cwd, { ...Object.fromEntries(examples), 'tsconfig.json': JSON.stringify(tsconfig) });
  symlinkSync(join(REPOSITORY, 'node_modules'), join(cwd, 'node_modules'));
  expect(await typeErrors(cwd)).toBe('');
});
