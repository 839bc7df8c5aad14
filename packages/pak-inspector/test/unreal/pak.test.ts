import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { flipByte, noise, PAK_VERSIONS, TEST_KEY, writePak, type PakOptions } from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { inspect, list } from '../../src/index.js';
import { problems, said, scratch, sha256 } from '../support.js';

const aesKey = TEST_KEY.toString('base64');
const FILES = [
  { path: 'Game/Content/big.bin', content: Buffer.concat([noise(70_001), Buffer.alloc(90_000)]) },
  { path: 'Game/Content/empty.txt', content: '' },
  { path: 'Game/Content/große Straße 道.txt', content: 'names are not all ASCII', unencoded: true },
  { path: 'Game/Contents/plain.txt', content: 'stored plain', plain: true },
  { path: 'top.txt', content: 'x' },
];
const EXPECTED = FILES.map(({ path, content }) => ({
  path,
  size: Buffer.byteLength(content),
  sha256: sha256(content),
}));

const variants = PAK_VERSIONS.flatMap((version): [string, PakOptions][] => {
  const number = parseInt(String(version));
  const all: [number, string, PakOptions][] = [
    [1, 'plain', {}],
    [3, 'Zlib', { method: 'Zlib' }],
    [3, 'Gzip in small blocks', { method: 'Gzip', blockSize: 5000 }],
    [4, 'encrypted', { encryption: { key: TEST_KEY } }],
    [4, 'encrypted Zlib', { method: 'Zlib', encryption: { key: TEST_KEY } }],
    [3, 'only its data encrypted', { encryption: { key: TEST_KEY, index: false } }],
    [10, 'no path-hash index', { pathHashIndex: false }],
    [15, 'counter mode', { encryption: { key: TEST_KEY, cipher: 'ctr' } }],
    [15, 'Zlib in counter mode', { method: 'Zlib', encryption: { key: TEST_KEY, cipher: 'ctr' } }],
  ];
  return all
    .filter(([since]) => number >= since)
    .map(([, name, options]) => [`${version}, ${name}`, { ...options, version }]);
});

function patch(file: string, offset: number, write: (bytes: Buffer, offset: number) => void) {
  const bytes = readFileSync(file);
  write(bytes, offset);
  writeFileSync(file, bytes);
}

