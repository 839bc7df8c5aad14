import { execFileSync } from 'node:child_process';
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { flipByte, listTree, tarFolder, TEST_KEY, writeTree, zipFolder } from '@carla/fixtures';
import { expect, it } from 'vitest';
import { extract, inspect, install } from '../../src/index.js';
import { QUICK, releaseArchive, serve } from '../http/support.js';
import { save } from '../storage/craft.js';
import { problems, scratch, sha256, ue4, ue5 } from '../support.js';

const OLD = new Date('2020-02-02T02:02:02Z');
const beside = (folder: string) => readdirSync(dirname(folder));

async function describeTree(folder: string) {
  return (await listTree(folder)).map((path) => {
    const stats = lstatSync(join(folder, path));
    return [path, stats.mode & 0o700, stats.isFile() && sha256(readFileSync(join(folder, path)))];
  });
}

it.each([
  ['.tar.gz', 'path'],
  ['.tar.gz', 'ranges'],
  ['.tar.gz', 'no ranges'],
  ['.zip', 'ranges'],
])('installs a %s (%s) as it was archived, with the findings of inspect', async (ending, from) => {
  const { folder } = await ue5();
  await writeTree(folder, { 'Import/': '', 'old.sh': { mode: 0o755, modified: OLD }, empty: '' });
  const archive = await (ending === '.zip' ? zipFolder : tarFolder)(folder, scratch(`a${ending}`), {
    topFolder: true,
  });
  writeFileSync(`${archive}.sha256`, sha256(readFileSync(archive)));
  const { url } = await serve(archive, { ranges: from === 'ranges' });
  const target = scratch('carla');
  const source = from === 'path' ? archive : `${url}/a${ending}`;
  const report = await install(source, target);
  expect(report).toMatchObject({ ok: true, findings: (await inspect(source)).findings });
  expect(await describeTree(target)).toEqual(await describeTree(folder));
  expect(statSync(join(target, 'old.sh')).mtime).toEqual(OLD);
  expect(beside(target)).toEqual(['carla']);
});

it('keeps links and the times of folders', async () => {
  const folder = await ue4({
    files: { 'Import/': '', alias: { link: 'PythonAPI' }, round: { link: '../CARLA_0.9.16/VERSION' } },
  });
  execFileSync('ln', [join(folder, 'VERSION'), join(folder, 'twin')]);
  utimesSync(join(folder, 'PythonAPI'), OLD, OLD);
  const [archive, target] = [scratch('a.tar.gz'), scratch('carla')];
  execFileSync('tar', ['-czf', archive, '-C', dirname(folder), basename(folder)]);
  expect((await install(archive, target)).ok).toBe(true);
  expect(await describeTree(target)).toEqual(await describeTree(folder));
  expect(['alias', 'round'].map((name) => readlinkSync(join(target, name)))).toEqual([
    'PythonAPI',
    'VERSION',
  ]);
  expect(statSync(join(target, 'PythonAPI')).mtime).toEqual(OLD);
});

it.each<[string, string, () => Promise<string>, object?]>([
  [
    'a damaged archive',
    'failed',
    async () => {
      const archive = await releaseArchive();
      await flipByte(archive, 100_000);
      return archive;
    },
  ],
  [
    'a damaged archive whose check is ignored',
    'failed',
    async () => save('a.tar.gz', readFileSync(await releaseArchive()).subarray(0, -9000)),
    { ignore: ['archive'] },
  ],
  [
    'a wrong checksum',
    'failed',
    async () => {
      const archive = await releaseArchive();
      writeFileSync(`${archive}.sha256`, '0'.repeat(64));
      return archive;
    },
  ],
  [
    'a release without its launcher',
    'failed',
    async () => {
      const folder = await ue4();
      rmSync(join(folder, 'CarlaUE4.sh'));
      return tarFolder(folder, scratch('a.tar'));
    },
  ],
  [
    'an encrypted release without its key',
    'unproven',
    async () => {
      const encryption = { key: TEST_KEY };
      return tarFolder((await ue5({ pak: { encryption } })).folder, scratch('a.tar'));
    },
  ],
])('does not install %s', async (_, verdict, make, options) => {
  const [archive, target] = [await make(), scratch('carla')];
  const report = await install(`${(await serve(archive)).url}/${basename(archive)}`, target, options);
  expect(report).toMatchObject({ verdict, installed: null });
  expect(beside(target)).toEqual([]);
});

it('refuses an add-on, a folder, and a destination that exists', async () => {
  const target = scratch('carla');
  const addOn = await tarFolder(
    await writeTree(scratch(), { 'CarlaUE4/Content/a.ubulk': 'a' }),
    scratch('a.tar'),
  );
  await expect(install(addOn, target)).rejects.toMatchObject({ fix: expect.stringMatching(/import/) });
  await expect(install(scratch(), target)).rejects.toMatchObject({ code: 'usage' });
  mkdirSync(target);
  await expect(install(await releaseArchive(), target)).rejects.toMatchObject({ code: 'exists' });
  expect(await listTree(dirname(target))).toEqual(['carla/']);
});

