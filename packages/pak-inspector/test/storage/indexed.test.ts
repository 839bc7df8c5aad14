import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants, crc32, gunzipSync } from 'node:zlib';
import { Progress } from '@carla/kit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extract, list } from '../../src/index.js';
import { FileSource } from '../../src/io/file-source.js';
import { readArchiveIndex } from '../../src/storage/indexed/archive-index.js';
import { parseIndexJson } from '../../src/storage/indexed/index-json.js';
import { SpanSource } from '../../src/storage/indexed/span-source.js';
import { openStore } from '../../src/storage/open-store.js';
import { said, scratch, sha256 } from '../support.js';
import { save } from './craft.js';

// Written by the first release that had an index. Never write it again: it stands for what users have stored.
const SAMPLE = join(import.meta.dirname, '../cases/index-v1.tar.gz');
const BYTES = readFileSync(SAMPLE);
const FOOTER = 38;
const PAYLOAD_SIZE = BYTES.readUInt32LE(BYTES.length - FOOTER + 20);
const INDEX_START = BYTES.length - FOOTER - PAYLOAD_SIZE - 26;

const FILES = {
  ...Object.fromEntries(
    [...'abcdef'].map((letter, n) => [`CarlaUE4/Content/Data/${n}.ubulk`, letter.repeat(3e6)]),
  ),
  'CarlaUE4/Straße.txt': 'street\n',
  'CarlaUE4/link': '0.9.16\n',
  [`CarlaUE4/${'long'.repeat(40)}`]: 'long\n',
  VERSION: '0.9.16\n',
};
const ENTRIES = Object.entries(FILES).map(([path, content]) => ({
  path,
  size: content.length,
  sha256: sha256(content),
}));

function withIndex(change, version = 1) {
  const json = JSON.parse(brotliDecompressSync(BYTES.subarray(INDEX_START + 16, -FOOTER - 10)).toString());
  change(json);
  const payload = brotliCompressSync(JSON.stringify(json), {
    params: { [constants.BROTLI_PARAM_QUALITY]: 4 },
  });
  const head = Buffer.from(BYTES.subarray(INDEX_START, INDEX_START + 16));
  head.writeUInt16LE(payload.length + 4, 10);
  head.writeUInt16LE(payload.length, 14);
  const rest = Buffer.from(BYTES.subarray(-FOOTER - 10));
  [version, payload.length, crc32(payload)].forEach((value, n) => rest.writeUInt32LE(value, 26 + 4 * n));
  return save('a.tar.gz', Buffer.concat([BYTES.subarray(0, INDEX_START), head, payload, rest]));
}

function flipped(at) {
  return Buffer.from(BYTES).fill(BYTES[at] ^ 0x10, at, at + 1);
}

/** What a whole reading, as `inspect` makes it, finds. */
async function verdict(path) {
  const store = await openStore(path, { hashesArchive: true }, {});
  expect(await store.sha256()).toBe(sha256(readFileSync(path)));
  await store.close();
  return {
    said: store.findings.map(({ status, message }) => `${status} ${message}`).join('\n'),
    files: store.files.length,
  };
}

