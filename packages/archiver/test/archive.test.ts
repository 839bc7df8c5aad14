import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import {
  cmakeTarFolder,
  listTree,
  noise,
  tempFolder,
  writeTree,
  writeUe4AssetPackage,
  writeUe4Release,
  writeUe5Package,
} from '@carla/fixtures';
import { describe, expect, onTestFinished, test } from 'vitest';
import { archive } from '../src/index.js';

const MIB = 2 ** 20;
const tar = (...args) => execFileSync('tar', args, { encoding: 'utf8' }).trimEnd().split('\n');

async function setUp(tree = { a: 'one' }) {
  const temp = tempFolder(onTestFinished);
  return { temp, folder: await writeTree(join(temp, 'Top'), tree), out: join(temp, 'out.tar.gz') };
}

async function describeTree(folder) {
  return (await listTree(folder)).map((name) => {
    const path = join(folder, name);
    const stats = lstatSync(path);
    const content = stats.isFile()
      ? readFileSync(path, 'base64')
      : stats.isSymbolicLink() && readlinkSync(path);
    return { name, content, mode: stats.mode, seconds: Math.floor(stats.mtimeMs / 1000) };
  });
}

describe('layout', () => {
  test.each(['', 'LinuxNoEditor'])(
    'a UE4 release given as "%s" has no top folder and none of what CARLA leaves out',
    async (given) => {
      const { temp, folder, out } = await setUp({});
      const nested = { 'PythonAPI/.keep': '', 'PythonAPI/Saved/a': '' };
      const release = join(folder, 'LinuxNoEditor');
      await writeUe4Release(release, { unarchived: true, files: { ...nested, '.hidden/a': '' } });
      const before = await listTree(release);
      const clean = await writeUe4Release(join(temp, 'clean'), { files: nested });

      const report = await archive(join(folder, given), { out });

      expect(tar('-tzf', out).sort()).toEqual(await listTree(clean.folder));
      expect(await listTree(release)).toEqual(before);
      expect(report).toMatchObject({
        ok: true,
        artifacts: [{ path: out, size: lstatSync(out).size }],
        members: tar('-tzf', out).length,
        unpackedSize: gunzipSync(readFileSync(out)).length,
      });
    },
  );

  test('an asset package has no top folder', async () => {
    const { folder, out } = await setUp({});
    await writeUe4AssetPackage(folder);
    await archive(folder, { out });
    expect(tar('-tzf', out).sort()).toEqual(await listTree(folder));
  });

  test('a UE5 package has the members that cmake -E tar gives it', async () => {
    const { temp, folder, out } = await setUp({ '.mcp.json': '{}', 'Engine/Extras/a': '' });
    await writeUe5Package(folder);
    await archive(`${folder}/`, { out });
    expect(tar('-tzf', out).sort()).toEqual(
      tar('-tzf', await cmakeTarFolder(folder, join(temp, 'c.tar.gz'))).sort(),
    );
  });
});

