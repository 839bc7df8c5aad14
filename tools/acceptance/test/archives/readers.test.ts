import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { listTree, noise, tarFolder, tempFolder, writeTree } from '@carla/fixtures';
import { execa } from 'execa';
import { extract } from 'tar';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { json, scratch } from '../support/cli.js';

const top = tempFolder(afterAll);
const [folder, archive] = [join(top, 'Top'), join(top, 'a.tar.gz')];
const PYTHON = (mode) => `import sys, tarfile, warnings
warnings.simplefilter('ignore', DeprecationWarning)
tarfile.open(sys.argv[1], '${mode}').extractall()`;

beforeAll(async () => {
  // The names make an index of more than one gzip member, and the content several spans.
  const names = Array.from({ length: 700 }, (_, n) => `small/${noise(110, n).toString('hex')}`);
  const text = noise(2e6).toString('hex');
  await writeTree(folder, {
    ...Object.fromEntries(names.map((name) => [name, ''])),
    text,
    'z/last': noise(3e6),
  });
  expect((await json(['archive', folder, '--out', archive])).ok).toBe(true);
});

test.for([
  ['GNU tar', ['tar', '-xzf', archive]],
  ['bsdtar', ['bsdtar', '-xf', archive]],
  ['CMake', ['cmake', '-E', 'tar', 'xf', archive]],
  ['7-Zip', ['bash', '-o', 'pipefail', '-c', '7z x -so "$0" | 7z x -si -ttar -bso0', archive], '7z'],
  ["Python's tarfile", ['python3', '-c', PYTHON('r:gz'), archive]],
  ["Python's tarfile as a stream", ['python3', '-c', PYTHON('r|gz'), archive]],
])(
  '%s unpacks an indexed archive without a word',
  async ([, [program, ...args], needed = program], { skip }) => {
    skip(spawnSync(needed, ['--help']).error !== undefined);
    const cwd = scratch();
    expect(await execa(program, args, { cwd, all: true })).toMatchObject({ all: '' });
    await execa('diff', ['-r', folder, join(cwd, 'Top')]);
  },
);

test('so does node-tar, and gzip finds it sound', async () => {
  const cwd = scratch();
  await extract({ file: archive, cwd, strict: true });
  expect(await listTree(join(cwd, 'Top'))).toEqual(await listTree(folder));
  expect(await execa('gzip', ['-t', archive], { all: true })).toMatchObject({ all: '' });
});

test('so do we, and it is at most 2% larger than with gzip', async () => {
  const out = scratch();
  expect((await json(['extract', archive, '--out', out])).findings).toEqual([]);
  await execa('diff', ['-r', folder, out]);
  const plain = await tarFolder(folder, join(top, 'plain.tar.gz'), { topFolder: true });
  expect(statSync(archive).size).toBeLessThan(1.02 * statSync(plain).size);
});
