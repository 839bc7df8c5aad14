import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { VARIABLE_NAMES } from '../../api/src/variable-names.js';
import { createProgram, splitPassThrough } from '../src/program.js';

const root = join(import.meta.dirname, '../../..');
const read = (file) => readFileSync(join(root, file), 'utf8');
const reference = read('docs/cli.md');

function flagTable(command) {
  const rows = command.options
    .filter(({ hidden, long }) => !hidden && long !== '--version')
    .map(({ flags, description, argChoices, helpGroupHeading = '' }) => {
      const line = /^UE ?[\d.]+/.exec(helpGroupHeading)?.[0];
      const text = description.replace(/ \[[A-Z].*\]$/, '').replace(/(?<!\w)--[\w-]+|\S*<\w+>\S*/g, '`$&`');
      return `| \`${flags}\` | ${line ? `${line}: ` : ''}${text}${argChoices ? `. One of ${argChoices.join(', ')}` : ''} |`;
    });
  return rows.length > 0 ? ['| Flag | Meaning |', '| - | - |', ...rows].join('\n') : '';
}

test('the reference lists the commands and flags that the program has', async () => {
  const program = createProgram([], () => undefined);
  const sections = program.commands.map((command) => {
    const usage = `${command.name()} ${command.usage().replace('[options]', '').trim()}`.trim();
    const description = command
      .description()
      .replace(/^./, (first) => first.toUpperCase())
      .replace(/\S*[<*]\S*|--/g, '`$&`');
    const flags =
      command.name() === 'doctor'
        ? 'It takes the flags of `build`, but for `--dry-run`.'
        : flagTable(command);
    return `## \`${usage}\`\n\n${description}.\n\n${flags}`;
  });
  const written = reference.slice(0, reference.indexOf('-->') + 3);
  const page = [written, `## Flags of every command\n\n${flagTable(program)}`, ...sections].join('\n\n');
  await expect(await format(page, { parser: 'markdown', printWidth: 110 })).toMatchFileSnapshot(
    join(root, 'docs/cli.md'),
  );
});

test('the reference names every variable that the API reads', () => {
  const source = globSync('apps/api/src/**/*.ts', { cwd: root }).map(read).join();
  const names = [
    ...Object.values(VARIABLE_NAMES).flatMap(Object.values),
    ...[...source.matchAll(/variables\.\w+\('([A-Z_\d]+)'|env\??\.(?!HOME)([A-Z_\d]+)/g)].map(
      ([, a, b]) => a ?? b,
    ),
  ];
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});

test('every command line in the docs and in the help parses', () => {
  const pages = globSync(['README.md', 'docs/*.md', '{apps,packages}/*/README.md'], { cwd: root }).map(read);
  let help = '';
  const described = createProgram([], () => undefined);
  for (const command of [described, ...described.commands]) {
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  }
  const lines = [
    ...[...pages, help].flatMap((page) => [
      ...page.replaceAll('\\\n', '').matchAll(/^ *carla-package (.*)/gm),
    ]),
    ...pages.flatMap((page) => [...page.matchAll(/\| `carla-package ([^`]*)`/g)]),
  ].map(([, line]) => line.replace(/ +[#<>].*/, '').replace(/"[^"]*"/g, 'quoted'));
  expect(lines.length).toBeGreaterThan(60);

  for (const line of lines.filter((text) => text !== '--help')) {
    const { own, passThrough } = splitPassThrough(line.split(/ +/));
    let parsed;
    expect(
      () => createProgram(passThrough, ({ name }) => (parsed = name)).parse(own, { from: 'user' }),
      line,
    ).not.toThrow();
    expect(parsed).toBe(own[0]);
  }
});
