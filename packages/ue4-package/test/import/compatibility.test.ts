import { expect, test } from 'vitest';
import { checkPlatform, checkTag } from '../../src/import/compatibility.js';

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
])('%s against a release tagged %s is a %s', (archive, tag, status) => {
  expect(checkTag(archive, { tag }).status).toBe(status);
});

test.each([
  [['Engine/GlobalShaderCache-GLSL_430.bin'], 'pass'],
  [['Engine/GlobalShaderCache-SF_VULKAN_SM5.bin', 'Engine/GlobalShaderCache-PCD3D_SM5.bin'], 'fail'],
  [['CarlaUE4/Content/ShaderArchive-CarlaUE4-PCD3D_SM5.ushaderbytecode'], 'fail'],
  [['CarlaUE4/Content/Park/Static/Windows/SM_Window.uasset'], 'skip'],
])('%j for a Linux release is a %s', (paths, status) => {
  expect(checkPlatform(paths, { platform: 'Linux' }).status).toBe(status);
});