it('leaves alone a destination that appears meanwhile, and lets only one install run', async () => {
  const [archive, target] = [await releaseArchive(), scratch('carla')];
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  let held;
  const fault = ({ url }, response) =>
    held || !url.endsWith('.sha256') ? undefined : ((held = response), arrive(), 'answered' as const);
  const first = install(`${(await serve(archive, { fault })).url}/CARLA.tar.gz`, target);
  await arrived;
  await expect(install(archive, target)).rejects.toThrow(/Another install/);
  mkdirSync(target);
  held.writeHead(404).end();
  await expect(first).rejects.toThrow(/exists already/);
  expect(await listTree(dirname(target))).toEqual(['carla/']);
});

it.each([
  ['goes on from a broken download', false],
  ['starts again when the file has changed since', true],
])('%s', async (_, isChanged) => {
  const [archive, target] = [await releaseArchive('.tar.gz', 2e6), scratch('carla')];
  let state = 'about to break';
  const server = await serve(archive, {
    fault({ url, headers }, response) {
      if (state === 'login') return (response.end('<html>Log in</html>'), 'answered');
      if (state === 'down') return (response.writeHead(503).end(), 'answered');
      if (state === 'up' || headers.range !== undefined || !/gz(\?|$)/.test(url ?? '')) return undefined;
      state = 'down';
      return { cutAfter: 1_500_000 };
    },
  });
  const url = `${server.url}/CARLA.tar.gz`;
  await expect(install(`${url}?token=s3cret`, target, QUICK)).rejects.toMatchObject({ code: 'io' });
  const kept = '.carla.carla-install/';
  expect(await listTree(dirname(target))).toEqual([kept, `${kept}download`, `${kept}download.json`]);
  expect(readFileSync(join(dirname(target), kept, 'download.json'), 'utf8')).not.toMatch(/s3cret/);

  await expect(install(url, target, { expectConfig: 'x' })).rejects.toMatchObject({ code: 'usage' });
  state = 'login';
  await expect(install(url, target, QUICK)).rejects.toMatchObject({ code: 'unknown-input' });

  [state, server.sent] = ['up', 0];
  if (isChanged) utimesSync(archive, OLD, OLD);
  expect(problems(await install(url, target, QUICK))).toEqual([]);
  expect(server.sent > 2e6).toBe(isChanged);
  expect(beside(target)).toEqual(['carla']);
});

it("refuses a work folder that holds someone's files, and takes over one that a killed install left", async () => {
  const [archive, target] = [await releaseArchive(), scratch('carla')];
  const work = join(dirname(target), '.carla.carla-install');
  await writeTree(work, { 'mine.txt': 'mine', 'files/0': 'half' });
  await expect(install(archive, target)).rejects.toMatchObject({ code: 'exists' });
  expect(await listTree(work)).toEqual(['files/', 'files/0', 'mine.txt']);
  rmSync(join(work, 'mine.txt'));
  expect((await install(archive, target)).notes.join()).toContain('No .sha256 or receipt');
  expect(beside(target)).toEqual(['carla']);
});

it('keeps the download when it is cancelled, and makes the folders above the destination', async () => {
  const [archive, target] = [await releaseArchive('.tar.gz', 2e6), join(scratch('new'), 'carla')];
  const cancel = new AbortController();
  const server = await serve(archive, {
    fault: ({ headers }) =>
      headers.range === undefined && !cancel.signal.aborted ? { cutAfter: 1e6 } : undefined,
  });
  const url = `${server.url}/CARLA.tar.gz`;
  const onProgress = ({ level }) => level === 'warn' && cancel.abort();
  await expect(install(url, target, { signal: cancel.signal, onProgress })).rejects.toMatchObject({
    code: 'cancelled',
  });
  expect(statSync(join(dirname(target), '.carla.carla-install/download')).size).toBeGreaterThan(0);
  expect((await install(url, target)).ok).toBe(true);
});

it.each([
  ['a file and a folder of one name', { 'Tools/a': 'file' }, { 'Tools/a/b': 'below' }, 'unsupported'],
  [
    'a folder that turns into a link',
    { 'Tools/a/b': 'below' },
    { 'Tools/a': { link: '../PythonAPI' } },
    'unsupported',
  ],
  ['a name that is too long', {}, { 'Tools/long': 'a' }, 'io'],
])('refuses %s', async (_, files, appended, code) => {
  const [archive, target] = [scratch('a.tar'), scratch('carla')];
  execFileSync('tar', ['-cf', archive, '-C', await ue4({ files }), '.']);
  const more = await writeTree(scratch(), appended);
  execFileSync('tar', [
    '-rf',
    archive,
    `--transform=s/long/${'n'.repeat(300)}/`,
    '-C',
    more,
    ...Object.keys(appended),
  ]);
  await expect(install(archive, target)).rejects.toMatchObject({ code });
  expect(beside(target)).toEqual([]);
});

it('checks the free space before it unpacks', async () => {
  const archive = await zipFolder(await ue4(), scratch('a.zip'), { zip64: true });
  const bytes = readFileSync(archive);
  // The last zip64 field of the directory starts with a member's size.
  bytes.writeBigUInt64LE(2n ** 52n, bytes.lastIndexOf(Buffer.of(1, 0, 24, 0)) + 4);
  const target = scratch('carla');
  await expect(install(save('a.zip', bytes), target)).rejects.toThrow(/free, and at least 4.5 PB is needed/);
  expect(beside(target)).toEqual([]);
});

it('is what extract points to for a whole release', async () => {
  const archive = await releaseArchive();
  expect((await extract(archive, { out: scratch() })).notes.join()).toMatch(/carla-package install/);
  expect((await extract(archive, { out: scratch(), glob: 'VERSION' })).notes).toEqual([]);
});