describe('content', () => {
  test('GNU tar restores modes, times, links, empty folders and awkward names', async () => {
    const { temp, folder, out } = await setUp({
      'run.sh': { content: '#!/bin/sh\n', mode: 0o750, modified: new Date('2020-02-03T04:05:06.900Z') },
      'empty/': '',
      nothing: '',
      link: { link: 'run.sh' },
      'long-link': { link: `../${'t'.repeat(200)}` },
      'Straße/地図 (1).umap': 'x',
      'line\nbreak': 'x',
      [`${'d'.repeat(120)}/${'e'.repeat(200)}/${'f'.repeat(255)}`]: 'deep',
      ...Object.fromEntries([95, 96, 97, 100].map((length) => ['n'.repeat(length), noise(length * 16)])),
      big: noise(2 * MIB + 1),
    });
    await archive(folder, { out });
    tar('-xpzf', out, '-C', await writeTree(join(temp, 'back'), {}));
    expect(await describeTree(join(temp, 'back/Top'))).toEqual(await describeTree(folder));
  });

  test.each([
    ['a folder elsewhere', '../.ssh'],
    ['a file that is left out', '.env'],
  ])('a link to %s is refused, and nothing is written', async (_, link) => {
    const { temp, folder, out } = await setUp({ a: 'one', '.env': 'secret', keys: { link } });
    await writeTree(temp, { '.ssh/id': 'secret' });
    expect(await archive(folder, { out })).toMatchObject({
      ok: false,
      findings: [{ id: 'archive', path: join(folder, 'keys'), fix: expect.stringContaining('followLinks') }],
    });
    expect(readdirSync(temp)).toEqual(['.ssh', 'Top']);

    await archive(folder, { out, ignore: ['archive'] });
    expect(gunzipSync(readFileSync(out)).includes('secret')).toBe(false);
  });

  test('an absolute link within the package needs no option', async () => {
    const { folder, out } = await setUp();
    await writeTree(folder, { b: { link: join(folder, 'a') } });
    await archive(folder, { out });
    expect(tar('-xOzf', out, 'Top/b')).toEqual(['one']);
  });

  test.each(['', 'Linux/'])('what using a UE5 release in "%s" leaves in it stays out', async (level) => {
    const files = (...names) => Object.fromEntries(names.map((name) => [name, '']));
    const shipped = ['.mcp.json', `${level}CarlaUnreal/Binaries/a`, 'Skills/.env.example'];
    const { folder, out } = await setUp({
      ...files(...shipped, '.env', '.git/config', 'PythonAPI/examples/.env.local'),
      ...files(`${level}CarlaUnreal/Saved/Logs/a.log`, `${level}Engine/Saved/a`),
    });
    const { notes } = await archive(folder, { out });
    const members = tar('-tzf', out).filter((name) => !name.endsWith('/'));
    expect(members).toEqual(shipped.map((name) => `Top/${name}`));
    expect(notes.join()).toContain('Left out, as no part of a package: .env, .git');
  });

  test('with followLinks a link that leads out is replaced by what it leads to, unless that holds the link', async () => {
    const { temp, folder, out } = await setUp({
      'CarlaUnreal/Content': { link: '../../disk' },
      inside: { link: 'CarlaUnreal/Content/a' },
      up: { link: '..' },
    });
    await writeTree(temp, {
      'disk/a': 'a',
      'disk/twin': { link: 'a' },
      'disk/far': { link: '../b' },
      b: 'b',
    });
    const report = await archive(folder, { out, followLinks: true });
    const lines = tar('-tvzf', out);
    expect(lines.map((line) => line[0] + line.slice(line.indexOf(' Top/')))).toEqual([
      'd Top/CarlaUnreal/',
      'd Top/CarlaUnreal/Content/',
      '- Top/CarlaUnreal/Content/a',
      '- Top/CarlaUnreal/Content/far',
      'l Top/CarlaUnreal/Content/twin -> a',
      'l Top/inside -> CarlaUnreal/Content/a',
      'l Top/up -> ..',
    ]);
    expect(report.notes).toEqual([expect.stringContaining('CarlaUnreal/Content')]);
    expect(report.findings).toMatchObject([{ status: 'pass' }, { status: 'warn', path: join(folder, 'up') }]);
  });

  test.each([
    ['/no/such/disk', false],
    ['../../unmounted', false],
    ['../not-built', true],
  ])('a link to %s, which is not there, passes under strict: %s', async (link, ok) => {
    const { folder, out } = await setUp({ 'CarlaUnreal/Content': { link } });
    expect((await archive(folder, { out, strict: true })).ok).toBe(ok);
  });

  test('what an importer keeps in a release is left out', async () => {
    const hidden = { '.carla-package/a': '', 'Linux/.carla-package/a': '', '.carla-import-x/a': '' };
    const { folder, out } = await setUp({ ...hidden, '.other': '' });
    await archive(folder, { out, ignore: ['unfinished-import'] });
    expect(tar('-tzf', out)).toEqual(['Top/.other', 'Top/Linux/']);
  });

  test.each(['', 'LinuxNoEditor/'])(
    'a release in "%s" whose import was interrupted is refused',
    async (level) => {
      const { temp, folder, out } = await setUp({
        [`${level}CarlaUE4/Binaries/a`]: '',
        [`${level}.carla-package/unfinished/journal.json`]: '',
      });
      expect(await archive(folder, { out })).toMatchObject({
        ok: false,
        findings: [{ id: 'unfinished-import' }],
        artifacts: [],
      });
      expect(readdirSync(temp)).toEqual(['Top']);
    },
  );

  test('the bytes depend on neither the thread count nor the time of the run', async () => {
    const { temp, folder } = await setUp({
      a: noise(3 * MIB),
      b: noise(2 * MIB).toString('hex'),
      c: { size: MIB },
    });
    const archives = new Set();
    for (const threads of [1, 2, 5]) {
      await archive(folder, { out: join(temp, `${threads}.tgz`), threads });
      archives.add(readFileSync(join(temp, `${threads}.tgz`), 'latin1'));
    }
    expect(archives.size).toBe(1);
  });

  test('a pipe is left out with a warning', async () => {
    const { folder, out } = await setUp();
    execFileSync('mkfifo', [join(folder, 'pipe')]);
    const report = await archive(folder, { out, strict: true });
    expect(report).toMatchObject({
      ok: false,
      findings: [{}, { status: 'warn', path: join(folder, 'pipe') }],
    });
    expect(tar('-tzf', out)).toEqual(['Top/a']);
  });

  test('progress ends at the size of the files', async () => {
    const { folder, out } = await setUp({ a: noise(2 * MIB), b: 'four' });
    const events = [];
    await archive(folder, { out, onProgress: (event) => events.push(event) });
    expect(events[0].done).toBeLessThan(MIB);
    expect(events.at(-1)).toMatchObject({ done: 2 * MIB + 4, total: 2 * MIB + 4 });
  });
});

