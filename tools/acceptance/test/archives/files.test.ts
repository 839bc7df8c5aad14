import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { noise, writeIoStore, writeTree, writeUe5Package } from '@carla/fixtures';
import { expect, test } from 'vitest';
import { cli, json, scratch } from '../support/cli.js';

const NAME = 'Carla-1.0-Linux-Shipping';

test('extract --out - gives the bytes of one file and nothing else', async () => {
  const content = noise(300_000);
  const { folder } = await writeUe5Package(join(scratch(), NAME), {
    files: { 'a.bin': content, 'Tools/a.bin': 'other' },
  });
  const run = (glob) =>
    cli(['extract', folder, glob, '--out', '-'], { encoding: 'buffer', stripFinalNewline: false });
  const one = await run('a.bin');
  expect([one.exitCode, content.equals(one.stdout), one.stderr.length]).toEqual([0, true, 0]);
  for (const glob of ['*.bin', 'absent'])
    expect(await run(glob)).toMatchObject({ exitCode: 2, stdout: { length: 0 } });
});

test('list takes the package that inspect would, and says when a glob matches nothing', async () => {
  const { folder } = await writeUe5Package(join(scratch(), NAME));
  const options = { env: { PKG: folder } };
  expect((await cli(['list'], options)).stdout).toContain('VERSION');
  expect(await cli(['list', '*.none'], options)).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining('No file matches *.none'),
  });
});

test('a glob after -- is still the glob', async () => {
  const { folder } = await writeUe5Package(join(scratch(), NAME), { files: { '-a.txt': 'a' } });
  expect((await json(['list', folder, '--', '-*.txt'])).entries).toMatchObject([{ path: '-a.txt' }]);
});

test.each([
  ['the package that is read', NAME, NAME, '.'],
  ['the working directory', '', '', NAME],
  ['a folder above the working directory', '', 'Paks', 'a.utoc'],
])('an ooz-wasm in %s is never run', async (_, home, cwd, input) => {
  const top = scratch();
  const { project } = await writeUe5Package(join(top, NAME));
  for (const paks of [join(project, 'Content/Paks'), join(top, 'Paks')])
    await writeIoStore(join(paks, 'a'), [{ path: 'G/Content/A.ubulk', content: 'a' }], { method: 'Oodle' });
  const mark = join(top, 'loaded');
  await writeTree(join(top, home, 'node_modules/ooz-wasm'), {
    'package.json': '{ "type": "module", "exports": "./index.js" }',
    'index.js': `(await import('node:fs')).writeFileSync(${JSON.stringify(mark)}, '');
      export const decompress = (block) => block.slice(5);`,
  });
  const { entries } = await json(['list', input, '**/A.ubulk', '--sha256'], { cwd: join(top, cwd) });
  expect(entries).toMatchObject([{ sha256: expect.stringMatching(/^ca978112/) }]);
  expect(existsSync(mark)).toBe(false);
});
