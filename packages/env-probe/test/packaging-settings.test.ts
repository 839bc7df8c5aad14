import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePackagingSettings } from '../src/index.js';

const HEADER = '[/Script/UnrealEd.ProjectPackagingSettings]';
const line = (operator, name) => `${operator}MapsToCook=(FilePath="/Game/${name}")`;
const maps = (...layers) =>
  parsePackagingSettings(layers).mapsToCook.map((path) => path.slice('/Game/'.length));

test('operators apply in order, across the default and the platform file', () => {
  const first = [HEADER, line('+', 'A'), line('+', 'B'), line('-', 'A'), line('+', 'C')].join('\n');
  expect(maps(first)).toEqual(['B', 'C']);
  expect(maps(first, [HEADER, line('-', 'B'), line('+', 'A')].join('\n'))).toEqual(['C', 'A']);
  expect(maps(first, [HEADER, '!MapsToCook=ClearArray', line('+', 'D')].join('\n'))).toEqual(['D']);
  expect(maps([HEADER, line('+', 'A'), line('.', 'A'), line('-', 'A')].join('\n'))).toEqual(['A']);
  expect(maps([HEADER, line('+', 'A'), line('+', 'A'), line('-', 'A')].join('\n'))).toEqual([]);
});

test('comments and other sections do not count, and a repeated section does', () => {
  const ini = [
    HEADER,
    `;${line('+', 'A')}`,
    `# ${line('+', 'B')}`,
    '[Zen.AutoLaunch]',
    line('+', 'C'),
    HEADER,
    line('+', 'D'),
  ];
  expect(maps(ini.join('\n'))).toEqual(['D']);
});

test('values keep semicolons and hashes, and folders are tidied', () => {
  const folders = ['(Path="a#b;c")', '( Path = "Carla\\\\Maps\\Nav/" ) ; why', '(Path=Carla/Config)'];
  const ini = [HEADER, ...folders.map((folder) => `+DirectoriesToAlwaysStageAsUFS=${folder}`)].join('\n');
  expect(parsePackagingSettings([ini]).stagedFolders).toEqual(['a#b;c', 'Carla/Maps/Nav', 'Carla/Config']);
});

test('line ends, indentation, blank lines and the case of keys change nothing', () => {
  const entries = fc.array(fc.tuple(fc.constantFrom('+', '-', '.', '!', ''), fc.constantFrom('A', 'B', 'é')));
  const style = fc.tuple(fc.constantFrom('\n', '\r\n', '\r', '\n \n'), fc.constantFrom('', '  ', '\t'));
  fc.assert(
    fc.property(entries, style, (operations, [newline, indent]) => {
      const clean = [HEADER, ...operations.map(([operator, name]) => line(operator, name))];
      const saved = clean.map(
        (text) => indent + text.replace('MapsToCook=', 'mapstocook = ').replace('Script', 'SCRIPT') + indent,
      );
      expect(maps(saved.join(newline))).toEqual(maps(clean.join('\n')));
    }),
    { seed: 1 },
  );
});

test('no text before the section can hide it', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (junk) => {
      expect(maps([junk, HEADER, line('', 'A')].join('\n'))).toEqual(['A']);
    }),
    { seed: 1 },
  );
});

test('always-cooked folders are package folders, however they are written', () => {
  const lines = ['Carla/Static/', '/Game/Park', '/Carla/Materials'].map(
    (path) => `+DirectoriesToAlwaysCook=(Path="${path}")`,
  );
  expect(parsePackagingSettings([[HEADER, ...lines].join('\n')]).alwaysCook).toEqual([
    '/Game/Carla/Static',
    '/Game/Park',
    '/Carla/Materials',
  ]);
});