describe('refusals', () => {
  test('an existing file is replaced only with force', async () => {
    const { folder, out } = await setUp();
    writeFileSync(out, 'earlier');
    await expect(archive(folder, { out })).rejects.toMatchObject({ code: 'exists' });
    expect(readFileSync(out, 'utf8')).toBe('earlier');
    await archive(folder, { out, force: true });
    expect(tar('-tzf', out)).toEqual(['Top/a']);
  });

  test('a file that appears meanwhile is not replaced', async () => {
    const { temp, folder, out } = await setUp();
    const onProgress = () => writeFileSync(out, 'theirs');
    await expect(archive(folder, { out, onProgress })).rejects.toMatchObject({ code: 'exists' });
    expect(readFileSync(out, 'utf8')).toBe('theirs');
    expect(readdirSync(temp)).toEqual(['Top', 'out.tar.gz']);
  });

  test.each([
    ['Top', 'Top/out.tar.gz', 'usage', 'inside'],
    ['Top', 'alias/new/out.tar.gz', 'usage', 'inside'],
    ['alias', 'Top/out.tar.gz', 'usage', 'inside'],
    ['Top', 'empty', 'usage', 'not a regular file'],
    ['Top', 'out.tar', 'usage', 'plain tar'],
    ['Top/a', 'out.tar.gz', 'usage', 'not a folder'],
    ['empty', 'out.tar.gz', 'usage', 'nothing to archive'],
    ['absent', 'out.tar.gz', 'not-found', 'does not exist'],
  ])('%s into %s is refused and writes nothing', async (dir, out, code, text) => {
    const { temp } = await setUp();
    const before = await listTree(await writeTree(temp, { alias: { link: 'Top' }, 'empty/': '' }));
    await expect(archive(join(temp, dir), { out: join(temp, out), force: true })).rejects.toMatchObject({
      code,
      message: expect.stringContaining(text),
    });
    expect(await listTree(temp)).toEqual(before);
  });

  test('a new folder whose name starts like the archived one is outside it', async () => {
    const { folder } = await setUp();
    await archive(folder, { out: `${folder}-archives/out.tar.gz` });
    expect(readdirSync(`${folder}-archives`)).toEqual(['out.tar.gz']);
  });

  test('force replaces an archive of any name, but no other file', async () => {
    const { temp, folder } = await setUp();
    const [thesis, latest] = [join(temp, 'thesis.pdf'), join(temp, 'latest')];
    writeFileSync(thesis, 'mine');
    await expect(archive(folder, { out: thesis, force: true })).rejects.toMatchObject({ code: 'exists' });
    expect(readFileSync(thesis, 'utf8')).toBe('mine');
    await archive(folder, { out: latest });
    expect((await archive(folder, { out: latest, force: true })).ok).toBe(true);
  });

  test('a name that is not UTF-8 is named', async () => {
    const { folder, out } = await setUp();
    writeFileSync(Buffer.from(`${folder}/Stra\xdfe`, 'latin1'), '');
    await expect(archive(folder, { out })).rejects.toThrow(/Stra.e is not UTF-8/);
  });

  test.each([
    ['grows', (path) => appendFileSync(path, 'more')],
    ['shrinks', (path) => truncateSync(path, MIB)],
  ])('a file that %s while it is read is an error, and the earlier archive stays', async (_, change) => {
    const { temp, folder, out } = await setUp({ a: noise(3 * MIB) });
    writeFileSync(out, 'earlier');
    const job = archive(folder, { out, force: true, onProgress: () => change(join(folder, 'a')) });
    await expect(job).rejects.toMatchObject({
      code: 'io',
      message: expect.stringContaining('changed while'),
    });
    expect(readdirSync(temp)).toEqual(['Top', 'out.tar.gz']);
    expect(readFileSync(out, 'utf8')).toBe('earlier');
  });

  test('cancelling removes the partial file', async () => {
    const { temp, folder, out } = await setUp({ a: { size: 64 * MIB } });
    const controller = new AbortController();
    const onProgress = ({ done }) => done > 3 * MIB && controller.abort();
    await expect(archive(folder, { out, onProgress, signal: controller.signal })).rejects.toMatchObject({
      code: 'cancelled',
    });
    expect(readdirSync(temp)).toEqual(['Top']);
  });
});
