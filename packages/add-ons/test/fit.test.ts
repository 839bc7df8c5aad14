import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { tarFolder, writeTree } from '@carla/fixtures';
import { expect, test } from 'vitest';
import { importAddOns } from '../src/index.js';
import { bareAddOn, bareRelease, scratch } from './support.js';

async function statusOf(id, archive, release) {
  const { findings } = await importAddOns(archive, release, { dryRun: true });
  return findings.find((finding) => finding.id === id).status;
}

test.each([
  ['Park_0.9.16.tar.gz', '0.9.16', 'pass'],
  ['Park_0.9.16_nightly.tar.gz', '0.9.16', 'pass'],
  ['Park_0.9.16 (1).TAR.GZ', '0.9.16', 'pass'],
  ['Town06_Opt_my_branch.tar.gz', 'my_branch', 'pass'],
  ['Park_294096eb1.tar.gz', '294096e', 'pass'],
  ['Park_0.9.16-dirty.tar.gz', '0.9.16', 'warn'],
  ['Park_0.9.15-242-g715c217ad.tar.gz', '0.9.15', 'warn'],
  ['Town06_Opt_294096e.tar.gz', '0.9.16', 'warn'],
  ['Park_0.9.16.tar.gz', '0.9.1', 'warn'],
  ['Town06_Opt.tar.gz', '0.9.16', 'skip'],
  ['Park_0.9.16.tar.gz', null, 'skip'],
])('%s against a release tagged %s is a %s', async (name, tag, status) => {
  const temp = scratch();
  const release = await writeTree(await bareRelease(join(temp, 'release')), tag ? { VERSION: tag } : {});
  renameSync(await bareAddOn(temp, 'Some', { road: 'new' }), join(temp, name));
  expect(await statusOf('import-tag', join(temp, name), release)).toBe(status);
});

test.each([
  [['Engine/GlobalShaderCache-GLSL_430.bin'], 'pass'],
  [['Engine/GlobalShaderCache-SF_VULKAN_SM5.bin', 'Engine/GlobalShaderCache-PCD3D_SM5.bin'], 'fail'],
  [['CarlaUE4/Content/ShaderArchive-CarlaUE4-PCD3D_SM5.ushaderbytecode'], 'fail'],
  [['CarlaUE4/Content/Park/Static/Windows/SM_Window.ubulk'], 'skip'],
])('%j for a Linux release is a %s', async (paths, status) => {
  const temp = scratch();
  const files = Object.fromEntries(['CarlaUE4/Content/road', ...paths].map((path) => [path, 'bytes']));
  const archive = await tarFolder(await writeTree(join(temp, 'Park'), files), join(temp, 'Park.tar.gz'));
  expect(await statusOf('import-platform', archive, await bareRelease(join(temp, 'release')))).toBe(status);
});
