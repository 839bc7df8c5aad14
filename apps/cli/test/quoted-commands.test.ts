import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECK_IDS } from '@carla/packaging';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { createProgram, splitPassThrough } from '../src/program.js';

const REPOSITORY = join(import.meta.dirname, '../../..');
const read = (path) => readFileSync(join(REPOSITORY, path), 'utf8');

// Stands for a `${}` of a template, which may hold a value or whole flags.
const HOLE = '\0';
// In a sentence, a command ends at punctuation or at one of these words.
const PROSE = 'about|again|and|first|has|on|or|prints|ran|to|which|with';
const COMMAND = new RegExp(
  `carla-package( .*?)??(?=$|["\`]|[,.:;)](?:\\s|$)|\\)| \\(| (?:${PROSE})\\b)`,
  'g',
);

/** Why the CLI would refuse these arguments, if it would. */
function refusalOf(line) {
  if (/[<>]|\b(?:NAME|MAP|MESH|PATH|FILE|DIR|RELEASE|ARCHIVE)\b/.test(line)) return 'it has a placeholder';
  const { own, passThrough } = splitPassThrough(line.trim().split(/ +/));
  const program = createProgram(passThrough, () => undefined);
  for (const command of [program, ...program.commands])
    command.configureOutput({ writeOut: () => undefined });
  try {
    program.parse(own, { from: 'user' });
    const topics = [...program.commands.map((command) => command.name()), ...CHECK_IDS, 'checks'];
    return own[0] === 'help' && own.length > 1 && !topics.includes(own[1]) ? 'it names no topic' : undefined;
  } catch (error) {
    return error.exitCode === 0 ? undefined : error.message;
  }
}

function refusalsIn(text) {
  return [...text.matchAll(COMMAND)].flatMap(([command, words]) => {
    if (words === undefined) return [];
    const refusals = ['1', ''].map((filling) => refusalOf(words.replaceAll(HOLE, filling)));
    return refusals.includes(undefined) ? [] : `${command.replaceAll(HOLE, '${}')}: ${refusals[0]}`;
  });
}

/** The strings and templates of a source file that name the CLI. */
function textsIn(source) {
  const texts = [];
  const visit = (node) => {
    if (ts.isStringLiteralLike(node)) texts.push(node.text);
    if (ts.isTemplateExpression(node))
      texts.push(
        [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join(HOLE),
      );
    ts.forEachChild(node, visit);
  };
  if (source.includes('carla-package '))
    visit(ts.createSourceFile('file.ts', source, ts.ScriptTarget.Latest));
  return texts.filter((text) => text.includes('carla-package '));
}

test.each([
  ['Check the cook scope (carla-package scope --maps).', /argument missing/],
  ['See what there is with: carla-package list --all', /unknown option/],
  ['Take it out with "carla-package remove".', /missing required argument/],
  ['Run carla-package inspekt on it.', /unknown command/],
  ['See "carla-package help inspekt".', /no topic/],
  ['Create it with: carla-package define Town --map <map>', /placeholder/],
])('a command that cannot be pasted is noticed: %s', (fix, reason) => {
  expect(refusalsIn(fix)).toEqual([expect.stringMatching(reason)]);
});

test("every command in the libraries' messages and fixes can be pasted", () => {
  const texts = globSync('{packages/*,apps/api}/src/**/*.ts', { cwd: REPOSITORY }).flatMap((file) =>
    textsIn(read(file)).map((text) => ({ file, text })),
  );
  expect(texts.length).toBeGreaterThan(50);
  expect(texts.flatMap(({ file, text }) => refusalsIn(text).map((refusal) => `${file}: ${refusal}`))).toEqual(
    [],
  );
});

test('SKILL.md names only commands, build flags and checks that exist', () => {
  const skill = read('apps/cli/SKILL.md');
  const quotedIn = (heading) =>
    skill
      .split(heading)[1]
      .split('\n\n')[0]
      .match(/(?<=`)[a-z-][^`]*(?=`)/g);
  const commands = skill.match(/(?<=^carla-package )[^#\n]*/gm);
  const builds = quotedIn('| The user wants').map((flags) => `build ${flags}`);
  expect(commands.length).toBeGreaterThan(10);
  expect([...commands, ...builds].flatMap((line) => refusalOf(line) ?? [])).toEqual([]);
  expect([...CHECK_IDS, 'doctor']).toEqual(expect.arrayContaining(quotedIn('| Symptom')));
});
