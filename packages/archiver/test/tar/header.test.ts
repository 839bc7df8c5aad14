import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { encodeHeader } from '../../src/tar/header.js';

test('GNU tar reads the size of a member over 8 GiB', async () => {
  const size = 9 * 2 ** 30;
  const header = encodeHeader({ name: 'big.ucas', type: 'File', mode: 0o644, size, modifiedMs: 0 });
  const folder = await writeTree(tempFolder(onTestFinished), {
    'big.tar': { content: header, size: header.length + size + 1024 },
  });
  expect(execFileSync('tar', ['-tvf', join(folder, 'big.tar')], { encoding: 'utf8' })).toMatch(
    / 9663676416 .* big\.ucas\n$/,
  );
});
