import { closeSync, existsSync, openSync, readFileSync, renameSync, symlinkSync, utimesSync } from 'node:fs';
import { join, relative } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { pass, warn } from '@carla/report';
import { expect, onTestFinished, test } from 'vitest';
import { cleanCheckout } from '../../src/clean/clean.js';
import { withCleaningHint } from '../../src/clean/hint.js';
import { withBuildLock } from '../../src/lock.js';

const OUTPUT = 'carla/Build/Release/Package';
const OLD = 'Carla-1.0-Linux-Shipping_old';
const NEW = 'Carla-1.0-Linux-Shipping';
const stored = JSON.parse(readFileSync(new URL('../cases/b5c6367.receipt.json', import.meta.url), 'utf8'));
const RECEIPT = JSON.stringify({
  ...stored,
  archive: { ...stored.archive, name: `${OLD}.tar.gz`, size: 1000, modifiedAt: '1970-01-01T00:00:01.000Z' },
}).padEnd(20_000);

async function usedCheckout() {
  const folder = tempFolder(onTestFinished);
  await writeTree(folder, {
    [`${OUTPUT}/${OLD}.tar.gz`]: 'a'.repeat(1000),
    [`${OUTPUT}/${OLD}.receipt.json`]: RECEIPT,
    [`${OUTPUT}/${NEW}/CarlaUnreal/Content/Paks/a.pak`]: 'b'.repeat(500),
    [`${OUTPUT}/StagedBuilds/${NEW}/Linux/CarlaUnreal/a`]: 'c'.repeat(400),
    [`${OUTPUT}/mine.tar.gz`]: 'mine',
    'carla/Unreal/CarlaUnreal/Saved/Cooked/Linux/a': 'd'.repeat(98),
    'carla/Unreal/CarlaUnreal/Saved/Autosaves/a': 'mine',
    'elsewhere/VERSION': 'mine',
  });
  utimesSync(join(folder, OUTPUT, `${OLD}.tar.gz`), 1, 1);
  const checkout = { engine: 'ue5', root: join(folder, 'carla') };
  const names = (items) => items.map(({ path }) => relative(join(folder, OUTPUT), path));
  return { folder, checkout, names, has: (path) => existsSync(join(folder, path)) };
}

test('it lists with sizes and dates, changes nothing, and tells a disk-space warning the total', async () => {
  const { checkout, has } = await usedCheckout();
  const report = await cleanCheckout(checkout);
  expect(report.removable.map(({ kind, size }) => [kind, size])).toEqual([
    ['record', 20_000],
    ['archive', 1000],
    ['staged', 500],
    ['staged', 400],
    ['cook', 98],
  ]);
  expect(report.removable[1].modifiedAt).toBe('1970-01-01T00:00:01.000Z');
  expect([report.deleted, has(`${OUTPUT}/${OLD}.tar.gz`), has('carla/.carla-package')]).toEqual([
    false,
    true,
    false,
  ]);
  const hinted = await withCleaningHint(
    [warn('disk-space', 'Low', 'Free some.'), pass('memory', 'Fine')],
    checkout,
  );
  expect(hinted.map(({ fix }) => fix)).toEqual([
    expect.stringMatching(/^Free some\. .* 22 kB: carla-package clean/),
    undefined,
  ]);
});

test('keep spares the newest build whole, and the cook', async () => {
  const { checkout, names, has } = await usedCheckout();
  const report = await cleanCheckout(checkout, { keep: 1, delete: true });
  expect(names(report.removable)).toEqual([`${OLD}.receipt.json`, `${OLD}.tar.gz`]);
  expect([has(`${OUTPUT}/${OLD}.tar.gz`), has(`${OUTPUT}/StagedBuilds/${NEW}`)]).toEqual([false, true]);
});

test('nothing is removed through a link, and nothing that is not build output', async () => {
  const { folder, checkout, has } = await usedCheckout();
  const link = (target, path) => symlinkSync(join(folder, target), join(folder, path));
  link('elsewhere', `${OUTPUT}/${NEW}/CarlaUnreal/linked`);
  link('elsewhere', `${OUTPUT}/${NEW}_linked`);
  renameSync(join(folder, 'carla/Unreal/CarlaUnreal/Saved'), join(folder, 'saved'));
  link('saved', 'carla/Unreal/CarlaUnreal/Saved');
  const { notes } = await cleanCheckout(checkout, { delete: true });
  expect(notes.join()).toMatch(/Saved is reached through a link/);
  expect(has(`${OUTPUT}/${NEW}`)).toBe(false);
  const spared = [
    'elsewhere/VERSION',
    'saved/Cooked/Linux/a',
    `${OUTPUT}/mine.tar.gz`,
    `${OUTPUT}/${NEW}_linked`,
  ];
  expect(spared.filter(has)).toEqual(spared);
});

test('nothing is removed during a build, even with the lock ignored', async () => {
  const { checkout, has } = await usedCheckout();
  const attempt = () => cleanCheckout(checkout, { delete: true, ignore: ['build-lock'] });
  expect(await withBuildLock(checkout.root, process.env, attempt, () => 'held')).toMatchObject({
    ok: false,
    deleted: false,
    findings: [{ id: 'build-lock', status: 'fail' }],
  });
  expect(has(`${OUTPUT}/${OLD}.tar.gz`)).toBe(true);
});

test('a tree that a server runs from stays', async () => {
  const { folder, checkout, has } = await usedCheckout();
  const held = openSync(join(folder, OUTPUT, NEW, 'CarlaUnreal/Content/Paks/a.pak'), 'r');
  onTestFinished(() => closeSync(held));
  const report = await cleanCheckout(checkout, { delete: true });
  expect(report.findings).toMatchObject([{ id: 'server-running', status: 'fail' }]);
  expect([has(`${OUTPUT}/${NEW}`), has(`${OUTPUT}/${OLD}.tar.gz`)]).toEqual([true, false]);
});

test.each([{ keep: -1 }, { keep: 1.5 }, { only: ['stagde'] }])('%j is refused', async (options) => {
  await expect(cleanCheckout({ engine: 'ue4', root: '/' }, options)).rejects.toMatchObject({ code: 'usage' });
});
