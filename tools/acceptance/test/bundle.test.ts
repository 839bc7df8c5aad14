import { cpSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { flipByte, noise, writeIoStore, writePak } from '@carla/fixtures';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { CLI, scratch } from './support/cli.js';

const DIST = dirname(CLI);

test('the Node that made the bundle takes the bytecode of every chunk', async () => {
  const [build] = readdirSync(join(DIST, 'bytecode'));
  const countTaken = `const [chunks, bytecode] = process.argv.slice(1);
    fs.readdirSync(chunks).filter((name) => {
      const cachedData = fs.readFileSync(path.join(bytecode, name));
      return !new vm.Script(fs.readFileSync(path.join(chunks, name), 'utf8'), { cachedData }).cachedDataRejected;
    }).length`;
  const chunks = join(DIST, 'program');
  const args = ['-p', countTaken, chunks, join(DIST, 'bytecode', build)];
  const { stdout } = await execa(process.execPath, args, { env: {}, extendEnv: false });
  expect(Number(stdout)).toBe(readdirSync(chunks).length);
});

test('the bundle proves a container without its bytecode and without the native hasher', async () => {
  const folder = scratch();
  cpSync(DIST, join(folder, 'dist'), { recursive: true, filter: (path) => basename(path) !== 'bytecode' });
  const asset = { path: 'Game/Content/A.uasset', imports: [], content: noise(1200) };
  const { utoc, ucas } = await writeIoStore(join(folder, 'Small'), [asset]);
  const inspect = () =>
    execa(process.execPath, [join(folder, 'dist', basename(CLI)), 'inspect', utoc], { reject: false });
  expect((await inspect()).exitCode).toBe(0);
  await flipByte(ucas[0], 900);
  expect((await inspect()).stdout).toContain('1 of 2 chunks wrong');
});

test.runIf(process.platform === 'linux')(
  'threads start under a limit on address space, as clusters set',
  async () => {
    const folder = scratch();
    const files = Array.from({ length: 2000 }, (_, number) => ({ path: `a/${number}`, content: 'a' }));
    const args = [CLI, 'extract', writePak(join(folder, 'a.pak'), files).file, '--out', join(folder, 'out')];
    const { stdout } = await execa('bash', [
      '-c',
      'ulimit -v 2000000 && "$@"',
      'bash',
      process.execPath,
      ...args,
    ]);
    expect(stdout).toContain('2,000 files');
  },
);
