import { join } from 'node:path';
import { elfFile, tempFolder, writeTree } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { settingsFrom } from '../../src/options.js';
import { checkLibraries } from '../../src/release/libraries.js';
import { locateRelease } from '../../src/release/locate.js';

async function check(needed: string[]) {
  const folder = tempFolder(onTestFinished);
  await writeTree(folder, {
    'CarlaUE4.sh': '#!/bin/sh\n"$ROOT/CarlaUE4/Binaries/Linux/CarlaUE4-Linux-Shipping" CarlaUE4 "$@"\n',
    'CarlaUE4/Binaries/Linux/CarlaUE4-Linux-Shipping': elfFile({
      needed,
      searchPaths: ['${ORIGIN}/../../lib'],
    }),
    'CarlaUE4/lib/libChronoEngine.so': '',
    'own/libmine.so.1': '',
  });
  return checkLibraries(
    locateRelease(folder),
    settingsFrom({ env: { LD_LIBRARY_PATH: join(folder, 'own') } }),
  );
}

test("libraries are found on the system, by the binary's own paths and by LD_LIBRARY_PATH", async () => {
  expect(await check(['libc.so.6', 'libChronoEngine.so', 'libmine.so.1'])).toMatchObject([
    { status: 'pass' },
  ]);
});

test('each one that is missing is named, with where to get it', async () => {
  expect(await check(['libabsent.so.5', 'libc.so.6', 'libgone2.so', 'libtorch_absent.so'])).toMatchObject([
    { status: 'warn', subject: 'libtorch_absent.so', fix: expect.stringContaining('No system package') },
    { status: 'warn', subject: 'libabsent.so.5', fix: expect.stringContaining('libabsent5') },
    { status: 'warn', subject: 'libgone2.so' },
  ]);
});
