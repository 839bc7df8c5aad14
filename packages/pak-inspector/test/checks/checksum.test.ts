import {
  appendFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { writeTree } from '@carla/fixtures';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hashesBelow } from '../../src/carla/checksum.js';
import { inspect } from '../../src/index.js';
import { problems, said, sha256, ue4 } from '../support.js';

const README = 'HDMaps/README';
const SAVED = 'CarlaUE4/Saved/Logs/CarlaUE4.log';

/** A release with the list that a build writes beside it. */
async function listed() {
  const folder = await ue4({
    files: { [README]: 'maps', [SAVED]: 'log', 'PythonAPI/__pycache__/a.pyc': 'x' },
  });
  const lines = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => `${sha256(readFileSync(join(folder, path)))}  ${basename(folder)}/${path}\n`);
  writeFileSync(`${folder}.sha256`, lines.join(''));
  return folder;
}

it.each<[string, string[], (folder: string) => unknown]>([
  ['nothing changed', [], () => undefined],
  ['an added file', [], (folder) => writeFileSync(join(folder, 'mine.py'), '')],
  ['another log', [], (folder) => appendFileSync(join(folder, SAVED), 'more')],
  ['no Python cache', [], (folder) => rmSync(join(folder, 'PythonAPI/__pycache__'), { recursive: true })],
  ['a changed file', ['fail checksum'], (folder) => writeFileSync(join(folder, README), 'MAPS')],
  ['a lost file', ['fail checksum'], (folder) => rmSync(join(folder, README))],
  [
    'a changed launcher',
    ['warn checksum'],
    (folder) => appendFileSync(join(folder, 'CarlaUE4.sh'), '# mine\n'),
  ],
  [
    'a changed ini',
    ['warn checksum'],
    (folder) => appendFileSync(join(folder, 'CarlaUE4/Config/DefaultEngine.ini'), '; mine\n'),
  ],
  [
    'a file that an import replaced',
    [],
    (folder) =>
      writeTree(folder, {
        [README]: 'other maps',
        '.carla-package/installed.json': JSON.stringify({ files: [{ path: README }] }),
      }),
  ],
])('a folder with %s gives %j', async (_, expected, change) => {
  const folder = await listed();
  await change(folder);
  const report = await inspect(`${folder}/`);
  expect(problems(report)).toEqual(expected);
  expect(said(report, 'checksum')).not.toBe('');
});

it.each<[string, (text: string) => string, string[]]>([
  ['is cut in a name', (text) => text.slice(0, -4), ['warn checksum']],
  ['is cut in a hash', (text) => text.slice(0, text.indexOf('\n', 900) + 20), ['warn checksum']],
  ['ends in zeros', (text) => text.slice(0, 900).padEnd(text.length, '\0'), ['warn checksum']],
  ['is empty', () => '', ['warn checksum']],
  ['lacks only its last line end', (text) => text.trimEnd(), []],
])('a list that %s is not held against the folder', async (_, change, expected) => {
  const folder = await listed();
  writeFileSync(`${folder}.sha256`, change(readFileSync(`${folder}.sha256`, 'utf8')));
  expect(problems(await inspect(folder))).toEqual(expected);
});

it('follows a renamed folder, and a list saved with a byte order mark and CRLF', async () => {
  const folder = await listed();
  const text = readFileSync(`${folder}.sha256`, 'utf8').replaceAll('\n', '\r\n');
  renameSync(folder, `${folder}-old`);
  writeFileSync(`${folder}-old.sha256`, `\ufeff${text}`, 'utf16le');
  writeFileSync(join(`${folder}-old`, README), 'MAPS');
  expect(said(await inspect(`${folder}-old`), 'checksum')).toMatch(/differ.*: HDMaps\/README$/);
});

it('looks only for lost files below full depth, and says so', async () => {
  const folder = await listed();
  writeFileSync(join(folder, README), 'MAPS');
  const report = await inspect(folder, { depth: 'quick' });
  expect([report.verdict, said(report, 'checksum')]).toEqual(['ok', expect.stringContaining('are present')]);
  expect(report.findings).toContainEqual(expect.objectContaining({ id: 'depth', skipped: 'excused' }));
});

it.each([
  [`${sha256('')}  CARLA_0.9.16.tar.gz\n`, []],
  [`${sha256('')}  Dist/CARLA_0.9.16.tar.gz\n`, []],
  ['<html>Not found</html>', ['warn checksum']],
])('a folder beside %j gives %j', async (text, expected) => {
  const folder = await ue4();
  writeFileSync(`${folder}.sha256`, text);
  expect(problems(await inspect(folder))).toEqual(expected);
});

it('reads back any name that sha256sum escapes', () => {
  const name = fc.string({ unit: fc.constantFrom('a', ' ', '\\', '\n', 'n', '/', 'é'), minLength: 1 });
  fc.assert(
    fc.property(name, (path) => {
      const escaped = path.replaceAll('\\', '\\\\').replaceAll('\n', '\\n');
      const line = `${escaped === path ? '' : '\\'}${sha256('')}  top/Linux/${escaped}\n`;
      expect([...hashesBelow('Linux/', line)]).toEqual([[path, sha256('')]]);
    }),
    { seed: 1 },
  );
});
