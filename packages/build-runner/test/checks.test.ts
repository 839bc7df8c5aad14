import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { tempFolder, writeTree } from '@carla/fixtures';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkContainersWritten, checkWritten } from '../src/artifacts/freshness.js';
import { checkReleaseMetadata } from '../src/artifacts/metadata.js';
import { checkDestination } from '../src/checks/destination.js';
import { checkServerRunning } from '../src/checks/server-running.js';
import { checkRoadStaging, describeStaging } from '../src/checks/staging.js';
import { checkBuild } from '../src/doctor.js';
import { checkBuildLock, withBuildLock } from '../src/lock.js';

const env = { PATH: process.env.PATH };

async function folderWith(files) {
  const folder = tempFolder(onTestFinished);
  await writeTree(folder, files);
  return folder;
}

function expectFindings(findings, patterns) {
  const said = [findings]
    .flat()
    .map(({ status, id, message, fix = '' }) => `${status} ${id}: ${message} ${fix}`);
  expect(said).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
}

describe('road-staging', () => {
  const content = {
    maps: ['/Game/Maps/A', '/Game/Maps/Bare', '/Game/Maps/OpenDriveMap'],
    mapData: ['Maps/OpenDrive/A.xodr', 'Maps/Nav/A.bin', 'Maps/Nav/OpenDriveMap.bin'],
  };
  test.each([
    ['A', ['Maps'], [/^pass road-staging/], []],
    ['a', ['Maps/OpenDrive'], [/^pass road-staging/], ['Maps/Nav']],
    [
      'A',
      ['Maps/Nav', 'Maps/Open'],
      [/^fail road-staging: A .*Maps\/OpenDrive is not staged Add/],
      ['Maps/OpenDrive'],
    ],
    [
      'A',
      ['Maps/Nav', 'Maps/Opendrive'],
      [/^fail .*letter case.*Path="Maps\/OpenDrive"\)$/],
      ['Maps/OpenDrive'],
    ],
    ['A', ['maps'], [/^fail .*letter case.*Path="Maps"\)$/], ['Maps/OpenDrive', 'Maps/Nav']],
    ['Bare', ['Maps'], [/^fail road-staging: Bare has no .xodr.*Content\/Maps\/OpenDrive\/Bare.xodr/], []],
    ['OpenDriveMap', [], [], []],
    ['Absent', [], [], []],
  ])('%s with %j staged', (name, folders, patterns, unstagedFolders) => {
    const maps = describeStaging([`/Game/Maps/${name}`], content, folders);
    const findings = checkRoadStaging(maps, (line) => `Add ${line}`);
    expectFindings(findings, patterns);
    expect(maps[0].unstagedFolders).toEqual(unstagedFolders);
    expect('misspeltFolder' in maps[0]).toBe(findings.some(({ message }) => message.includes('letter case')));
    for (const { status, subject } of findings) expect(subject).toBe(status === 'fail' ? name : undefined);
  });
});

test.each([
  ['out', false, [/^pass destination: .*stays in place/]],
  ['link', false, [/^pass destination: .*stays in place/]],
  ['new/deep', false, [/^pass destination: .*can take/]],
  ['file/below', false, [/^fail destination: .*not a folder/]],
  ['out/P_x/sub', false, [/^fail destination: .*inside the package/]],
  ['out/P/sub', false, [/^fail destination: .*inside the package/]],
  ['out/P_xy', false, [/^pass destination/]],
  [
    'full',
    false,
    [/^fail destination: .*P_x.tar.gz already exists/, /^fail destination: .*meta.tar.gz already/],
  ],
  ['full', true, [/^pass destination/]],
])('destination: %s, replacing: %s', async (name, replace, patterns) => {
  const root = await folderWith({
    file: '',
    'out/P/VERSION': '',
    'full/P_x.tar.gz': '',
    'full/meta.tar.gz': '',
  });
  symlinkSync('out', join(root, 'link'));
  const [outputFolder, folder, writtenAs, archive, releaseMetadata] = [
    '',
    'P_x',
    'P',
    'P_x.tar.gz',
    'meta.tar.gz',
  ].map((path) => join(root, 'out', path));
  const findings = checkDestination({
    destination: { folder: join(root, name), replace },
    outputFolder,
    artifacts: [{ folder, writtenAs, archive, releaseMetadata }],
  });
  expectFindings(
    findings.filter(({ id }) => id === 'destination'),
    patterns,
  );
});

test.each([
  [0, [/^pass destination/]],
  [2 ** 60, [/^pass destination/, /^warn disk-space/]],
])('destination: room for %d bytes', async (bytes, patterns) => {
  const plan = { destination: { folder: await folderWith({}) }, outputFolder: '/out', artifacts: [] };
  expectFindings(checkDestination(plan, bytes), patterns);
});

test('destination: the package is recognised through a link to the output folder', async () => {
  const root = await folderWith({ 'disk/P/VERSION': '' });
  symlinkSync('disk', join(root, 'out'));
  const plan = {
    destination: { folder: join(root, 'disk/P/sub') },
    outputFolder: join(root, 'out'),
    artifacts: [{ folder: join(root, 'out/P') }],
  };
  expectFindings(checkDestination(plan), [/^fail destination: .*inside the package/]);
});

