import { chmodSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importAddOns, listAddOns, removeAddOn } from '../src/index.js';
import { bareAddOn, bareRelease, OLD, problems, scratch, snapshot } from './support.js';

const path = (name) => `CarlaUE4/Content/${name}`;

async function setUp() {
  const temp = scratch();
  const root = await bareRelease(join(temp, 'release'), { 'Stock/road': 'stock', 'Stock/same': 'same' });
  chmodSync(join(root, path('Stock/road')), 0o640);
  const shared = { 'Stock/same': 'same', 'New/deep/shared': 'shared' };
  const archives = {
    A: await bareAddOn(temp, 'A', { ...shared, 'Stock/road': 'of A', 'A/own': 'a' }, new Date('2031-01-01')),
    B: await bareAddOn(temp, 'B', { ...shared, 'Stock/road': 'of B', 'B/own': 'b' }, new Date('2032-01-01')),
    C: await bareAddOn(
      temp,
      'C',
      { 'New/deep/shared': 'of C', 'Stock/road': 'of A' },
      new Date('2030-01-01'),
    ),
  };
  return { temp, root, archives, read: (name) => readFileSync(join(root, path(name)), 'utf8') };
}

test.each(['ABC', 'ACB', 'BAC', 'BCA', 'CAB', 'CBA'])(
  'add-ons that share files leave in the order %s, and the release is as it was',
  async (order) => {
    const { root, archives, read } = await setUp();
    const before = await snapshot(root);
    for (const archive of Object.values(archives)) await importAddOns(archive, root);

    const left = new Set(order);
    for (const name of order) {
      expect(read('Stock/road')).toBe(left.has('B') ? 'of B' : 'of A');
      expect(read('New/deep/shared')).toBe(left.has('A') || left.has('B') ? 'shared' : 'of C');
      expect((await removeAddOn(name, root, { strict: true })).ok).toBe(true);
      left.delete(name);
    }
    expect(await snapshot(root)).toEqual(before);
  },
);

test('a dry run says what the real one then does', async () => {
  const { root, archives } = await setUp();
  await importAddOns(archives.A, root);
  const before = await snapshot(root, { folderTimes: true });
  const outcome = {
    removed: [path('A/own'), path('New/deep/shared')],
    restored: [path('Stock/road')],
    kept: [],
  };
  expect(await removeAddOn('A', root, { dryRun: true })).toMatchObject({
    ok: true,
    dryRun: true,
    ...outcome,
  });
  expect(await snapshot(root, { folderTimes: true })).toEqual(before);
  expect(await removeAddOn('A', root)).toMatchObject(outcome);
});

test('a file that was changed since stays, and what it replaced is not lost', async () => {
  const { root, archives, read } = await setUp();
  await importAddOns(archives.A, root);
  for (const name of ['A/own', 'Stock/road']) writeFileSync(join(root, path(name)), 'mine');
  rmSync(join(root, path('New')), { recursive: true });

  expect((await removeAddOn('A', root, { strict: true })).ok).toBe(false);
  const report = await removeAddOn('A', root);
  expect(report).toMatchObject({ ok: true, removed: [], kept: [path('A/own'), path('Stock/road')] });
  expect([read('A/own'), read('Stock/road')]).toEqual(['mine', 'mine']);
  const [saved] = /\.carla-package\/\S+/.exec(problems(report)[1].fix);
  expect(readFileSync(join(root, saved), 'utf8')).toBe('stock');
  expect((await listAddOns(root)).addons).toEqual([]);
});

test('a change that a later add-on covered comes back with it, and a replaced link is a link again', async () => {
  const { root, archives, read } = await setUp();
  await importAddOns(archives.A, root);
  writeFileSync(join(root, path('Stock/road')), 'mine');
  utimesSync(join(root, path('Stock/road')), OLD, OLD);
  rmSync(join(root, path('Stock/same')));
  symlinkSync('road', join(root, path('Stock/same')));
  const before = await snapshot(join(root, 'CarlaUE4'));

  await importAddOns(archives.B, root, { force: true });
  expect(read('Stock/road')).toBe('of B');
  await removeAddOn('B', root);
  expect(await snapshot(join(root, 'CarlaUE4'))).toEqual(before);
});

test.each([
  [false, []],
  [true, [path('A/own'), path('New/deep/shared')]],
])('after an update with force %s, one removal undoes both imports', async (force, removed) => {
  const { temp, root, archives, read } = await setUp();
  const before = await snapshot(root);
  await importAddOns(archives.A, root);
  const update = await bareAddOn(temp, 'A', { 'Stock/road': 'of the new A' });
  expect(await importAddOns(update, root, { force })).toMatchObject({
    replaced: [path('Stock/road')],
    removed,
  });
  expect(read('Stock/road')).toBe('of the new A');
  await removeAddOn('A', root);
  expect(await snapshot(root)).toEqual(before);
});

test('a saved original that is gone stops the removal, which would leave the release without that file', async () => {
  const { root, archives, read } = await setUp();
  await importAddOns(archives.A, root);
  rmSync(join(root, '.carla-package/saved'), { recursive: true });
  expect(problems(await removeAddOn('A', root))).toMatchObject([
    { status: 'fail', id: 'import-files', message: expect.stringContaining(path('Stock/road')) },
  ]);
  expect(read('Stock/road')).toBe('of A');
});

test('an unknown name is an error that offers the near one', async () => {
  const { temp, root } = await setUp();
  await importAddOns(await bareAddOn(temp, 'Harbor', { file: '' }), root);
  await expect(removeAddOn('Harbour', root)).rejects.toMatchObject({
    code: 'not-found',
    fix: 'Did you mean Harbor?',
  });
});
