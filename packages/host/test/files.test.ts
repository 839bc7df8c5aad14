import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import {
  expandWildcards,
  findUnfitNames,
  mayMakeLinks,
  nameRulesAt,
  portableGlob,
} from '../src/files/index.js';

const WINDOWS = { isWindows: true, foldsCase: () => true };
const MAC = { isWindows: false, foldsCase: () => true };
const LINUX = { isWindows: false, foldsCase: () => false };

function folderWith(...paths) {
  const folder = mkdtempSync(join(tmpdir(), 'host-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of paths.map((path) => join(folder, path))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '');
  }
  return folder;
}

test.each([
  ...['NUL', 'a/nul.txt', 'Aux/b', 'com1.tar.gz', 'LPT²', 'con .txt', 'CONOUT$', 'prn/'].map((path) => [
    path,
    /reserves/,
  ]),
  ...[...'<>"\\|?*\n'].map((character) => [`a${character}b/c`, /forbids/]),
  ['a/x:stream', /stream/],
  ['a./b', /dot or a space/],
  ['a/b ', /dot or a space/],
])('only Windows cannot hold %j', (path, problem) => {
  expect(findUnfitNames([path], WINDOWS)).toEqual([{ path, problem: expect.stringMatching(problem) }]);
  expect(findUnfitNames([path], MAC)).toEqual([]);
});

test('Windows holds names that only resemble forbidden ones', () => {
  const paths = [
    'Console.ini',
    'null',
    'com10',
    'a.nul',
    '.git/x',
    'Copy (1)/a b.txt',
    'empty/',
    'Straße',
    'Strasse',
  ];
  expect(findUnfitNames(paths, WINDOWS)).toEqual([]);
});

test.each([
  ['two files', ['Town.txt', 'town.txt'], [], ['town.txt']],
  ['files in two folders', ['Maps/a', 'maps/a'], [], ['maps/a']],
  ['a file and a folder', ['maps', 'Maps/deep/a'], [], ['maps']],
  ['a file and an empty folder', ['Maps/', 'maps'], [], ['maps']],
  ['two folders with different files', ['Maps/a', 'maps/b'], [], []],
  ['one path twice', ['a', 'a'], [], []],
  ['a new file and a present one', ['Über', 'same'], ['über', 'same'], ['Über']],
])('where case is ignored, %s in two spellings', (_, paths, present, unfit) => {
  expect(findUnfitNames(paths, MAC, present).map(({ path }) => path)).toEqual(unfit);
  expect(findUnfitNames(paths, LINUX, present)).toEqual([]);
});

test.each([[[]], [['a']], [['a', 'A']], [['1']]])(
  'a Linux folder with %j keeps case, and is left as it was',
  (names) => {
    const folder = folderWith(...names);
    expect(nameRulesAt(join(folder, 'yet/to/come')).foldsCase()).toBe(false);
    expect(readdirSync(folder).sort()).toEqual(names.toSorted());
  },
);

test.each([
  ['*.zip', ['A.ZIP', 'b (1).zip']],
  ['b (?).zip', ['b (1).zip']],
  ['*/x.xodr', ['one/x.xodr']],
  ['*.tar', ['*.tar']],
  ['absent', ['absent']],
])('%s expands to %j', (pattern, expected) => {
  const folder = folderWith('b (1).zip', 'A.ZIP', '.hidden.zip', 'azip', 'one/x.xodr', 'two/y.xodr');
  expect(expandWildcards(join(folder, pattern))).toEqual(expected.map((path) => join(folder, path)));
});

test.each(['**\\Maps\\*.umap', "'**/Maps/*.umap'"])('the glob %s is respelt only on Windows', (glob) => {
  expect([portableGlob(glob, true), portableGlob(glob, false)]).toEqual(['**/Maps/*.umap', glob]);
});

test('a Linux user may make links', () => expect(mayMakeLinks()).toBe(true));
