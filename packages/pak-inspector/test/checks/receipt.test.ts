import { copyFileSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { flipByte, tarFolder, writePak, writeUe4Release, zipFolder } from '@carla/fixtures';
import { fail, pass, receiptPathFor, type Receipt } from '@carla/report';
import { expect, it } from 'vitest';
import { inspect, recordContainers } from '../../src/index.js';
import { expectProblems, problems, said, scratch, sha256, ue4, ue5 } from '../support.js';

async function record(path: string, overrides: Partial<Receipt> = {}) {
  const stats = statSync(path);
  const receipt: Receipt = {
    receiptVersion: 1,
    createdAt: new Date().toISOString(),
    engine: 'ue5',
    commits: {},
    options: {},
    scope: [],
    archive: stats.isFile()
      ? {
          name: basename(path),
          size: stats.size,
          modifiedAt: stats.mtime.toISOString(),
          sha256: sha256(readFileSync(path)),
        }
      : null,
    containers: await recordContainers(path),
    findings: [],
    ...overrides,
  };
  writeFileSync(receiptPathFor(path), JSON.stringify(receipt));
}

const otherBuild = () => ue5({ maps: ['Town10HD_Opt', 'Town12', 'Town13'] });

it('records the same containers for a folder and its archive', async () => {
  const { folder, containers } = await ue5({ layout: 'platform-folder' });
  const records = await recordContainers(folder);
  expect(records.map(({ path, indexHash }) => [basename(path), indexHash !== null])).toEqual([
    ['global.ucas', false],
    ['global.utoc', true],
    ['pakchunk0-Linux.pak', true],
    ['pakchunk0-Linux.ucas', false],
    ['pakchunk0-Linux.utoc', true],
  ]);
  expect(records[2]).toMatchObject({
    path: 'CarlaUnreal/Content/Paks/pakchunk0-Linux.pak',
    sha256: sha256(readFileSync(containers!.pak.file)),
  });
  expect(await recordContainers(await tarFolder(folder, scratch('a.tar.gz'), { topFolder: true }))).toEqual(
    records,
  );
});

it('passes a package that is as recorded, whatever was added since', async () => {
  const { folder, paks } = await ue5();
  await record(folder);
  writePak(join(paks, 'pakchunk0-Linux_0_P.pak'), []);
  for (const depth of ['quick', 'full'] as const) {
    const report = await inspect(`${folder}/`, { depth });
    expect([problems(report), said(report, 'receipt')]).toEqual([
      [],
      expect.stringMatching(/^5 container files match/),
    ]);
  }
});

it('proves a stale .pak, which nothing else can', async () => {
  const { folder, containers } = await ue5();
  await record(folder);
  copyFileSync((await otherBuild()).containers!.pak.file, containers!.pak.file);
  expect(problems(await inspect(folder, { receipt: false }))).toEqual([]);
  const report = await inspect(folder);
  expect([problems(report), said(report, 'receipt')]).toEqual([
    ['fail receipt'],
    expect.stringMatching(/but not pakchunk0-Linux\.pak$/),
  ]);
});

it('proves at full depth a stale .pak whose index is the same', async () => {
  const { folder, containers } = await ue5({ content: { 'a.txt': 'new' } });
  await record(folder);
  copyFileSync((await ue5({ content: { 'a.txt': 'old' } })).containers!.pak.file, containers!.pak.file);
  expect(problems(await inspect(folder, { depth: 'full' }))).toEqual(['fail receipt']);
});

it('fails a recorded container that is gone', async () => {
  const { folder, paks } = await ue5();
  const { file } = writePak(join(paks, 'pakchunk1-Linux.pak'), []);
  await record(folder);
  rmSync(file);
  expect(said(await inspect(folder), 'receipt')).toContain('pakchunk1-Linux.pak (missing)');
});

it('only warns of the receipt of another build, though their global containers are the same', async () => {
  const { folder } = await ue5();
  await record(folder, { containers: await recordContainers((await otherBuild()).folder) });
  expect(problems(await inspect(folder))).toEqual(['warn receipt']);
});

it('fails an archive of the recorded size and time with another checksum, and warns at another time', async () => {
  const archive = await tarFolder((await writeUe4Release(scratch())).folder, scratch('CARLA_0.9.16.tar.gz'));
  await record(archive);
  const { mtime } = statSync(archive);
  expect(said(await inspect(archive, { depth: 'full' }), 'receipt')).toMatch(/matches .* by SHA-256/);
  await flipByte(archive, 4); // gzip's own time stamp, which no CRC covers
  utimesSync(archive, mtime, mtime);
  expect(problems(await inspect(archive, { depth: 'full' }))).toEqual(['fail receipt']);
  utimesSync(archive, 1e9, 1e9);
  expect(problems(await inspect(archive, { depth: 'full' }))).toEqual(['warn receipt']);
});

it('leaves a package unproven when its receipt is too new to read', async () => {
  const { folder } = await ue5();
  writeFileSync(receiptPathFor(folder), '{ "receiptVersion": 2 }');
  const report = await inspect(folder);
  expect([report.verdict, said(report, 'receipt')]).toEqual(['unproven', expect.stringMatching(/newer/)]);
});

it.each([
  ['{', /not valid JSON/],
  ['null', /receiptVersion/],
  ['{ "receiptVersion": 1 }', /createdAt is missing/],
])('warns of the receipt %s', async (text, reason) => {
  const { folder } = await ue5();
  writeFileSync(receiptPathFor(folder), text);
  const report = await inspect(folder);
  expect([problems(report), said(report, 'receipt')]).toEqual([
    ['warn receipt'],
    expect.stringMatching(reason),
  ]);
});

it("expects the maps of the package's own receipt, and not those of another build's", async () => {
  const { folder } = await ue5();
  const scope = ['/Game/Carla/Maps/Town10HD_Opt', '/Game/Carla/Maps/Lost'];
  await record(folder, { scope });
  expect(said(await inspect(folder), 'maps')).toContain('/Game/Carla/Maps/Lost is not cooked');
  await record(folder, { scope, containers: await recordContainers((await otherBuild()).folder) });
  expect(said(await inspect(folder), 'maps')).not.toContain('Lost');
});

it('keeps a package failing that failed a check of its build', async () => {
  const findings = [fail('ros2', 'ROS 2 did not arrive', 'Build it with ROS 2.')];
  const words = 'records that its build failed ros2: ROS 2 did not arrive';
  const { folder } = await ue5();
  const loose = await ue4();
  for (const path of [folder, await tarFolder(loose, scratch('a.tar.gz'))]) {
    await record(path, { findings });
    expectProblems(await inspect(path), ['fail receipt'], words);
  }
  // Nothing shows that loose files are still those of that build.
  await record(loose, { findings });
  expectProblems(await inspect(loose), ['warn receipt'], words);
  // This inspection has made that check anew.
  await record(folder, { findings: [fail('launcher', 'It is not executable', 'Run chmod.')] });
  expectProblems(await inspect(folder), ['warn receipt'], 'failed launcher');
});

it("takes ROS 2 and the commit from the package's own receipt, and not from another build's", async () => {
  const archive = await tarFolder(await ue4(), scratch('a.tar.gz'));
  const built = {
    commits: { carla: 'abcdef0123' },
    options: { ros2: true },
    findings: [pass('ros2', 'It is on')],
  };
  const expecting = () => inspect(archive, { expectRos2: true, expectCommit: 'abcdef0' });
  await record(archive, built);
  expect(problems(await expecting())).toEqual([]);
  await record(archive, { ...built, uncommitted: { carla: true } });
  expectProblems(await expecting(), ['warn expectation'], 'uncommitted changes');
  await record(archive, {
    ...built,
    archive: { name: 'a', size: 1, modifiedAt: new Date().toISOString(), sha256: sha256('') },
  });
  expect(problems(await expecting())).toEqual(['skip expectation', 'skip expectation', 'warn receipt']);
});

it.each(['a.tar.gz', 'a.zip'])('holds %s to the .sha256 beside it, at any depth', async (name) => {
  const archive = await (name === 'a.zip' ? zipFolder : tarFolder)(await ue4(), scratch(name));
  const [right, wrong] = [sha256(readFileSync(archive)), sha256('another')];
  for (const [text, status] of [
    [`${right}  ${name}\n`, 'pass'],
    [`${wrong}  old.tar.gz\n${right} *dist/${name}\n`, 'pass'],
    [`SHA256 (${name}) = ${right}`, 'pass'],
    [Buffer.from(`\ufeff${right.toUpperCase()}\r\n`, 'utf16le'), 'pass'],
    [`${wrong}  ${name}\n`, 'fail'],
    ['<html>404</html>', 'warn'],
  ] as const) {
    writeFileSync(`${archive}.sha256`, text);
    expect((await inspect(archive)).findings.filter(({ id }) => id === 'checksum')).toMatchObject([
      { status },
    ]);
  }
});
