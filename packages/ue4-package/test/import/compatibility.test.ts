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

test('a platform that the archive does not show is skipped, not passed', () => {
  expect(checkPlatform(null, { platform: 'Linux' }).status).toBe('skip');
});
