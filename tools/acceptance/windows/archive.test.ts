import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { tarFolder, writeUe4Release } from '@carla/fixtures';
import { expect, test } from 'vitest';
import { json as jsonOnHost, scratch } from '../test/support/cli.js';
import { json } from './cli.js';
import { UNDER_WINE } from './rig/windows.js';

test.runIf(UNDER_WINE)('a Linux release that is archived on Windows can be run on Linux', async () => {
  const cwd = scratch();
  await writeUe4Release(join(cwd, 'release'), { files: { 'Tools/greet': '#!/bin/sh\necho hello\n' } });
  expect((await json(['archive', 'release', '--out', 'a.tar.gz'], { cwd })).verdict).toBe('ok');
  expect((await jsonOnHost(['inspect', 'a.tar.gz'], { cwd })).verdict).toBe('ok');

  const out = join(cwd, 'out');
  mkdirSync(out);
  execFileSync('tar', ['-xpzf', 'a.tar.gz', '-C', out], { cwd });
  const [server] = readdirSync(join(out, 'CarlaUE4/Binaries/Linux'));
  const paths = ['CarlaUE4', 'CarlaUE4.sh', `CarlaUE4/Binaries/Linux/${server}`, 'VERSION'];
  expect(paths.map((path) => statSync(join(out, path)).mode & 0o777)).toEqual([0o755, 0o755, 0o755, 0o644]);
  expect(execFileSync(join(out, 'Tools/greet'), { encoding: 'utf8' })).toBe('hello\n');
});

test('a release is archived, and installed into a folder whose name cmd.exe would not take as text', async () => {
  const cwd = scratch();
  const target = 'my 100% & ^more';
  await writeUe4Release(join(cwd, 'release'), { platform: 'Windows' });
  expect((await json(['archive', 'release', '--out', 'a.zip'], { cwd })).verdict).toBe('ok');
  expect((await json(['install', '*.zip', target], { cwd })).verdict).toBe('ok');
  const launcher = (folder) => readFileSync(join(cwd, folder, 'CarlaUE4.exe'));
  expect(launcher(target)).toEqual(launcher('release'));
});

// Real Windows cannot write the fixture's names.
test.runIf(UNDER_WINE)('install refuses names that Windows cannot hold, and leaves nothing', async () => {
  const cwd = scratch();
  const files = { 'Town.txt': 'upper', 'town.txt': 'lower', NUL: '' };
  const { folder } = await writeUe4Release(scratch(), { files });
  await tarFolder(folder, join(cwd, 'a.tar.gz'));
  const { error } = await json(['install', 'a.tar.gz', 'carla'], { cwd });
  expect(error.message).toMatch(/cannot hold 2 paths(?=.*reserves)(?=.*letter case)/);
  expect(readdirSync(cwd)).toEqual(['a.tar.gz']);
});
