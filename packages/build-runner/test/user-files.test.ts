import {
  appendFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tempFolder, writeTree, writeUe4Release, writeUe5Package } from '@carla/fixtures';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkUserFiles } from '../src/checks/user-files.js';
import { beginRecording, finishRecording } from '../src/ownership/recording.js';

const TREE = {
  VERSION: '1',
  'CarlaUE4.sh': 'run',
  'CarlaUE4/Content/Town.umap': 'cooked',
  'PythonAPI/examples/drive.py': 'drive',
};

async function checkout() {
  const root = join(tempFolder(onTestFinished), 'carla');
  const folder = join(root, 'Dist/CARLA_Shipping_1');
  const release = join(folder, 'LinuxNoEditor');
  const write = (files) => writeTree(release, files);
  // The file system's clock moves in steps of a few milliseconds.
  const now = async () => {
    await sleep(12);
    await writeTree(root, { clock: '' });
    return statSync(join(root, 'clock')).ctimeMs;
  };
  const build = async (files, { killed = false } = {}) => {
    const startedAt = await now();
    await beginRecording(root, [folder], startedAt);
    await write(files);
    if (!killed) await finishRecording(root, [folder], startedAt);
    await now();
  };
  const check = (more) =>
    checkUserFiles(root, [{ folder, ...more }])
      .map(({ status, message }) => `${status} ${message}`)
      .join();
  return { root, folder, release, write, build, check };
}

test.each([
  ['.carla-package/installed.json', 'fail', 'fail'],
  ['CarlaUnreal/Packs/Harbor/carla-pack.json', 'fail', 'fail'],
  ['my_script.py', 'fail', 'fail'],
  ['PythonAPI/mine.py', 'fail', 'fail'],
  ['Import/Town.tar.gz', 'fail', 'fail'],
  ['data/Saved/run1.csv', 'fail', 'fail'],
  ['PythonAPI/examples/mine.py', 'fail', 'pass'],
  ['PythonAPI/examples/drive.py', 'fail', 'pass'],
  ['CarlaUE4/Content/Mine.umap', 'fail', 'pass'],
  ['VERSION', 'fail', 'pass'],
  ['CarlaUE4/Saved/Logs/a.log', 'pass', 'pass'],
  ['Engine/Saved/a', 'pass', 'pass'],
  ['PythonAPI/examples/__pycache__/drive.pyc', 'pass', 'pass'],
])('writing %s: %s with a record, %s without', async (path, ...statuses) => {
  const [recorded, unrecorded] = [await checkout(), await checkout()];
  await recorded.build(TREE);
  await unrecorded.write(TREE);
  for (const { write } of [recorded, unrecorded]) await write({ [path]: 'mine' });
  expect([recorded, unrecorded].map(({ check }) => check().slice(0, 4))).toEqual(statuses);
});

test('whole packages of both lines are in the layout', async () => {
  const { root, folder, release, check } = await checkout();
  await writeUe4Release(release, { unarchived: true });
  await writeUe5Package(join(root, 'ue5'));
  expect([check({ folder }), check({ folder: join(root, 'ue5') })].join()).not.toMatch(/fail|warn/);
});

test.each([
  ['.env', 'PASSWORD=made-up', 'fail', 'warn'],
  ['.env.example', '', 'warn', 'warn'],
  ['data', { link: '../../../clock' }, 'warn', 'fail'],
  ['start', { link: 'CarlaUE4.sh' }, 'warn', 'warn'],
])(
  '%s (%j) in a folder that the build spares: %s, and %s for our archiver',
  async (path, content, ...statuses) => {
    const { root, folder, build, write } = await checkout();
    await build(TREE);
    await write({ [path]: content });
    const check = (isFast) => checkUserFiles(root, [{ folder, spares: () => true }], isFast)[0].status;
    expect([false, true].map(check)).toEqual(statuses);
  },
);

describe('a record', () => {
  test('follows a moved checkout, and times that were cut to seconds', async () => {
    const { root, release, build } = await checkout();
    await build({ ...TREE, 'fork-extra.txt': '' });
    const file = join(release, 'CarlaUE4.sh');
    utimesSync(file, 0, Math.floor(statSync(file).mtimeMs / 1000));
    renameSync(root, `${root}2`);
    expect(checkUserFiles(`${root}2`, [{ folder: `${root}2/Dist/CARLA_Shipping_1` }])).toMatchObject([
      { status: 'pass' },
    ]);
  });

  test.each(['{"outputRecordVersion":2}', '{'])('that holds %s counts as none', async (text) => {
    const { root, build, write, check } = await checkout();
    await build(TREE);
    const records = join(root, '.carla-package/outputs');
    writeFileSync(join(records, readdirSync(records)[0]), text);
    await write({ 'Engine/new': '', 'notes.txt': '' });
    expect(check()).toMatch(/^fail .* 1 file .*notes.txt/);
  });

  test('gives way to the layout after a build by hand', async () => {
    const { folder, build, write, check } = await checkout();
    await build(TREE);
    rmSync(folder, { recursive: true });
    await write({ ...TREE, 'Engine/new': '' });
    expect(check()).toMatch(/^pass/);
  });

  test("takes a killed build's files for a build's, and still knows the user's", async () => {
    const { build, write, check } = await checkout();
    await build(TREE);
    await write({ 'PythonAPI/examples/mine.py': '' });
    await build({ 'Engine/half': '', 'CarlaUE4.sh': 'new' }, { killed: true });
    expect(check()).toMatch(/^fail .* 1 file .*mine.py/);
  });

  test("never adopts a user's file that a build left in place", async () => {
    const { release, build, write, check } = await checkout();
    await build(TREE);
    await write({ 'CarlaUE4/Content/Mine.uasset': '' });
    await build({ VERSION: '2', 'CarlaUE4/Content/Town.umap': 'again' });
    expect(check()).toMatch(/^fail .* 1 file .*Mine.uasset/);

    const spares = () => true;
    expect(check({ spares })).toMatch(/^warn .*part of the new package/);
    appendFileSync(join(release, 'CarlaUE4.sh'), ' -edited');
    expect(check({ spares })).toMatch(/^fail .* 1 file .*CarlaUE4.sh/);
  });
});
