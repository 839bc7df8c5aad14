import { execFileSync } from 'node:child_process';
import {
  closeSync,
  ftruncateSync,
  openSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
  mkdirSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { assetFiles, flipByte, LFS_POINTER, noise, tarFolder, writeTree, zipFolder } from '@carla/fixtures';
import { Header } from 'tar/header';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { extract, inspect, list } from '../../src/index.js';
import { FileSource } from '../../src/io/file-source.js';
import { problems, said, scratch, sha256, ue4, ue5 } from '../support.js';
import { ASSET, craftTar, craftZip, save } from './craft.js';

const LONG = `CarlaUE4/Content/${'long folder/'.repeat(30)}Straße.uasset`;
const tree = () =>
  writeTree(scratch('top'), {
    [LONG]: 'long',
    'CarlaUE4/Content/big.ubulk': noise(3_000_000),
    'CarlaUE4/empty': '',
    [`CarlaUE4/line\n${'break'.repeat(30)}`]: '',
  });
const hashes = async (path: string) => (await list(path, { sha256: true })).entries;

async function bytesRead(job: () => Promise<unknown>) {
  const spy = vi.spyOn(FileSource.prototype, 'read');
  onTestFinished(() => spy.mockRestore());
  await job();
  return spy.mock.settledResults.reduce((sum, { value }) => sum + value, 0);
}

describe('an archive', () => {
  it('lists as its folder does, in every form', async () => {
    const folder = await tree();
    const expected = await hashes(folder);
    expect(expected).toContainEqual({ path: LONG, size: 4, sha256: sha256('long') });
    const tar = readFileSync(await tarFolder(folder, scratch('a.tar')));
    execFileSync('tar', ['-czf', `${folder}.tgz`, '-C', folder, '.']);
    for (const archive of [
      save('a.tar', tar),
      save('download', gzipSync(tar, { level: 0 })),
      save(
        'members.tar.gz',
        Buffer.concat([
          gzipSync(tar.subarray(0, 999)),
          gzipSync(tar.subarray(999), { level: 0 }),
          Buffer.alloc(99),
        ]),
      ),
      `${folder}.tgz`,
      await tarFolder(folder, scratch('a.tar'), { format: 'pax', topFolder: true }),
      await zipFolder(folder, scratch('a.zip'), { topFolder: true }),
      await zipFolder(folder, scratch('a.zip'), { compress: false, zip64: true }),
    ]) {
      expect(await hashes(archive)).toEqual(expected);
    }
  });

  it('keeps the names of a zip from Unix that does not flag them as UTF-8', async () => {
    const bytes = readFileSync(await craftZip('CarlaUE4/Stra\xc3\x9fe'));
    const flags = bytes.lastIndexOf('PK\x01\x02') + 8;
    bytes.writeUInt16LE(bytes.readUInt16LE(flags) & ~0x800, flags);
    expect((await list(save('a.zip', bytes))).entries.at(-1)?.path).toBe('CarlaUE4/Straße');
  });

  it('may be a zip that was padded to a whole block, as bsdtar does in a pipe', async () => {
    const folder = await tree();
    const zip = readFileSync(await zipFolder(folder, scratch('a.zip')));
    expect(await hashes(save('a.zip', Buffer.concat([zip, Buffer.alloc(9000)])))).toEqual(
      await hashes(folder),
    );
    expect((await list(save('a.zip', Buffer.concat([zip, Buffer.from('junk')])))).ok).toBe(false);
  });

  it.runIf(process.platform === 'linux').each(['gnu', 'pax', 'zip'])(
    'passes over names that are not UTF-8, which would merge (%s)',
    async (format) => {
      const folder = await tree();
      const names = ['\xe8', '\xe9', `${'x'.repeat(120)}\xe8`];
      for (const name of names) writeFileSync(Buffer.from(`${folder}/${name}`, 'latin1'), name);
      writeFileSync(join(folder, '\ufffd.txt'), '');
      const archive = format === 'zip' ? await craftZip('\xe8') : `${folder}.tar`;
      if (format !== 'zip') execFileSync('tar', ['-H', format, '-cf', archive, '-C', folder, '.']);
      const report = await extract(archive, { out: scratch() });
      expect(said(report, 'archive').match(/is not UTF-8/g)).toHaveLength(format === 'zip' ? 1 : 3);
      expect(report.entries.filter(({ path }) => path.includes('\ufffd'))).toHaveLength(
        format === 'zip' ? 0 : 1,
      );
    },
  );

  it('may hold a member of 9 GB', async () => {
    const path = scratch('a.tar');
    const header = Buffer.alloc(512);
    new Header({ path: ASSET.path, type: 'File', size: 9e9 }).encode(header);
    const file = openSync(path, 'w');
    writeSync(file, header);
    ftruncateSync(file, 512 + 9e9 + 1024);
    closeSync(file);
    expect(await list(path)).toMatchObject({ ok: true, entries: [{ size: 9e9 }] });
  });

  it('shows links to its own files as those files', async () => {
    const archive = craftTar([
      { path: 'CarlaUE4/soft', type: 'SymbolicLink', linkpath: 'Content/a.uasset' },
      ASSET,
      { path: 'CarlaUE4/hard', type: 'Link', linkpath: ASSET.path },
    ]);
    expect((await hashes(archive)).map((entry) => entry.sha256)).toEqual(Array(3).fill(sha256('asset')));
  });

  it.each(['sorted', 'reversed'])('is read once at its default depth, with its members %s', async (order) => {
    const big = () => noise(17 * 2 ** 20);
    const { folder } = await ue5({
      maps: [{ map: 'Town01', imports: ['/Game/Gone'] }],
      extraAssets: [{ path: 'CarlaUnreal/Content/Big.ubulk', content: big }],
      extraPakEntries: [{ path: 'Big.bin', content: big }],
    });
    const tar = await tarFolder(folder, scratch('a.tar'), {
      order: (all) => (order === 'sorted' ? all : all.reverse()),
    });
    const archive = save('a.tar.gz', gzipSync(readFileSync(tar), { level: 0 }));
    const { size } = statSync(archive);
    expect(
      await bytesRead(async () => expect(problems(await inspect(archive))).toEqual(['fail imports'])),
    ).toBeLessThan(size + 1000);
    const report = await inspect(archive, { depth: 'full' });
    expect([report.depth, problems(report), said(report, 'imports')]).toEqual([
      'full',
      ['fail imports'],
      expect.stringContaining('/Game/Gone'),
    ]);
  });

  it.each(['sorted', 'reversed'])('of UE4 is read once at any depth, with its members %s', async (order) => {
    const data = noise(20_000_000);
    const folder = await ue4({ content: assetFiles('Big', { path: '/Game/Big', cooked: true, data }) });
    const tar = await tarFolder(folder, scratch('a.tar'), {
      order: (all) => (order === 'sorted' ? all : all.reverse()),
    });
    const archive = save('a.tar.gz', gzipSync(readFileSync(tar), { level: 0 }));
    const job = async () =>
      expect(problems(await inspect(archive, { depth: 'full', expectRos2: true }))).toEqual([
        'skip expectation',
      ]);
    expect(await bytesRead(job)).toBeLessThan(statSync(archive).size + 1000);
  });

  it('is read again for an index that lies outside the kept tail', async () => {
    const { folder } = await ue5({
      extraPakEntries: Array.from({ length: 7000 }, (_, n) => ({ path: `${n}${'x'.repeat(4000)}` })),
    });
    const archive = save(
      'a.tar.gz',
      gzipSync(readFileSync(await tarFolder(folder, scratch('a.tar'))), { level: 1 }),
    );
    // What the container holds is as far back, and takes structural depth.
    expect(new Set(problems(await inspect(archive, { depth: 'quick' })))).toEqual(
      new Set(
        [
          'boot-files',
          'map-roads',
          'map-navigation',
          'map-traffic',
          'package-definition',
          'post-process',
        ].map((id) => `skip ${id}`),
      ),
    );
    expect(problems(await inspect(archive, { depth: 'structural' }))).toEqual([]);
  });
});

describe('a damaged archive', () => {
  const tar = () => readFileSync(craftTar([ASSET, { path: 'CarlaUE4/b', content: 'b'.repeat(2000) }]));
  const flipped = (bytes: Buffer, at: number) =>
    Buffer.from(bytes).fill(
      bytes.at(at)! ^ 1,
      (at + bytes.length) % bytes.length,
      ((at + bytes.length) % bytes.length) + 1,
    );

  it.each<[string, () => Uint8Array, RegExp]>([
    ['empty', () => Buffer.alloc(0), /it is empty/],
    ['a Git LFS pointer', () => Buffer.from(LFS_POINTER), /is a Git LFS pointer/],
    ['random', () => noise(5000), /not gzip data/],
    ['a gzip of something else', () => gzipSync(noise(5000)), /does not start with a tar header/],
    ['a gzip of nothing', () => gzipSync(''), /ends before its first member/],
    ['cut in the gzip stream', () => gzipSync(tar()).subarray(0, 100), /cut short/],
    ['without its gzip trailer', () => gzipSync(tar()).subarray(0, -8), /cut short/],
    ['wrong in its CRC', () => flipped(gzipSync(tar()), -6), /checksum is wrong/],
    [
      'followed by junk',
      () => Buffer.concat([gzipSync(tar()), Buffer.from('junk')]),
      /gzip stream is damaged/,
    ],
    [
      'cut in a member, inside a sound gzip',
      () => gzipSync(tar().subarray(0, 2048)),
      /ends in or after CarlaUE4\/b/,
    ],
    ['cut between members, inside a sound gzip', () => gzipSync(tar().subarray(0, 1024)), /no end marker/],
    ['cut in its end marker', () => gzipSync(tar().subarray(0, -512)), /cut short/],
    ['wrong in a header', () => gzipSync(flipped(tar(), 1030)), /header at byte 1024 has a wrong checksum/],
    ['wiped in a header', () => gzipSync(tar().fill(0, 1024, 1536)), /data after the end marker/],
  ])('that is %s gets one reason', async (_, bytes, reason) => {
    const report = await inspect(save('a.tar.gz', bytes()));
    expect(report).toMatchObject({
      ok: false,
      package: null,
      findings: [{ id: 'archive', status: 'fail', message: expect.stringMatching(reason) }],
    });
  });

  it.each([true, false])('is a zip with a changed byte (compressed: %s)', async (compress) => {
    const archive = await zipFolder(await tree(), scratch('a.zip'), { compress });
    await flipByte(archive, 1_500_000);
    expect(said(await inspect(archive), 'archive')).toMatch(
      /big\.ubulk: its (CRC-32 checksum is wrong|deflate stream is damaged)/,
    );
  });

  it('has a hard link to a member that it lacks, unless that is a symbolic link', async () => {
    const hard = { path: 'CarlaUE4/hard', type: 'Link', linkpath: 'CarlaUE4/soft' } as const;
    const soft = { path: 'CarlaUE4/soft', type: 'SymbolicLink', linkpath: 'Content/a.uasset' } as const;
    expect(problems(await inspect(craftTar([ASSET, hard])))).toEqual(['fail archive']);
    expect(await list(craftTar([ASSET, soft, hard]))).toMatchObject({ ok: true, entries: { length: 3 } });
  });

  it('is a zip that is cut short', async () => {
    const bytes = readFileSync(await zipFolder(await tree(), scratch('a.zip')));
    expect(said(await inspect(save('a.zip', bytes.subarray(0, -1))), 'archive')).toMatch(/cut short/);
  });

  it.each<[string, () => string | Promise<string>]>([
    ['..', () => craftTar([ASSET, { path: 'CarlaUE4/../../evil' }])],
    ['an absolute name', () => craftTar([ASSET, { path: '/evil' }])],
    ['a hard link', () => craftTar([ASSET, { path: 'evil', type: 'Link', linkpath: '../secret' }])],
    [
      'a linked folder',
      () => craftTar([ASSET, { path: 'out', type: 'SymbolicLink', linkpath: '..' }, { path: 'out/evil' }]),
    ],
    [
      'a link that is written to',
      () => craftTar([ASSET, { path: 'evil', type: 'SymbolicLink', linkpath: '../x' }, { path: 'evil' }]),
    ],
    ['backslashes in a zip', () => craftZip('..\\..\\evil')],
    ['a drive in a zip', () => craftZip('C:/evil')],
  ])('has a member that would land outside through %s', async (_, craft) => {
    const report = await inspect(await craft());
    expect(problems(report)).toContain('fail archive');
    expect(said(report, 'archive')).toMatch(/^1 member would land outside the folder: .*evil/m);
  });

  it('cannot reach the terminal through its names', async () => {
    const report = await inspect(craftTar([ASSET, { path: '../\u001b[2J\u009b\n' }]));
    expect(said(report, 'archive')).toMatch(/\.\.\/\\u001b\[2J\\u009b\\u000a$/);
  });
});

describe('an input', () => {
  it('that is missing, or of no known kind, throws', async () => {
    await expect(inspect(scratch('absent'))).rejects.toMatchObject({ code: 'not-found' });
    const pipe = scratch('pipe.pak');
    execFileSync('mkfifo', [pipe]);
    const notes = await writeTree(scratch(), { 'a/b/c/d/e.txt': 'x', 'f.txt': 'x' });
    for (const path of [
      scratch(),
      notes,
      join(notes, 'f.txt'),
      pipe,
      await tarFolder(notes, scratch('a.tar.gz')),
    ]) {
      await expect(inspect(path)).rejects.toMatchObject({
        code: 'unknown-input',
        fix: expect.stringMatching(/\w/),
      });
    }
  });

  it('that is mislabelled is named for what it is', async () => {
    const { folder, containers } = await ue5();
    const zip = readFileSync(await zipFolder(folder, scratch('a.zip')));
    expect(said(await inspect(save('a.tar.gz', zip)), 'archive')).toContain('a.tar.gz is really a .zip file');
    await expect(inspect(save('a.pak', zip))).rejects.toThrow(/is a \.zip file under another name/);
    await expect(inspect(save('a.utoc', readFileSync(containers!.pak.file)))).rejects.toThrow(
      /is a \.pak file/,
    );
  });

  it('with links that loop is walked once, and warns alike as a folder and as an archive', async () => {
    const { folder } = await ue5({
      files: {
        'Engine/up': { link: '..' },
        'Engine/self': { link: 'self' },
        'Engine/gone': { link: 'nothing' },
        'Engine/through': { link: '../VERSION/file' },
        'Engine/twin': { link: 'Config' },
      },
    });
    const archive = await tarFolder(folder, scratch('a.tar'));
    for (const path of [folder, archive])
      expect(problems(await inspect(path))).toEqual(['warn archive', 'warn archive']);
    expect((await list(archive)).entries).toEqual((await list(folder)).entries);
  });

  it.runIf(process.platform === 'linux')(
    'with names that are not UTF-8 says that it passed over them',
    async () => {
      const { folder } = await ue5();
      const latin1 = (name: string) =>
        Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, 'latin1')]);
      mkdirSync(latin1('café'));
      writeFileSync(latin1('thé.txt'), 'x');
      expect(problems(await inspect(folder))).toEqual(['warn archive', 'warn archive']);
    },
  );

  it('whose Paks folder is a link to another of its folders has its maps', async () => {
    const { folder, paks } = await ue5();
    renameSync(paks, join(folder, 'Store'));
    symlinkSync('../../Store', paks);
    for (const path of [folder, await tarFolder(folder, scratch('a.tar'))])
      expect((await inspect(path)).package?.maps).toHaveLength(2);
  });

  it.each(['pak', 'utoc', 'ucas'])('whose .%s is a Git LFS pointer says so', async (extension) => {
    const { folder, paks } = await ue5();
    writeFileSync(join(paks, `pakchunk0-Linux.${extension}`), LFS_POINTER);
    expect((await list(folder)).findings).toMatchObject([
      {
        message: expect.stringContaining('is a Git LFS pointer'),
        fix: expect.stringContaining('git lfs pull'),
      },
    ]);
  });

  it('whose Paks folder is a link to another disk is followed on request', async () => {
    const { paks } = await ue5();
    const { folder } = await ue5({
      layout: 'loose',
      maps: [],
      files: { 'CarlaUnreal/Content/Paks': { link: paks } },
    });
    expect((await inspect(folder, { followLinks: true })).package?.maps).toHaveLength(2);
  });
});
