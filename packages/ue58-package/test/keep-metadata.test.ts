import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tempFolder, writeTree } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { KeptMetadata } from '../src/build/keep-metadata.js';

test("a build that ends early puts back the Shipping package's release metadata", async () => {
  const name = 'base-release-metadata.tar.gz';
  const output = await writeTree(tempFolder(onTestFinished), { [name]: 'shipping' });
  const metadata = new KeptMetadata(output, 'base', { config: 'Debug', ending: '' });
  await metadata.beforeCook();
  // The file system's clock moves in steps of a few milliseconds.
  await sleep(12);
  await writeTree(output, { [name]: 'debug' });
  await metadata.putBack();
  expect(readFileSync(join(output, name), 'utf8')).toBe('shipping');
});
