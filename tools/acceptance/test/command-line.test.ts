import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CORPUS, HAS_CORPUS, writeUe5Package } from '@carla/fixtures';
import { describe, expect, test } from 'vitest';
import { cli, json, scratch, ue4, ue58 } from './support/cli.js';

test('help starts with examples', async () => {
  for (const args of [['--help'], ['build', '--help']]) {
    expect(await cli(args)).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/^Examples:\n {2}carla-package /),
    });
  }
});

describe('bad usage exits 2 with a fix, as text or as one JSON document', () => {
  test.each([
    [['biuld'], 'Did you mean build?'],
    [['inspect', '--dept', 'full'], 'Did you mean --depth?'],
    [['inspect', '/absent.tar.gz'], '/absent.tar.gz'],
    [['explain', 'x', '--ignore', 'root-usr'], 'Did you mean root-user?'],
    [['doctor'], 'CARLA_UE4_ROOT'],
    [['extract', 'x'], '--out'],
  ])('%j', async (args, text) => {
    const plain = await cli(args);
    expect(plain).toMatchObject({
      exitCode: 2,
      stdout: '',
      stderr: expect.stringMatching(/^Error: .*\nFix: .*$/),
    });
    expect(plain.stderr).toContain(text);
    const { stdout, exitCode } = await cli([...args, '--json']);
    expect({ exitCode, ...JSON.parse(stdout) }).toMatchObject({
      exitCode: 2,
      schemaVersion: 1,
      ok: false,
      error: { fix: expect.any(String) },
    });
  });

  test('a flag or command of the other engine line', async () => {
    const [older, newer] = [await ue4(), await ue58()];
    for (const result of [
      older.json(['build', '--maps', 'A']),
      older.json(['scope', '--rss']),
      newer.json(['build', '--packages', 'Carla']),
    ]) {
      expect(await result).toMatchObject({
        exitCode: 2,
        error: { code: 'usage', message: expect.stringContaining('only') },
      });
    }
  });
});

test('root-user fails exactly for uid 0, and --ignore shows it as skipped', async () => {
  const { root, env } = await ue4();
  const status = async (...args) => {
    const { stdout } = await cli(['--json', 'doctor', '--root', root, ...args], { env });
    return JSON.parse(stdout).findings.find(({ id }) => id === 'root-user').status;
  };
  expect(await status()).toBe(process.getuid() === 0 ? 'fail' : 'pass');
  expect(await status('--ignore', 'root-user')).toBe('skip');
});

test('the readers work together on a path with spaces and accents', async () => {
  const cwd = join(scratch(), 'Téléchargements récents');
  mkdirSync(cwd);
  await writeUe5Package(join(cwd, 'paquet é'));
  expect((await json(['archive', 'paquet é', '--out', 'é.tar.gz'], { cwd })).ok).toBe(true);
  expect((await json(['archive', 'paquet é', '--out', 'é.tar.gz'], { cwd })).error.code).toBe('exists');
  expect(await json(['diff', 'paquet é', 'é.tar.gz', '--strict'], { cwd })).toMatchObject({
    ok: true,
    changed: [],
  });

  const { entries } = await json(['extract', 'é.tar.gz', '**/*.xodr', '--out', 'routes'], { cwd });
  expect(readFileSync(join(cwd, 'routes', entries[0].path), 'utf8')).toContain('OpenDRIVE');

  const report = await json(
    ['inspect', 'é.tar.gz', '--expect-map', 'Nowhere', '--html', 'r.html', '--junit', 'out/r.xml'],
    { cwd },
  );
  expect(report).toMatchObject({ exitCode: 1, failed: ['maps'] });
  for (const file of ['r.html', 'out/r.xml'])
    expect(readFileSync(join(cwd, file), 'utf8')).toContain('Nowhere');
  expect((await json(['inspect', '--html', 'é.tar.gz', 'paquet é'], { cwd })).exitCode).toBe(2);
});

test('control characters in a file name do not reach the terminal', async () => {
  const folder = join(scratch(), 'package');
  await writeUe5Package(folder);
  writeFileSync(join(folder, 'evil\x1b[2J\x9b.txt'), '');
  for (const args of [
    ['list', folder],
    ['list', folder, '--json'],
  ]) {
    const { stdout } = await cli(args);
    expect(stdout).toContain('evil');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  }
});

test.skipIf(!HAS_CORPUS)('the bundle lists and decodes an engine-made Oodle container', async () => {
  const file = 'ue5.8/IoStore/Tagged/Oodle/CUE4ParseFixtures-Minimal-Oodle-Windows.utoc';
  const { containers, lists } = JSON.parse(readFileSync(join(CORPUS, 'expected.json'), 'utf8'));
  const { mountPoint, list } = containers[file];
  const { entries } = await json(['list', join(CORPUS, file), '--sha256']);
  expect(Object.fromEntries(entries.map(({ path, sha256 }) => [path, sha256]))).toEqual(
    Object.fromEntries(
      lists[list].map(({ path, sha256 }) => [mountPoint.replace(/^(\.\.\/)+/, '') + path, sha256]),
    ),
  );
});