describe('an index of version 1', () => {
  it.each([undefined, '**'])('opens whole (glob %s)', async (glob) => {
    expect(await list(SAMPLE, { sha256: true, glob })).toMatchObject({ ok: true, entries: ENTRIES });
    expect(await verdict(SAMPLE)).toEqual({ said: 'pass Read to its end: 10 files', files: 10 });
  });

  it('spares list and extract the spans that they do not need, and no others', async () => {
    const damaged = save('a.tar.gz', flipped(3000));
    const out = scratch();
    expect((await list(damaged)).entries).toHaveLength(10);
    expect(await extract(damaged, { glob: 'VERSION', out })).toMatchObject({ ok: true });
    expect(readFileSync(join(out, 'VERSION'), 'utf8')).toBe('0.9.16\n');
    expect(await extract(damaged, { glob: '0.ubulk', out })).toMatchObject({ ok: false, entries: [] });
    expect(await extract(damaged, { out: scratch() })).toMatchObject({ ok: false, entries: [] });
    expect((await verdict(damaged)).said).toMatch(/^fail .*(checksum|gzip)/);
  });

  it.each([
    ['a name', (json) => (json.names[json.names.length - 1] = 'OTHER')],
    ['a size', (json) => json.sizes[json.sizes.length - 1]--],
    ['a mode', (json) => (json.modes[0] = 0)],
    ['a time', (json) => json.times[0]++],
    ['a link', (json) => json.targets.fill('x')],
    ['its last member', (json) => Object.values(json).forEach((list) => list.length > 10 && list.pop())],
    [
      'listing a member more',
      (json) => {
        const extra = {
          names: 'EXTRA',
          types: 'f',
          headerBlocks: 1,
          sizes: 0,
          modes: 0o644,
          times: 0,
          targets: '',
        };
        for (const [column, value] of Object.entries(extra)) json[column].push(value);
      },
    ],
    ['a restart point', (json) => (json.spanLengths[3]++, json.spanLengths[4]--)],
    ['a checksum', (json) => json.spanChecksums[5]--],
    ['the last checksum', (json) => json.spanChecksums[8]--],
    ['the size of the tar', (json) => (json.tarSize -= 512)],
    ['holding more text than its archive could', (json) => (json.spare = 'a'.repeat(300 * BYTES.length))],
    ['holding more values than its archive could', (json) => (json.spare = Array(3 * BYTES.length).fill(0))],
    ['the type of a column', (json) => (json.sizes = 'x')],
  ])('that is wrong in %s fails, and the stream is believed', async (_, change) => {
    expect(await verdict(withIndex(change))).toEqual({
      said: 'fail a.tar.gz: its index does not agree with its content',
      files: 10,
    });
  });

  it('cannot make extract write a file under another name', async () => {
    const path = withIndex((json) => (json.names[json.names.length - 1] = 'OTHER'));
    const report = await extract(path, { glob: 'OTHER', out: scratch() });
    expect([report.entries, said(report, 'container-integrity')]).toEqual([
      [],
      expect.stringContaining('index does not agree'),
    ]);
  });

  it('never lets a file pass that gzip refuses', async () => {
    const { size } = statSync(SAMPLE);
    const anywhere = fc.oneof(
      fc.nat(size - 1),
      fc.integer({ min: INDEX_START - 12, max: size - 1 }),
      fc.nat(9),
    );
    const property = fc.asyncProperty(anywhere, async (at) => {
      const bytes = flipped(at);
      if ((await verdict(save('a.tar.gz', bytes))).said.startsWith('pass'))
        expect(crc32(gunzipSync(bytes))).toBe(BYTES.readUInt32LE(INDEX_START - 8));
    });
    await fc.assert(property, { seed: 16, numRuns: 12 });
  });
});

it.each([
  ['of a later version', () => withIndex((json) => (json.names = 'new'), 2)],
  ['that was cut off', () => save('a.tar.gz', BYTES.subarray(0, INDEX_START))],
])('an archive with an index %s is read as any other', async (_, make) => {
  expect(await list(make())).toMatchObject({ ok: true, entries: { length: 10 } });
});

it.each([
  [1000, 'wrong'],
  [100_000, 'unwieldy'],
])('20 MB of index for a stream of %i bytes is %s, and is not parsed', async (streamSize, outcome) => {
  const json = JSON.stringify({ names: ['a'.repeat(20 * 2 ** 20)] });
  const payload = brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } });
  expect(await parseIndexJson(payload, streamSize)).toBe(outcome);
});

it('gives back the memory of a span once two more have been read', async () => {
  const file = new FileSource(SAMPLE, BYTES.length);
  const index = await readArchiveIndex(file);
  const tar = new SpanSource(file, index, new Progress({}));
  const views = [];
  for (const at of [0, index.spanSize, 2 * index.spanSize]) {
    await tar.read(Buffer.alloc(1), at);
    views.push(tar.peek(at, 1));
  }
  await tar.release();
  await file.release();
  expect(views.map(({ length }) => length)).toEqual([0, 1, 1]);
});
