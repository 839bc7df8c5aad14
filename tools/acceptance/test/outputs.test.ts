import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writePak, writeTree } from '@carla/fixtures';
import { expect, test } from 'vitest';
import { cli, scratch, ue4 } from './support/cli.js';

const KEY = 'c0ffee'.repeat(10) + 'beef';

test('a slip with --junit or --log-file loses nothing, and a log is appended to', async () => {
  const cwd = scratch();
  const files = { 'A.Package.json': '{"maps":[]}', 'B.Package.json': '{}', 'CARLA.tar.gz': 'archive' };
  await writeTree(cwd, files);
  const lint = (...args) => cli(['lint', ...args, 'B.Package.json'], { cwd });
  expect(await lint('--junit', 'A.Package.json')).toMatchObject({ exitCode: 2, stdout: '' });
  expect(await lint('--log-file', 'CARLA.tar.gz')).toMatchObject({ exitCode: 2, stdout: '' });
  for (const [name, content] of Object.entries(files))
    expect(readFileSync(join(cwd, name), 'utf8')).toBe(content);
  await lint('--log-file', 'log');
  await lint('--log-file', 'log');
  expect(readFileSync(join(cwd, 'log'), 'utf8').match(/"started"/g)).toHaveLength(2);
});

test.each([
  [['lint', `--aes-key=${KEY}`, 'a'], "Unknown option '--aes-key'"],
  [['list', `--eas-key=${KEY}`, '--json'], "Unknown option '--eas-key'"],
  [['inspect', '--depth', `--aes-key=${KEY}`], '--aes-key=***'],
  [['list', '--log-file', 'log', '--', '--aes-key', KEY], 'aes-key'],
  [['list', '--log-file', 'log', '--', `--aes-key=${KEY}`], '--aes-key=***'],
])('neither an error nor the log repeats the key (%#)', async (args, words) => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'log'), '');
  const { exitCode, stdout, stderr } = await cli(args, { cwd });
  const all = stdout + stderr + readFileSync(join(cwd, 'log'), 'utf8');
  expect([exitCode, all.includes(KEY), all]).toEqual([2, false, expect.stringContaining(words)]);
});

test('a plan does not repeat a key that is passed on to CARLA', async () => {
  const { plan } = await (await ue4()).json(['build', '--dry-run', '--', `-aeskey=${KEY}`]);
  expect(JSON.stringify(plan)).toContain('-aeskey=***');
  expect(JSON.stringify(plan)).not.toContain(KEY);
});

test('the headline names the configuration file that excused a check', async () => {
  const cwd = scratch();
  writePak(join(cwd, 'a.pak'), [{ path: 'a', content: 'a' }]);
  writeFileSync(join(cwd, 'carla-package.config.json'), '{"inspect": {"ignore": ["container-integrity"]}}');
  const headline = async (...args) =>
    (await cli(['inspect', 'a.pak', ...args], { cwd })).stdout.split('\n').at(-1);
  expect(await headline()).toContain('carla-package.config.json');
  expect(await headline('--ignore', 'container-integrity')).not.toContain('carla-package.config.json');
});
