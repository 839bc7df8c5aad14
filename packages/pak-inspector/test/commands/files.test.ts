import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { flipByte, listTree, tarFolder, writePak, writeTree, zipFolder } from '@carla/fixtures';
import type { TaskEvent } from '@carla/report';
import { describe, expect, it } from 'vitest';
import { extract, inspect, list, openPackage } from '../../src/index.js';
import { ASSET, craftTar } from '../storage/craft.js';
import { problems, said, scratch, sha256, ue5 } from '../support.js';

const MAPS = 'CarlaUnreal/Content/Carla/Maps';
const BULK = 'CarlaUnreal/Content/Carla/Static/Static/T_Bench.ubulk';
const pak = (...paths: string[]) =>
  writePak(
    scratch('a.pak'),
    paths.map((path) => ({ path, content: path })),
  );

describe('list', () => {
  it('gives loose and packed files by path, less the top folder and the Linux level', async () => {
    const { folder } = await ue5({ layout: 'platform-folder' });
    const { entries } = await list(await tarFolder(folder, scratch('a.tar.gz'), { topFolder: true }));
    expect(entries).toEqual((await list(folder)).entries);
    expect(entries).toContainEqual({ path: 'CarlaUnreal.sh', size: expect.any(Number) });
    expect(entries).toContainEqual({
      path: BULK,
      size: 70_000,
      container: 'CarlaUnreal/Content/Paks/pakchunk0-Linux.utoc',
    });
    expect(entries.map(({ path }) => path)).toEqual(entries.map(({ path }) => path).sort());
  });

  it.each([
    ['*.XODR', ['a/b/c.xodr', 'top.xodr']],
    ['**/b/*', ['a/b/.hidden', 'a/b/c.xodr']],
    ['a/*', ['a/d.txt']],
    ['a/b/', ['a/b/.hidden', 'a/b/c.xodr']],
    ['d.txt', ['a/d.txt']],
    ['*.{txt,ini}', ['a/d.txt']],
    ['!*.xodr', ['a/b/.hidden', 'a/d.txt']],
    ['nothing', []],
  ])('with the glob %s', async (glob, paths) => {
    const { entries } = await list(pak('a/b/.hidden', 'a/b/c.xodr', 'a/d.txt', 'top.xodr').file, { glob });
    expect(entries.map(({ path }) => path)).toEqual(paths);
  });

  it.each([
    ['Copy (1)', 2],
    ['Copy (1)/*.txt', 1],
    ['*.@(txt|ini)', 3],
  ])('takes round brackets as a shell does: %s', async (glob, length) => {
    const { file } = pak('Copy (1)/a.txt', 'Copy (1)/b.ini', 'Copy 1/c.txt', 'Copy 1/d.bin', 'Copy 1/e.bin');
    expect((await list(file, { glob })).entries).toHaveLength(length);
  });

  it('hashes what it can, and is unproven for what needs a decoder', async () => {
    const { file } = writePak(
      scratch('a.pak'),
      [
        { path: 'a', content: 'a' },
        { path: 'b', content: 'b', plain: true },
      ],
      { method: 'Oodle' },
    );
    const report = await list(file, { sha256: true });
    expect(report.entries.map((entry) => entry.sha256)).toEqual([undefined, sha256('b')]);
    expect(report.findings).toMatchObject([
      {
        skipped: 'unproven',
        message: expect.stringMatching(/^1 file could not be hashed/),
        fix: expect.stringContaining('ooz-wasm'),
      },
    ]);
  });

  it('refuses a key that is not one', async () => {
    await expect(list(pak('a').file, { aesKey: 'secret' })).rejects.toMatchObject({ code: 'usage' });
  });
});

