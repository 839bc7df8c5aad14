import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { importAddOns, removeAddOn } from '../src/index.js';
import { bareAddOn, bareRelease, scratch, snapshot } from './support.js';

/** Linux moves open files, so this makes it refuse one as Windows does. */
function holdOpen(path) {
  const { renameSync } = fs;
  const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (from === path) throw Object.assign(new Error('EBUSY'), { code: 'EBUSY', syscall: 'rename', path });
    renameSync(from, to);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

test.each(['import', 'removal'])('an open file takes the %s back, and a server is blamed', async (job) => {
  const temp = scratch();
  const root = await bareRelease(join(temp, 'release'), { a: 'stock', b: 'stock' });
  const archive = await bareAddOn(temp, 'A', { a: 'new', b: 'new' });
  if (job === 'removal') await importAddOns(archive, root);
  const before = await snapshot(root);
  holdOpen(join(root, 'CarlaUE4/Content/b'));

  await expect(job === 'import' ? importAddOns(archive, root) : removeAddOn('A', root)).rejects.toMatchObject(
    {
      code: 'io',
      message: expect.stringMatching(/Content.b is in use, so a server is probably running.*taken back/),
    },
  );
  expect(await snapshot(root)).toEqual(before);
});