test.each([
  ['out/P', {}, undefined, 'fail'],
  ['out/Other', {}, undefined, 'pass'],
  ['out/Written', { writtenAs: 'out/Written' }, undefined, 'fail'],
  ['dest/P', {}, true, 'fail'],
  ['dest/P', {}, false, 'pass'],
  ['dest/P', { archive: 'P.tar.gz' }, true, 'pass'],
])(
  'server-running: a container of %s is open, with %j and replace %s',
  async (held, more, replace, status) => {
    const root = await folderWith({ [`${held}/a.pak`]: '' });
    const descriptor = openSync(join(root, held, 'a.pak'), 'r');
    const server = spawn('sleep', ['60'], { stdio: [descriptor, 'ignore', 'ignore'] });
    closeSync(descriptor);
    onTestFinished(() => server.kill());
    const writtenAs = more.writtenAs && join(root, more.writtenAs);
    const plan = {
      artifacts: [
        { folder: null },
        { folder: join(root, 'out/P'), archive: more.archive ?? null, writtenAs },
      ],
      destination: replace === undefined ? null : { folder: join(root, 'dest'), replace },
    };
    expect(checkServerRunning(plan).status).toBe(status);
  },
);

test('build-lock: fails only while a build holds it', async () => {
  const root = await folderWith({});
  const status = async () => (await checkBuildLock(root, env)).status;
  expect([await status(), await withBuildLock(root, env, status), await status()]).toEqual([
    'pass',
    'fail',
    'pass',
  ]);
});

test.each([
  ['absent', 0, /^fail artifact: .*did not write/],
  ['empty', 0, /^fail artifact: .*is empty/],
  ['a.tar.gz', 1, /^fail artifact: .*earlier run/],
  ['a.tar.gz', 0, /^pass artifact/],
])('artifact: %s, for a build that started %i ms after it', async (name, later, pattern) => {
  const root = await folderWith({ 'a.tar.gz': '' });
  mkdirSync(join(root, 'empty'));
  const startedAt = statSync(join(root, 'a.tar.gz')).ctimeMs + later;
  expectFindings(checkWritten(join(root, name), 'release', startedAt), [pattern]);
});

test.each([
  ['release', ['VERSION'], [/^fail artifact/]],
  ['asset-package', ['VERSION'], [/^pass artifact/]],
  ['release', ['A.umap'], [/^pass artifact/]],
  ['release', ['a.utoc'], [/^pass artifact/, /^fail container-integrity: a.pak/]],
  ['release', ['a.utoc', 'a.pak'], [/^pass artifact/]],
])('artifact: a %s folder in which only %j are new', async (kind, names, patterns) => {
  const folder = await folderWith({ VERSION: '', 'A.umap': '', 'a.pak': '', 'a.utoc': '', 'b.pak': '' });
  await sleep(20);
  for (const name of names) writeFileSync(join(folder, name), 'new');
  const startedAt = statSync(join(folder, names[0])).ctimeMs;
  expectFindings(
    [checkWritten(folder, kind, startedAt), ...checkContainersWritten(folder, startedAt)],
    patterns,
  );
});

test.each([
  ['whole', 0, []],
  ['whole', Infinity, [/^warn artifact: .*was not written/]],
  ['absent', 0, [/^warn artifact: .*was not written/]],
  ['cut', 0, [/^warn artifact: .*is damaged/]],
])('artifact: release metadata that is %s, since %d', async (name, startedAt, patterns) => {
  const whole = gzipSync('registry');
  const root = await folderWith({ whole, cut: whole.subarray(0, -4) });
  expectFindings(await checkReleaseMetadata(join(root, name), startedAt), patterns);
});

describe('the checks before a build', () => {
  const prepared = (status) => ({
    checkout: { engine: 'ue5', root: '/absent' },
    plan: { artifacts: [], destination: null },
    findings: [{ id: 'tools', status, message: '' }],
    notes: [],
    env,
    checkReferences: vi.fn(async () => ({
      findings: [{ id: 'references', status: 'fail' }],
      notes: ['walked'],
    })),
  });

  test.each([
    ['pass', {}, 'fail'],
    ['warn', { strict: true }, 'fail'],
    ['fail', {}, 'skip'],
    ['fail', { ignore: ['tools'] }, 'fail'],
    ['pass', { ignore: ['references'] }, 'skip'],
  ])('after a quick %s with %j, references gives %s', async (quick, options, status) => {
    const { findings, notes } = await checkBuild(prepared(quick), options);
    expect([findings.at(-1), notes]).toMatchObject([
      { id: 'references', status },
      status === 'skip' ? [] : ['walked'],
    ]);
  });

  test.each([
    [{ aesKey: 'zz' }],
    [{ depth: 'deep' }],
    [{ stallTimeoutSeconds: 0 }],
    [{ smokeTest: vi.fn() }],
  ])('%j is refused before any of them', async (options) => {
    const build = prepared('pass');
    await expect(checkBuild(build, options)).rejects.toMatchObject({ code: 'usage' });
    expect(build.checkReferences).not.toHaveBeenCalled();
  });

  test('plan a smoke test only when there is one, and say why references were not followed', async () => {
    const plan = { artifacts: [{ kind: 'release', folder: '/absent/P' }], destination: null };
    const build = { ...prepared('fail'), plan };
    const quick = await checkBuild(build, { smokeTest: vi.fn() });
    expect([quick.plan.smoke, quick.findings.at(-1).message]).toEqual([
      true,
      expect.stringContaining('quicker'),
    ]);
    const ignored = await checkBuild(build, { ignore: ['references'] });
    expect([ignored.plan, ignored.findings.at(-1).message]).toEqual([
      plan,
      expect.stringContaining('is ignored'),
    ]);
    const { findings } = await checkBuild({ ...build, checkReferences: undefined });
    expect(findings.map(({ id }) => id)).not.toContain('references');
  });

  test('give no verdict when they were cancelled meanwhile', async () => {
    const controller = new AbortController();
    const build = prepared('pass');
    build.checkReferences.mockImplementation(async () => (controller.abort(), { findings: [], notes: [] }));
    await expect(checkBuild(build, { signal: controller.signal })).rejects.toMatchObject({
      code: 'cancelled',
    });
  });
});
