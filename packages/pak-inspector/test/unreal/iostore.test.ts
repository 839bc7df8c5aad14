import {
  appendFileSync,
  copyFileSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import {
  CONTAINER_HEADER_VERSIONS,
  flipByte,
  noise,
  TEST_KEY,
  UTOC_VERSIONS,
  writeIoStore,
  type IoStoreOptions,
} from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { inspect, list } from '../../src/index.js';
import { problems, said, scratch, sha256 } from '../support.js';

const aesKey = `0x${TEST_KEY.toString('hex')}`;
const FILES = [
  { path: 'Game/Content/A.uasset', content: Buffer.concat([noise(70_001), Buffer.alloc(90_000)]) },
  { path: 'Game/Content/A.ubulk', content: noise(100_003, 'bulk') },
  { path: 'Game/Content/Empty.uasset', content: '' },
  { path: 'Game/Content/Straße/道.umap', content: 'tiny', plain: true },
];
const EXPECTED = FILES.map(({ path, content }) => ({
  path,
  size: Buffer.byteLength(content),
  sha256: sha256(content),
}));

const variants = UTOC_VERSIONS.flatMap((version): [string, IoStoreOptions][] => {
  const all: [boolean, string, IoStoreOptions][] = [
    [true, 'plain', {}],
    [true, 'Zlib with no padding', { method: 'Zlib', padding: false, alignment: 0 }],
    [true, 'encrypted and signed', { method: 'Zlib', encryption: { key: TEST_KEY }, signed: true }],
    [version >= 3, 'partitioned', { partitionSize: 200_000 }],
    [version >= 5, 'on demand, with hash overflow', { onDemand: true, overflow: true }],
    [version < 8, 'hashed with SHA-1', { hash: 'sha1' }],
    [version >= 10, 'counter mode', { method: 'Zlib', encryption: { key: TEST_KEY, cipher: 'ctr' } }],
  ];
  return all
    .filter(([applies]) => applies)
    .map(([, name, options]) => [`${version}, ${name}`, { ...options, version }]);
});

const write = (options: IoStoreOptions = {}) => writeIoStore(scratch('a'), FILES, options);
const integrity = async (utoc: string, options = {}) =>
  said(await inspect(utoc, options), 'container-integrity');
const verdicts = (utoc: string) =>
  Promise.all(
    (['quick', 'structural', 'full'] as const).map(async (depth) => (await inspect(utoc, { depth })).ok),
  );

function patch(file: string, write: (bytes: Buffer) => void) {
  const bytes = readFileSync(file);
  write(bytes);
  writeFileSync(file, bytes);
}

describe('an IoStore container', () => {
  it.each(variants)('of version %s lists, decodes and verifies', async (_, options) => {
    const { utoc } = await write(options);
    expect(await list(utoc, { aesKey, sha256: true })).toMatchObject({ findings: [], entries: EXPECTED });
    expect(problems(await inspect(utoc, { aesKey }))).toEqual([]);
    expect(await integrity(utoc, { aesKey, depth: 'full' })).toBe('1 container verified by 5 hashes');
  });

  it('may have a name that ends like a partition’s', async () => {
    const folder = scratch();
    await writeIoStore(join(folder, 'a'), FILES);
    const { utoc, ucas } = await writeIoStore(join(folder, 'a_s1'), FILES, { partitionSize: 200_000 });
    for (const path of [utoc, ...ucas, join(folder, 'a.utoc')])
      expect(await integrity(path)).toMatch(/^1 container verified /);
  });

  it('is read past 4 GiB, and through its .ucas', async () => {
    const { ucas } = await writeIoStore(scratch('a'), [
      { path: 'G/Content/A.uasset', content: 'far', gapBefore: 2 ** 32 },
    ]);
    expect((await list(ucas[0]!, { sha256: true })).entries).toMatchObject([{ sha256: sha256('far') }]);
    expect(await verdicts(ucas[0]!)).toEqual([true, true, true]);
  });

  it.each([[{ oodleFraming: 'sized' }], [{ oodleFraming: 'raw' }], [{ blockSize: 2 ** 20 }]] as const)(
    'passes the structural check with Oodle blocks of %j',
    async (options) => {
      const files = [{ path: 'G/Content/A.uasset', content: noise(1_500_001) }];
      expect(
        problems(
          await inspect((await writeIoStore(scratch('a'), files, { method: 'Oodle', ...options })).utoc, {
            depth: 'structural',
          }),
        ),
      ).toEqual([]);
    },
  );
});

describe('a .ucas that does not belong', () => {
  it('is caught by its size, or by being absent', async () => {
    const short = await write({ partitionSize: 200_000 });
    truncateSync(short.ucas[1]!, 1000);
    expect(await integrity(short.utoc, { depth: 'quick' })).toMatch(
      /a_s1\.ucas has 1,000 bytes where the \.utoc describes/,
    );
    rmSync(short.ucas[1]!);
    expect(await integrity(short.utoc)).toBe('a.utoc: it is incomplete: a_s1.ucas is missing');
    expect(await list(short.utoc)).toMatchObject({ ok: false, entries: { length: 4 } });
    rmSync(short.utoc);
    expect(await integrity(short.ucas[0]!)).toBe('a.ucas: it is incomplete: a.utoc is missing');
  });

  it.each([
    [5, 'fail'],
    [4, 'warn'],
  ] as const)('is too long: with header version %s, %s', async (containerHeader, status) => {
    const { utoc, ucas } = await write({ containerHeader });
    appendFileSync(ucas[0]!, Buffer.alloc(16));
    expect(problems(await inspect(utoc, { depth: 'structural' }))).toEqual([`${status} container-integrity`]);
    expect(await integrity(utoc, { depth: 'full' })).toMatch(status === 'warn' ? /verified/ : /damaged/);
  });

  it('is caught at quick depth by its container header', async () => {
    const { utoc, chunks } = await write();
    const [block] = chunks.at(-1)!.blocks;
    await flipByte(block!.file, block!.offset + 30);
    expect(await verdicts(utoc)).toEqual([false, false, false]);
  });

  it('is caught at structural depth when it has the same size and header', async () => {
    const build = (size: number) =>
      writeIoStore(
        scratch('a'),
        [
          { path: 'G/Content/A.uasset', content: noise(size) },
          { path: 'G/Content/B.uasset', content: noise(2000) },
        ],
        { method: 'Oodle' },
      );
    const [fresh, stale] = [await build(1000), await build(900)];
    expect(statSync(stale.ucas[0]!).size).toBe(statSync(fresh.ucas[0]!).size);
    copyFileSync(stale.ucas[0]!, fresh.ucas[0]!);
    expect(await verdicts(fresh.utoc)).toEqual([true, false, false]);
    expect(await integrity(fresh.utoc)).toMatch(
      /another build: 1 of 3 chunks wrong, starting with G\/Content\/A\.uasset/,
    );
  });

  it.each([undefined, 'Zlib'])('is caught only at full depth when one byte differs (%s)', async (method) => {
    const { utoc, chunks } = await write({ method });
    const [block] = chunks[1]!.blocks;
    await flipByte(block!.file, block!.offset + 5000);
    expect(await verdicts(utoc)).toEqual([true, true, false]);
  });

  it('is padded with zeros: sound where the hashes can say so, and do', async () => {
    const zeroPadded = async (method?: string) => {
      const layout = await write({ method });
      for (const { file, offset, storedSize } of layout.chunks.flatMap(({ blocks }) => blocks))
        patch(file, (bytes) => bytes.fill(0, offset + storedSize, offset + Math.ceil(storedSize / 16) * 16));
      return layout;
    };
    const { utoc, chunks } = await zeroPadded();
    for (const depth of ['structural', 'full'] as const)
      expect(problems(await inspect(utoc, { depth }))).toEqual([]);
    const [block] = chunks[1]!.blocks;
    await flipByte(block!.file, block!.offset + 5000);
    expect(await verdicts(utoc)).toEqual([true, false, false]);
    expect(await verdicts((await zeroPadded('Oodle')).utoc)).toEqual([true, false, false]);
  });

  it('has odd padding: a failure on 5.8; on older engines a warning, unless the hash differs too', async () => {
    const spoil = async (version: 5 | 8, where: 'padding' | 'start') => {
      const { utoc, chunks } = await write({ version });
      const block = chunks[1]!.blocks.at(-1)!;
      await flipByte(block.file, block.offset + (where === 'padding' ? block.storedSize : 0));
      return problems(await inspect(utoc, { depth: 'structural' }));
    };
    expect(await spoil(8, 'padding')).toEqual(['fail container-integrity']);
    expect(await spoil(5, 'padding')).toEqual(['warn container-integrity']);
    expect(await spoil(5, 'start')).toEqual(['fail container-integrity']);
  });
});

describe('a bad .utoc', () => {
  it.each([
    [
      'an absurd chunk count',
      (bytes: Buffer) => bytes.writeUInt32LE(0xffffffff, 24),
      /4294967295 entries is past the limit/,
    ],
    [
      'an absurd block count',
      (bytes: Buffer) => bytes.writeUInt32LE(0xffffffff, 28),
      /cut short or its header is wrong/,
    ],
    [
      'an absurd partition count',
      (bytes: Buffer) => bytes.writeUInt32LE(2 ** 30, 52),
      /partitions is past the limit/,
    ],
    ['a block size of 0', (bytes: Buffer) => bytes.writeUInt32LE(0, 44), /block size of 0/],
    ['another magic', (bytes: Buffer) => bytes.write('hello'), /does not start as a \.utoc does/],
  ])('with %s gets one reason', async (_, spoil, reason) => {
    const { utoc } = await write();
    patch(utoc, spoil);
    const report = await inspect(utoc);
    expect(report.verdict).toBe(reason.source.includes('limit') ? 'unproven' : 'failed');
    expect(report.findings.filter(({ id }) => id === 'container-integrity')).toHaveLength(1);
    expect(said(report, 'container-integrity')).toMatch(reason);
  });

  it('with directory links that loop gets one reason', async () => {
    const { utoc, directoryIndex } = await write();
    const rootsFirstChild = directoryIndex.offset + 4 + '../../../\0'.length + 4 + 4;
    patch(utoc, (bytes) => bytes.writeUInt32LE(0, rootsFirstChild));
    expect(await integrity(utoc)).toBe('a.utoc: its directory index has links that loop');
  });

  it.each([
    ['version', (bytes: Buffer) => bytes.writeUInt8(77, 16), '.utoc version 77 is unknown', false],
    [
      'flag',
      (bytes: Buffer) => bytes.writeUInt8(bytes[80]! | 0x40, 80),
      'container flag 0x40 is unknown',
      true,
    ],
    [
      'method',
      (bytes: Buffer) => bytes.write('Zap!', bytes.indexOf('Zlib')),
      'compression method "Zap!" is unknown',
      true,
    ],
  ])('with an unknown %s names it, and is still listed', async (_, spoil, reason, ok) => {
    const { utoc } = await write({ method: 'Zlib' });
    patch(utoc, spoil);
    const report = await list(utoc);
    expect(report).toMatchObject({ ok, entries: { length: 4 } });
    expect(said(report, 'container-integrity')).toContain(reason);
    expect(await integrity(utoc, { depth: 'full' })).toContain(reason);
  });
});

describe('imports', () => {
  it("of a patched package are the patch's, and those of its neighbours still count", async () => {
    const folder = scratch();
    const asset = (name: string, needs: string) => ({
      path: `G/Content/${name}.uasset`,
      imports: [`/Game/${needs}`],
    });
    await writeIoStore(`${folder}/a`, [asset('Patched', 'Dropped'), asset('Kept', 'Needed')]);
    await writeIoStore(`${folder}/a_P`, [asset('Patched', 'Needed')]);
    expect(said(await inspect(folder), 'imports')).toBe(
      '1 imported package is in no container: /Game/Needed (for Patched.uasset and 1 other)',
    );
  });

  const importing = (...imports: string[]) => [
    { path: 'G/Content/Map.umap', imports: ['/Game/Here', ...imports] },
    { path: 'G/Content/Here.uasset', imports: [] },
  ];

  it.each(CONTAINER_HEADER_VERSIONS)('are read from a header of version %s', async (containerHeader) => {
    const version = typeof containerHeader === 'string' ? 3 : 8;
    const redirects = [{ from: '/Game/Moved', to: '/Game/Here' }];
    const { utoc } = await writeIoStore(scratch('a'), importing('/Game/Moved', '/Game/Gone/SM_House_2'), {
      version,
      containerHeader,
      redirects,
    });
    const name =
      containerHeader === 1 || containerHeader === 2 ? 'package id [0-9a-f]{16}' : '/Game/Gone/SM_House_2';
    expect(said(await inspect(utoc), 'imports')).toMatch(
      new RegExp(`^1 imported package is in no container: ${name} \\(for Map.umap\\)$`),
    );
  });

  it('of a patched package are those of the patch', async () => {
    const folder = scratch();
    await writeIoStore(join(folder, 'a'), importing('/Game/Gone'));
    expect(problems(await inspect(folder))).toEqual(['warn imports']);
    await writeIoStore(join(folder, 'a_0_P'), importing().slice(0, 1));
    expect(problems(await inspect(folder))).toEqual([]);
  });
});