describe('extract', () => {
  it.runIf(process.platform === 'linux')(
    'blames a place that cannot be written, and not the package',
    async () => {
      await expect(extract(pak('a.txt').file, { out: '/proc/out/deep' })).rejects.toMatchObject({
        code: 'io',
        message: expect.stringContaining('"/proc/out/deep/a.txt" cannot be written'),
      });
    },
  );

  it('writes what list hashes, from a folder or an archive, and keeps the launcher executable', async () => {
    const { folder } = await ue5({ pak: { method: 'Zlib' }, ioStore: { method: 'Zlib' } });
    const { entries } = await list(folder, { sha256: true });
    for (const path of [
      folder,
      await tarFolder(folder, scratch('a.tar.gz')),
      await zipFolder(folder, scratch('a.zip')),
    ]) {
      const out = scratch('new/out');
      expect(await extract(path, { out })).toMatchObject({ ok: true, entries: { length: entries.length } });
      expect(entries.map((entry) => sha256(readFileSync(join(out, entry.path))))).toEqual(
        entries.map((entry) => entry.sha256),
      );
      expect([
        statSync(join(out, 'CarlaUnreal.sh')).mode & 0o100,
        statSync(join(out, 'VERSION')).mode & 0o100,
      ]).toEqual([0o100, 0]);
    }
  });

  it('writes nothing when one file exists, unless forced', async () => {
    const out = await writeTree(scratch(), { b: 'mine' });
    const { file } = pak('a', 'b');
    await expect(extract(file, { out })).rejects.toMatchObject({
      code: 'exists',
      fix: expect.stringContaining('`force`'),
    });
    expect([readdirSync(out), readFileSync(join(out, 'b'), 'utf8')]).toEqual([['b'], 'mine']);
    await extract(file, { out, force: true });
    expect(readFileSync(join(out, 'b'), 'utf8')).toBe('b');
  });

  it('never writes outside, whatever the names', async () => {
    const root = scratch();
    const out = join(root, 'x/out');
    const packed = await extract(pak('a/../../up', 'b\\..\\..\\up', 'fine').file, { out });
    expect(said(packed, 'container-integrity')).toMatch(/^2 files would land outside/);
    const archive = craftTar([
      ASSET,
      { path: '../up' },
      { path: join(root, 'absolute') },
      { path: 'link', type: 'SymbolicLink', linkpath: root },
      { path: 'link/up' },
    ]);
    expect(problems(await extract(archive, { out }))).toContain('fail archive');
    expect((await listTree(root)).filter((path) => !path.endsWith('/'))).toEqual([
      `x/out/${ASSET.path}`,
      'x/out/fine',
    ]);
  });

  it('never follows a link that is already in the folder, even when forced', async () => {
    const outside = await writeTree(scratch(), { target: 'mine' });
    const out = await writeTree(scratch(), {
      folder: { link: outside },
      file: { link: join(outside, 'target') },
    });
    await expect(extract(pak('folder/new').file, { out, force: true })).rejects.toMatchObject({
      code: 'exists',
    });
    await extract(pak('file').file, { out, force: true });
    expect([readdirSync(outside), readFileSync(join(outside, 'target'), 'utf8')]).toEqual([
      ['target'],
      'mine',
    ]);
  });

  it('writes a linked member as a copy', async () => {
    const out = scratch();
    await extract(craftTar([ASSET, { path: 'CarlaUE4/hard', type: 'Link', linkpath: ASSET.path }]), { out });
    expect(readFileSync(join(out, 'CarlaUE4/hard'), 'utf8')).toBe('asset');
  });

  it('leaves out a file whose hash is wrong, and keeps the one that it would replace', async () => {
    const { file, entries } = pak('bad', 'good');
    await flipByte(file, entries[0]!.payloadOffset);
    const out = await writeTree(scratch(), { bad: 'mine' });
    expect(await extract(file, { out, force: true })).toMatchObject({
      ok: false,
      entries: [{ path: 'good' }],
    });
    expect([readdirSync(out), readFileSync(join(out, 'bad'), 'utf8')]).toEqual([['bad', 'good'], 'mine']);
  });

  it('writes nothing from a damaged archive', async () => {
    const archive = await tarFolder((await ue5()).folder, scratch('a.tar.gz'));
    await flipByte(archive, -6);
    const out = scratch('out');
    expect([problems(await extract(archive, { out })), existsSync(out)]).toEqual([['fail archive'], false]);
  });
});

describe('openPackage', () => {
  it('lists, streams and verifies until it is closed', async () => {
    const { folder } = await ue5({ ioStore: { method: 'Zlib' } });
    const reader = await openPackage(await tarFolder(folder, scratch('a.tar.gz')));
    expect(reader.entries).toEqual((await list(folder)).entries);
    const [bulk, readme] = await Promise.all([buffer(reader.read(BULK)), buffer(reader.read('README'))]);
    const [listed] = (await list(folder, { glob: BULK, sha256: true })).entries;
    expect([bulk.length, sha256(bulk), String(readme)]).toEqual([
      70_000,
      listed!.sha256,
      'CARLA Simulator\n',
    ]);
    await expect(buffer(reader.read(`${MAPS}/Absent.umap`))).rejects.toMatchObject({ code: 'not-found' });
    expect(await reader.verify({ depth: 'full' })).toMatchObject({ ok: true, depth: 'full' });
    await reader.close();
    await expect(buffer(reader.read('README'))).rejects.toMatchObject({ code: 'usage' });
  });

  it('fails a stream whose hash is wrong', async () => {
    const { file, entries } = pak('bad');
    await flipByte(file, entries[0]!.payloadOffset);
    const reader = await openPackage(file);
    await expect(buffer(reader.read('bad'))).rejects.toMatchObject({ code: 'damaged' });
    await reader.close();
  });
});

describe('a long job', () => {
  const openFiles = () => readdirSync('/dev/fd').length;

  it.each(['folder', 'tar.gz', 'zip'])(
    'on a %s reports progress, can be cancelled, and leaves no file open',
    async (kind) => {
      const { folder } = await ue5();
      const path =
        kind === 'folder'
          ? folder
          : await (kind === 'zip' ? zipFolder : tarFolder)(folder, scratch(`a.${kind}`));
      const events: TaskEvent[] = [];
      await inspect(path, { depth: 'full', onProgress: (event) => events.push(event) });
      const before = openFiles();
      expect(events.at(-1)).toMatchObject({ type: 'progress', label: 'Checking containers', unit: 'bytes' });

      const controller = new AbortController();
      await expect(
        inspect(path, { signal: controller.signal, onProgress: () => controller.abort() }),
      ).rejects.toMatchObject({ code: 'cancelled' });
      await list(path, { sha256: true });
      expect(openFiles()).toBe(before);
    },
  );
});
