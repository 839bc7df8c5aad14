import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import {
  listTree,
  tempFolder,
  writeTree,
  writeUe4AssetPackage,
  writeUe4Release,
  writeUe5Package,
} from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { archive, importPackage, inspect, install, listAddOns, removeAddOn } from '../src/index.js';

const statusOf = ({ findings }, check) => findings.find(({ id }) => id === check)?.status;
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

async function release() {
  const temp = tempFolder(onTestFinished);
  await writeUe4Release(join(temp, 'Release'), { maps: ['Town01'] });
  return { temp, folder: join(temp, 'Release'), at: (name) => join(temp, 'out', name) };
}

test('a zip gets a checksum and a receipt, which inspect accepts', async () => {
  const temp = tempFolder(onTestFinished);
  const [folder, out] = [join(temp, 'Carla'), join(temp, 'Carla-1.zip')];
  await writeUe5Package(folder);
  expect((await archive(folder, { out })).ok).toBe(true);
  execFileSync('sha256sum', ['-c', 'Carla-1.zip.sha256'], { cwd: temp });
  const report = await inspect(out);
  expect([report.ok, statusOf(report, 'checksum'), statusOf(report, 'receipt')]).toEqual([
    true,
    'pass',
    'pass',
  ]);
  const text = readFileSync(join(temp, 'Carla-1.receipt.json'), 'utf8');
  expect(JSON.parse(text)).toMatchObject({ engine: 'ue5', verdict: 'ok', archive: { name: 'Carla-1.zip' } });
  expect(text).not.toContain(temp);

  // The folder's own receipt knows how it was built, and stays as it is.
  const built = JSON.stringify({ ...JSON.parse(text), archive: null, options: { ros2: false } });
  await writeTree(temp, { 'Carla.receipt.json': built });
  await archive(folder, { out: join(temp, 'Carla.tar.gz') });
  expect(readJson(join(temp, 'Carla.tar.gz.receipt.json')).options).toEqual({ ros2: false });
  expect(readFileSync(join(temp, 'Carla.receipt.json'), 'utf8')).toBe(built);
});

test("a UE4 folder's receipt is carried over only while its files match the build's checksums", async () => {
  const { temp, folder, at } = await release();
  await archive(folder, { out: at('A.zip') });
  await writeTree(temp, {
    'Release.receipt.json': JSON.stringify({
      ...readJson(at('A.receipt.json')),
      archive: null,
      contentVersion: '2025_a',
    }),
    'Release.sha256': execFileSync('find', ['Release', '-type', 'f', '-exec', 'sha256sum', '{}', '+'], {
      cwd: temp,
    }),
  });
  await archive(folder, { out: at('B.zip') });
  await writeTree(folder, { VERSION: '0.9.17' });
  await archive(folder, { out: at('C.zip') });
  expect(['B', 'C'].map((name) => readJson(at(`${name}.receipt.json`)).contentVersion)).toEqual([
    '2025_a',
    undefined,
  ]);
});

test("no other artifact's receipt, and no file of the user's, is replaced", async () => {
  const { folder, at } = await release();
  await archive(folder, { out: at('A.tar.gz') });
  const first = readFileSync(at('A.receipt.json'), 'utf8');
  renameSync(at('A.tar.gz'), at('Latest.tar.gz'));
  await archive(folder, { out: at('A.tar.gz') });
  await archive(folder, { out: at('A.zip') });
  expect(readFileSync(at('A.receipt.json'), 'utf8')).toBe(first);
  for (const name of ['A.tar.gz', 'A.zip'])
    expect(readJson(at(`${name}.receipt.json`)).archive.name).toBe(name);

  await writeTree(at(''), { 'B.zip.sha256': 'notes', 'C.receipt.json': '{"paid":true}' });
  for (const name of ['B.zip', 'C.zip']) {
    await expect(archive(folder, { out: at(name), force: true })).rejects.toMatchObject({ code: 'exists' });
    expect(existsSync(at(name))).toBe(false);
  }
});

test('a faulty package is archived and fails, and a plain folder leaves no outdated receipt', async () => {
  const { temp, folder, at } = await release();
  rmSync(join(folder, 'CarlaUE4.sh'));
  const report = await archive(folder, { out: at('A.tar.gz') });
  expect([report.ok, statusOf(report, 'receipt')]).toEqual([false, 'fail']);
  expect(readJson(at('A.receipt.json')).verdict).toBe('failed');

  await archive(await writeTree(join(temp, 'Plain'), { a: 'a' }), { out: at('A.tar.gz'), force: true });
  expect(readdirSync(at(''))).toEqual(['A.tar.gz', 'A.tar.gz.sha256']);
  execFileSync('sha256sum', ['-c', 'A.tar.gz.sha256'], { cwd: at('') });

  await archive(folder, { out: at('A.tar.gz'), force: true, receipt: false });
  expect(readdirSync(at(''))).toEqual(['A.tar.gz']);
});

test("add-ons can be listed and removed after unpacking, and the user's edits stay behind", async () => {
  const { temp, folder, at } = await release();
  const shared = 'CarlaUE4/Content/shared.txt';
  await writeTree(folder, { [shared]: 'original' });
  utimesSync(join(folder, shared), 0, 0);
  const before = await listTree(folder);
  await writeUe4AssetPackage(join(temp, 'Park'), { name: 'Park' });
  await writeTree(join(temp, 'Park'), { [shared]: 'from the add-on' });
  await archive(join(temp, 'Park'), { out: at('Park.tar.gz') });
  expect((await importPackage([at('Park.tar.gz')], folder)).ok).toBe(true);
  expect(readFileSync(join(folder, shared), 'utf8')).toBe('from the add-on');
  await writeTree(folder, { '.carla-package/edited/1/mine.txt': 'private' });

  for (const name of ['A.tar.gz', 'B.zip']) await archive(folder, { out: at(name) });
  mkdirSync(at('untarred'));
  execFileSync('tar', ['-xf', at('A.tar.gz'), '-C', at('untarred')]);
  await install(at('B.zip'), at('installed'));
  for (const copy of [at('untarred'), at('installed')]) {
    expect((await listAddOns(copy)).addons.map(({ name }) => name)).toEqual(['Park']);
    expect((await removeAddOn('Park', copy)).ok).toBe(true);
    expect(readFileSync(join(copy, shared), 'utf8')).toBe('original');
    expect(await listTree(copy)).toEqual(before);
  }
});