describe('a .pak', () => {
  it.each(variants)('of version %s lists, decodes and verifies', async (_, options) => {
    const { file } = writePak(scratch('a.pak'), FILES, options);
    expect(await list(file, { aesKey, sha256: true })).toMatchObject({ findings: [], entries: EXPECTED });
    expect(said(await inspect(file, { aesKey, depth: 'full' }), 'container-integrity')).toBe(
      '1 container verified by 5 hashes',
    );
  });

  it.each([7, 12] as const)('of version %s is read past 4 GiB', async (version) => {
    const { file } = writePak(scratch('a.pak'), [{ path: 'far.txt', content: 'far', gapBefore: 2 ** 32 }], {
      version,
      method: 'Zlib',
    });
    expect((await list(file, { sha256: true })).entries).toMatchObject([{ sha256: sha256('far') }]);
    expect((await inspect(file, { depth: 'full' })).ok).toBe(true);
  });

  it.each([
    [7, true],
    [11, true],
    [12, 'no-entry'],
  ] as const)(
    'of version %s hides a file of its base with a deleted record (%s)',
    async (version, deleted) => {
      const folder = scratch();
      writePak(
        join(folder, 'a.pak'),
        ['gone', 'back', 'kept', 'new'].map((path) => ({ path, content: 'base' })),
        { version },
      );
      writePak(
        join(folder, 'a_2_P.pak'),
        [
          { path: 'gone', deleted },
          { path: 'back', deleted },
          { path: 'NEW', content: '2' },
        ],
        { version },
      );
      writePak(
        join(folder, 'a_10_P.pak'),
        [
          { path: 'back', content: '10' },
          { path: 'new', content: '10' },
        ],
        { version },
      );
      const report = await list(folder);
      expect(report.entries.map(({ path, container }) => `${path} ${container}`)).toEqual([
        'back a_10_P.pak',
        'kept a.pak',
        'new a_10_P.pak',
      ]);
      expect(report.deleted).toEqual(['gone']);
      expect((await inspect(folder, { depth: 'full' })).ok).toBe(true);
    },
  );

  it('shows a damaged record header at structural depth, and a damaged payload at full', async () => {
    const verdicts = async (file: string) =>
      Promise.all(
        (['quick', 'structural', 'full'] as const).map(async (depth) => (await inspect(file, { depth })).ok),
      );
    const header = writePak(scratch('a.pak'), FILES);
    await flipByte(header.file, header.entries[0]!.offset + 8);
    expect(await verdicts(header.file)).toEqual([true, false, false]);

    const payload = writePak(scratch('a.pak'), FILES);
    await flipByte(payload.file, payload.entries[0]!.payloadOffset + 500);
    expect(await verdicts(payload.file)).toEqual([true, true, false]);
    expect(said(await list(payload.file, { sha256: true }), 'container-integrity')).toMatch(
      /big\.bin: its data does not match its SHA-1/,
    );
  });

  it('fails with one reason when it is cut short or an index is damaged', async () => {
    const cut = writePak(scratch('a.pak'), FILES);
    truncateSync(cut.file, cut.size - 1);
    expect(said(await inspect(cut.file), 'container-integrity')).toBe(
      'a.pak: it has no .pak footer, so it is cut short or not a .pak',
    );

    const { file, footerOffset } = writePak(scratch('a.pak'), FILES);
    await flipByte(file, footerOffset - 3);
    expect(said(await inspect(file), 'container-integrity')).toBe(
      'a.pak: its directory index does not match its SHA-1',
    );
  });

  it('does not allocate the index size that its footer claims', async () => {
    const { file, size } = writePak(scratch('a.pak'), FILES);
    patch(file, size - 204 + 16, (bytes, at) => bytes.writeBigUInt64LE(2n ** 62n, at));
    expect(said(await inspect(file), 'container-integrity')).toMatch(
      /its index is said to end at byte \d+, but the file has/,
    );
  });

  it('names an unknown version, and still lists what it can', async () => {
    const { file, size } = writePak(scratch('a.pak'), FILES);
    patch(file, size - 204 + 4, (bytes, at) => bytes.writeUInt32LE(42, at));
    const report = await list(file);
    expect(said(report, 'container-integrity')).toContain('.pak version 42 is unknown');
    expect(report).toMatchObject({ ok: false, entries: { length: 5 } });
  });

  it('names an unknown method, and lists and verifies all the same', async () => {
    const { file } = writePak(scratch('a.pak'), FILES, { method: 'Squeeze' });
    expect(await list(file)).toMatchObject({ ok: true, entries: { length: 5 } });
    const report = await inspect(file, { depth: 'full' });
    expect(report).toMatchObject({ ok: true, depth: 'full' });
    expect(said(report, 'container-integrity')).toBe('a.pak: compression method "Squeeze" is unknown');
  });

  it('is decoded by a decoder that the caller brings', async () => {
    const { file } = writePak(scratch('a.pak'), FILES, { method: 'Squeeze' });
    const decoder = { methods: ['squeeze'], decode: (block: Uint8Array) => block };
    expect(await list(file, { decoder, sha256: true })).toMatchObject({ findings: [], entries: EXPECTED });
  });

  it('says so when its index is frozen or its names were left out', async () => {
    const frozen = writePak(scratch('a.pak'), FILES, { version: 9, frozen: true });
    expect(said(await inspect(frozen.file), 'container-integrity')).toContain('frozen');

    const nameless = writePak(scratch('a.pak'), FILES, { directoryIndex: false });
    const report = await inspect(nameless.file, { depth: 'full' });
    expect(problems(report)).toContain('warn container-integrity');
    expect(said(report, 'container-integrity')).toContain('the names of 5 files are lost');
  });
});
