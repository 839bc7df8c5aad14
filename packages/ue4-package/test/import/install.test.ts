import { lstatSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { listTree, tarFolder, tempFolder, writeTree } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { install } from '../../src/import/install.js';
import { planImport } from '../../src/import/plan.js';
import { withStagingFolder } from '../../src/import/staging.js';
import { unpack } from '../../src/import/unpack.js';

const OLD = new Date('2020-01-01');

async function setUp() {
  const temp = tempFolder(onTestFinished);
  const root = await writeTree(join(temp, 'release'), { 'a/old': { content: 'mine', modified: OLD } });
  for (const folder of ['', 'a']) utimesSync(join(root, folder), OLD, OLD);
  const incoming = await writeTree(join(temp, 'in'), {
    'a/new': '1',
    'a/old': '2',
    'b/c/deep': '3',
    last: '4',
  });
  return { root, archive: await tarFolder(incoming, join(temp, 'in.tar')) };
}

test('a failure at the last file takes back every earlier step', async () => {
  const { root, archive } = await setUp();
  const job = withStagingFolder(root, async (staging) => {
    const plan = await planImport(await unpack(archive, staging, {}), root, {});
    rmSync(plan.files.at(-1).stagedAt);
    await install(plan, root, staging);
  });

  await expect(job).rejects.toMatchObject({ code: 'ENOENT' });
  expect(await listTree(root)).toEqual(['a/', 'a/old']);
  expect(readFileSync(join(root, 'a/old'), 'utf8')).toBe('mine');
  expect(['', 'a', 'a/old'].map((path) => lstatSync(join(root, path)).mtime)).toEqual([OLD, OLD, OLD]);
});

test('a write that fails while unpacking is raised as it is', async () => {
  const { root, archive } = await setUp();
  await expect(unpack(archive, join(root, 'absent'), {})).rejects.toMatchObject({ code: 'ENOENT' });
});
