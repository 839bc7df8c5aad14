import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { writeTree } from '@carla/fixtures';
import { lockFolder } from '@carla/host';
import { expect, onTestFinished, test } from 'vitest';
import { checkRoom } from '../src/checks/files.js';
import { importAddOns, listAddOns, removeAddOn } from '../src/index.js';
import { mendJournal } from '../src/journal/journal.js';
import { bareAddOn, bareRelease, expectRefusal, scratch, snapshot, summary } from './support.js';
import { killedAtEachWrite, watchingWrites, writesAndFlushes } from './writes.js';

async function setUp() {
  const temp = scratch();
  const root = await bareRelease(join(temp, 'release'), { road: 'stock', sign: 'stock' });
  await importAddOns(await bareAddOn(temp, 'Earlier', { sign: 'earlier' }, new Date('2030-01-01')), root);
  return {
    temp,
    root,
    archive: await bareAddOn(temp, 'Park', { road: 'park', sign: 'park', 'New/tree': 'park' }),
  };
}

const JOBS = {
  import: ({ root, archive }) => importAddOns(archive, root),
  removal: ({ root }) => removeAddOn('Park', root),
};
// The record and the saved files are written anew, at another time or under other names.
const visible = (root) => snapshot(join(root, 'CarlaUE4'));
const names = async (root) => (await listAddOns(root)).addons.map(({ name }) => name);

test.each(Object.keys(JOBS))(
  'a kill at any write of the %s shows, and mends to all or nothing',
  async (job) => {
    const setting = await setUp();
    const { root } = setting;
    if (job === 'removal') await JOBS.import(setting);
    const before = await snapshot(root);
    const states = [{ files: await visible(root), names: await names(root) }];
    const copies = await killedAtEachWrite(root, () => JOBS[job](setting));
    states.push({ files: await visible(root), names: await names(root) });

    const reached = [];
    for (const copy of copies) {
      const { ok } = await listAddOns(copy);
      if (ok) expect(states).toContainEqual({ files: await visible(copy), names: await names(copy) });
      mendJournal(copy);
      const state = { files: await visible(copy), names: await names(copy) };
      expect(states).toContainEqual(state);
      expect((await listAddOns(copy)).ok).toBe(true);
      reached.push(Number(state.names.length === states[1].names.length));
      if (reached.at(-1) === 0) expect(await snapshot(copy)).toEqual(before);
    }
    expect(reached.join('')).toMatch(/^0{10,}1+$/);
  },
);

test('a kill at any write of the mending itself loses nothing', async () => {
  const setting = await setUp();
  const before = await snapshot(setting.root);
  const copies = await killedAtEachWrite(setting.root, () => JOBS.import(setting));
  const furthest = copies.findLast((copy) =>
    fs.existsSync(join(copy, '.carla-package/unfinished/journal.json')),
  );
  for (const copy of await killedAtEachWrite(furthest, () => mendJournal(furthest))) {
    mendJournal(copy);
    expect(await snapshot(copy)).toEqual(before);
  }
});

test.each(Object.keys(JOBS))(
  'what the user writes after a kill at any write of the %s is kept',
  async (job) => {
    const setting = await setUp();
    if (job === 'removal') await JOBS.import(setting);
    let rescued = 0;
    for (const copy of await killedAtEachWrite(setting.root, () => JOBS[job](setting))) {
      const mine = Object.fromEntries(
        ['road', 'New/tree'].map((name) => [`CarlaUE4/Content/${name}`, `my ${name}`]),
      );
      await writeTree(copy, mine);
      const notes = mendJournal(copy).join();
      const files = Object.entries(await snapshot(copy));
      for (const text of Object.values(mine)) {
        const [path] = files.find(([, { content }]) => content === text);
        if (!path.startsWith('.carla-package/edited/')) continue;
        expect(notes).toContain(path);
        rescued++;
      }
    }
    expect(rescued).toBeGreaterThan(0);
  },
);

test('a file that the user saves while the archive is unpacked stops the import', async () => {
  const { root, archive } = await setUp();
  const onProgress = ({ label }) =>
    label === 'Unpacking' && fs.writeFileSync(join(root, 'CarlaUE4/Content/road'), 'mine');
  await expect(importAddOns(archive, root, { onProgress })).rejects.toThrow(/road was changed during/);
  expect(fs.readFileSync(join(root, 'CarlaUE4/Content/road'), 'utf8')).toBe('mine');
  expect(await names(root)).toEqual(['Earlier']);
});

test('files reach the disk before the journal, the journal before the moves, and the moves before it ends', async () => {
  const setting = await setUp();
  const events = await writesAndFlushes(setting.root, () => JOBS.import(setting));
  const journal = '.carla-package/unfinished/journal.json';
  const opened = events.findIndex(([, , to]) => to === journal);
  const closed = events.findIndex(([name, path]) => name === 'unlinkSync' && path === journal);
  const isMove = ([name], index) => name === 'renameSync' && index > opened;
  const moves = events.filter(isMove);
  const flushed = (from, to) =>
    events.slice(from, to).flatMap(([name, path]) => (name === 'flush' ? path : []));
  const staged = moves.map(([, from]) => from).filter((from) => from.includes('/unfinished/'));
  const folders = moves.flatMap(([, from, to]) => [dirname(from), dirname(to)]);

  expect(staged).toHaveLength(4);
  expect(flushed(0, opened)).toEqual(expect.arrayContaining([...staged, dirname(journal)]));
  expect(flushed(opened, events.findIndex(isMove))).toEqual([dirname(journal), '.carla-package', '']);
  expect(flushed(events.findLastIndex(isMove), closed)).toEqual(expect.arrayContaining(folders));
  expect(events[closed + 1]).toEqual(['flush', dirname(journal)]);
});

