import { expect, test } from 'vitest';
import { batchWords, launchOf } from '../src/windows/command-line.js';

const CMD = 'D:\\Win\\System32\\cmd.exe';
const env = { SystemRoot: 'D:\\Win' };

test.each([
  ['--plain', '--plain'],
  ['', '""'],
  ['a&b|c>d', '"a&b|c>d"'],
  ['-DMAPS=A,B', '"-DMAPS=A,B"'],
  ['C:\\my maps\\', '"C:\\my maps\\\\"'],
])('a batch file gets %j as one word', (word, written) => {
  expect(batchWords([word])).toBe(written);
});

test.each(['a"&calc', '%PATH%', '!x!', 'a^b', 'a\nb'])(
  '%j is refused, since no quoting protects it',
  (word) => {
    expect(() => batchWords([word])).toThrow('would not take it as text');
  },
);

test.each([
  [
    'C:\\bin\\make.exe',
    ['%x%'],
    { file: 'C:\\bin\\make.exe', args: ['%x%'], windowsVerbatimArguments: false },
  ],
  [
    'C:\\my bin\\make.BAT',
    ['a&b'],
    { file: CMD, args: ['/d', '/s', '/c', '""C:\\my bin\\make.BAT" "a&b""'] },
  ],
  [CMD, ['/c', 'a "b" && c'], { args: ['/d', '/s', '/c', '"a "b" && c"'], windowsVerbatimArguments: true }],
])('how %s is started', (path, args, launch) => {
  expect(launchOf(path, args, env)).toMatchObject(launch);
});
