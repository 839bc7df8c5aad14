import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { listTree, noise, tempFolder, writeTree } from '@carla/fixtures';
import { findProgram } from '@carla/host';
import { expect, onTestFinished, test } from 'vitest';
import { archive } from '../src/index.js';
import { centralHeader, endRecords, localHeader } from '../src/zip/records.js';

const MIB = 2 ** 20;
const env = { ...process.env, LC_ALL: 'C.UTF-8', TZ: 'Asia/Tokyo' };
const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', env }).trim();
const python = (code, zip) =>
  run('python3', '-c', `import sys, zipfile\nz = zipfile.ZipFile(sys.argv[1])\n${code}`, zip);

async function setUp() {
  const temp = tempFolder(onTestFinished);
  const folder = await writeTree(join(temp, 'Top'), {
    '0 fills a block': Buffer.alloc(MIB, 'whole'),
    'Stadt/Straße.txt': 'road '.repeat(MIB / 2),
    'Stadt/again.txt': 'road '.repeat(100),
    empty: '',
    noise: noise(MIB + 77),
    'run.sh': '#!/bin/sh\n',
  });
  mkdirSync(join(folder, 'Import'));
  symlinkSync('run.sh', join(folder, 'link'));
  chmodSync(join(folder, 'run.sh'), 0o755);
  chmodSync(join(folder, 'noise'), 0o600);
  utimesSync(join(folder, 'noise'), 1_600_000_001, 1_600_000_001);
  return { temp, folder, out: join(temp, 'out.zip') };
}

async function describeTree(folder) {
  return (await listTree(folder)).map((name) => {
    const path = join(folder, name);
    const stats = lstatSync(path);
    if (stats.isSymbolicLink()) return { name, target: readlinkSync(path) };
    const content = stats.isFile() && crc32(readFileSync(path));
    return { name, content, mode: stats.mode, seconds: Math.floor(stats.mtimeMs / 1000) };
  });
}

test.for([
  ['unzip', (zip, to) => ['-q', zip, '-d', to]],
  ['bsdtar', (zip, to) => ['-xpf', zip, '-C', to]],
  ['7z', (zip, to) => ['x', zip, `-o${to}`]],
])(
  '%s unpacks the same contents, modes, times, links and empty folders',
  async ([program, args], { skip }) => {
    skip(findProgram(program, process.env) === undefined);
    const { temp, folder, out } = await setUp();
    await archive(folder, { out });
    mkdirSync(join(temp, 'to'));
    run(program, ...args(out, join(temp, 'to')));
    expect(await describeTree(join(temp, 'to/Top'))).toEqual(await describeTree(folder));
  },
);

test('any number of threads gives the same compressed bytes, which Python finds sound', async () => {
  const { temp, folder, out } = await setUp();
  const report = await archive(folder, { out, threads: 1 });
  await archive(folder, { out: join(temp, 'b.ZIP'), threads: 3 });
  expect(readFileSync(out).equals(readFileSync(join(temp, 'b.ZIP')))).toBe(true);
  expect(report.artifacts[0].size).toBeLessThan(1.1 * MIB);
  expect(python('print(z.testzip(), len(z.namelist()), z.getinfo("Top/noise").date_time)', out)).toBe(
    'None 9 (2020, 9, 13, 12, 26, 40)',
  );
});

test('more small files than a block takes', async () => {
  const temp = tempFolder(onTestFinished);
  const tree = Object.fromEntries(Array.from({ length: 1100 }, (_, index) => [index, `${index}`]));
  await archive(await writeTree(join(temp, 'Top'), tree), { out: join(temp, 'a.zip') });
  const code = 'print(sum(n == "Top/" + z.read(n).decode() for n in z.namelist()))';
  expect(python(code, join(temp, 'a.zip'))).toBe('1100');
});

test('sizes, offsets and counts past the limits of a plain zip go into zip64 records', () => {
  const zip = join(tempFolder(onTestFinished), 'sparse.zip');
  const [offset, large] = [5 * 2 ** 30, 6 * 2 ** 30];
  const entry = (name, size) => ({
    member: { name, type: 'File', mode: 0o644, size, modifiedMs: 0 },
    offset,
    checksum: 0,
    size,
    compressedSize: size / 2,
  });
  // Python refuses to read an entry whose offset another entry shares.
  const [small, big] = [entry('small', 0), { ...entry('big', large), offset: offset - 1 }];
  const directory = Buffer.concat([...Array(70_000).fill(centralHeader(big)), centralHeader(small)]);
  const header = localHeader(small);
  const bytes = Buffer.concat([
    header,
    directory,
    endRecords(70_001, offset + header.length, directory.length),
  ]);
  const file = openSync(zip, 'w');
  writeSync(file, bytes, 0, bytes.length, offset);
  closeSync(file);
  const code =
    'i = z.getinfo("big")\nprint(len(z.infolist()), i.file_size, i.compress_size, i.header_offset, z.read("small"))';
  expect(python(code, zip)).toBe(`70001 ${large} ${large / 2} ${offset - 1} b''`);
});

test('a file that changes, or a name with a backslash, leaves nothing behind', async () => {
  const { temp, folder, out } = await setUp();
  const onProgress = () => truncateSync(join(folder, 'noise'), 5);
  await expect(archive(folder, { out, onProgress })).rejects.toThrow('noise changed while');
  await writeTree(folder, { 'a\\b': '' });
  await expect(archive(folder, { out })).rejects.toThrow('holds a backslash');
  expect(readdirSync(temp)).toEqual(['Top']);
});