test('the next job mends first and says so, and a dry run only warns', async () => {
  const setting = await setUp();
  const before = await snapshot(setting.root);
  const copies = await killedAtEachWrite(setting.root, () => JOBS.import(setting));
  const [first, second] = copies.filter((copy) => fs.existsSync(join(copy, 'CarlaUE4/Content/New/tree')));

  const killed = await snapshot(first);
  expect(summary(await importAddOns(setting.archive, first, { dryRun: true }))).toContain(
    'warn unfinished-import',
  );
  expect(await snapshot(first)).toEqual(killed);
  expect((await importAddOns(setting.archive, first)).notes).toEqual([
    expect.stringMatching(/import of Park.*taken back/),
    expect.stringMatching(/own files are kept/),
  ]);
  expect(await visible(first)).toEqual(await visible(setting.root));

  expect(await removeAddOn('Park', second)).toMatchObject({ ok: true, removed: [] });
  expect(await snapshot(second)).toEqual(before);
});

test.each(['writeFileSync', 'renameSync'])(
  'a disk that fills at a %s is blamed, and nothing changes',
  async (call) => {
    const setting = await setUp();
    const before = await snapshot(setting.root, { folderTimes: true });
    let calls = 0;
    const fill = (name) => {
      if (name === call && ++calls === 3)
        throw Object.assign(new Error('ENOSPC: no space left on device'), {
          code: 'ENOSPC',
          syscall: 'write',
        });
    };
    await expect(watchingWrites(fill, () => JOBS.import(setting))).rejects.toMatchObject({
      code: 'io',
      message: `The disk of ${setting.root} is full, so the import of Park was taken back.`,
      fix: expect.stringContaining('Free some space'),
    });
    expect(await snapshot(setting.root, { folderTimes: true })).toEqual(before);
  },
);

test.each([
  [1200, Infinity, 'pass'],
  [1099, Infinity, 'fail'],
  [1200, 9, 'fail'],
])('1,000 bytes in 10 files, with %s bytes and %s inodes free, is a %s', (freeBytes, freeInodes, status) => {
  expect(checkRoom({ path: '/', freeBytes, freeInodes }, 1000, 10).status).toBe(status);
});

test('the folder of a killed import without a journal is named and left alone, until the user restores from it', async () => {
  const { root, archive } = await setUp();
  await writeTree(root, { '.carla-import-aaaaaa/replaced/CarlaUE4/Content/road': 'original' });
  const before = await snapshot(root);

  expect(summary(await listAddOns(root))).toEqual(['fail unfinished-import']);
  const { ok, findings } = await importAddOns(archive, root);
  expect(ok).toBe(false);
  expect(findings.at(-1)).toMatchObject({
    id: 'unfinished-import',
    path: '.carla-import-aaaaaa',
    fix: expect.stringContaining('Move the files in .carla-import-aaaaaa/replaced'),
  });
  expect(await snapshot(root)).toEqual(before);

  fs.rmSync(join(root, '.carla-import-aaaaaa'), { recursive: true });
  expect((await importAddOns(archive, root)).ok).toBe(true);
});

test('a second job is refused while the first runs, even with that check ignored', async () => {
  const { root, archive } = await setUp();
  const unlock = await lockFolder(root, {});
  const options = { ignore: ['import-lock'] };
  const reports = await Promise.all([
    importAddOns(archive, root, options),
    removeAddOn('Earlier', root, options),
  ]);
  expect(reports.map(summary)).toEqual([['fail import-lock'], ['fail import-lock']]);
  unlock();
  expect((await importAddOns(archive, root)).ok).toBe(true);
});

test("cancelling one of two simultaneous imports leaves the other's success", async () => {
  const { root, archive } = await setUp();
  const controller = new AbortController();
  let second;
  const onProgress = ({ type, label }) => {
    if (type === 'checked') second = importAddOns(archive, root);
    if (label === 'Unpacking') controller.abort();
  };
  await expect(importAddOns(archive, root, { onProgress, signal: controller.signal })).rejects.toMatchObject({
    code: 'cancelled',
  });
  const { ok } = await second;
  expect(await names(root)).toEqual(ok ? ['Earlier', 'Park'] : ['Earlier']);
  expect(fs.readFileSync(join(root, 'CarlaUE4/Content/road'), 'utf8')).toBe(ok ? 'park' : 'stock');
});

test('a server that runs from the release stops both jobs', async () => {
  const setting = await setUp();
  const binary = fs.openSync(join(setting.root, 'CarlaUE4/Binaries/Linux/CarlaUE4-Linux-Shipping'));
  const server = spawn('sleep', ['60'], { stdio: [binary, 'ignore', 'ignore'] });
  onTestFinished(() => void server.kill());
  await once(server, 'spawn');
  fs.closeSync(binary);
  expect(summary(await expectRefusal(setting, { force: true }))).toEqual(['fail server-running']);
  expect(summary(await removeAddOn('Earlier', setting.root))).toEqual(['fail server-running']);
});
