import { lstatSync, readFileSync, readlinkSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  assetFiles,
  listTree,
  noise,
  tarFolder,
  tempFolder,
  writeContentPack,
  writeTree,
  writeUe4AssetPackage,
} from '@carla/fixtures';
import { expect, onTestFinished } from 'vitest';
import { importAddOns } from '../src/index.js';

export const OLD = new Date('2020-01-01');
export const NEW = new Date('2040-01-01');

export const scratch = () => tempFolder(onTestFinished);

/** Each path's content, mode and time. A folder's time counts only with `folderTimes`. */
export async function snapshot(folder, { folderTimes = false } = {}) {
  return Object.fromEntries(
    ['', ...(await listTree(folder))].map((name) => {
      const path = join(folder, name);
      const stats = lstatSync(path);
      const content = stats.isFile()
        ? readFileSync(path, 'latin1')
        : stats.isSymbolicLink() && readlinkSync(path);
      const modified = (folderTimes || !stats.isDirectory()) && Math.round(stats.mtimeMs / 1000);
      return [name, { content, mode: stats.mode, modified }];
    }),
  );
}

export const problems = (report) =>
  report.findings.filter(({ status }) => status === 'fail' || status === 'warn');
export const summary = (report) => [...new Set(problems(report).map(({ status, id }) => `${status} ${id}`))];

/** Imports, and proves that nothing in the whole temp folder changed. */
export async function expectRefusal({ temp, archive, root }, options = {}) {
  utimesSync(root, OLD, OLD);
  const before = await snapshot(temp, { folderTimes: true });
  const report = await importAddOns(archive, root, options);
  expect(report).toMatchObject({ ok: false, added: [], replaced: [] });
  expect(await snapshot(temp, { folderTimes: true })).toEqual(before);
  return report;
}

export async function assetPackage(temp, name, options = {}) {
  const maps = [`/Game/${name}/Maps/${name}Town/${name}Town`];
  const { folder } = await writeUe4AssetPackage(tempFolder(onTestFinished), { name, maps, ...options });
  return tarFolder(folder, join(temp, `${name}_0.9.16.tar.gz`));
}

export async function contentPack(temp, name, options = {}) {
  const { folder } = await writeContentPack(join(scratch(), name), {
    maps: [`/${name}/Maps/${name}Town`],
    ...options,
  });
  return tarFolder(folder, join(temp, `${basename(folder)}.tar.gz`), { topFolder: true });
}

/** The least that passes for a UE4 release. Paths are relative to its `Content`. */
export function bareRelease(folder, files = {}) {
  return writeTree(folder, {
    'CarlaUE4/Binaries/Linux/CarlaUE4-Linux-Shipping': 'server',
    ...inContent(files, OLD),
  });
}

/** An asset package of plain files. Paths are relative to its `Content`. */
export async function bareAddOn(temp, name, files, modified = NEW) {
  const folder = await writeTree(scratch(), inContent(files, modified));
  return tarFolder(folder, join(temp, `${name}_0.9.16.tar.gz`));
}

function inContent(files, modified) {
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => [`CarlaUE4/Content/${path}`, { content, modified }]),
  );
}

/** A cooked UE4 asset, relative to `Content`. Two cooks of different sizes do not fit together. */
export function cookedAsset(stem, size, { times = [NEW, NEW], ...spec } = {}) {
  const data = noise(size, `${stem} ${size}`);
  const files = assetFiles(stem, { path: `/Game/${stem}`, engine: '4.26', cooked: true, data, ...spec });
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => [
      path,
      { content, modified: times[Number(path.endsWith('.uexp'))] },
    ]),
  );
}

export const failures = (report) => summary(report).filter((problem) => problem.startsWith('fail'));

/** The content of the file that a finding or a note says was kept. */
export const keptBy = (root, text) =>
  readFileSync(join(root, /\.carla-package\/[^\s,]+/.exec(text)[0]), 'latin1');
