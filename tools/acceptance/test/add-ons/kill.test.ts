import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listTree, tarFolder, writeUe4AssetPackage, writeUe4Release } from '@carla/fixtures';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cli, json, scratch } from '../support/cli.js';

// Makes the CLI kill itself ahead of its nth rename.
const KILLER = `const fs = require('node:fs');
const { renameSync } = fs;
let left = Number(process.env.KILL_AT);
fs.renameSync = (...args) => (--left === 0 ? process.kill(process.pid, 'SIGKILL') : renameSync(...args));
require('node:module').syncBuiltinESMExports();
`;

const contents = async (folder) =>
  (await listTree(folder)).map((path) => [
    path,
    path.endsWith('/') || readFileSync(join(folder, path), 'latin1'),
  ]);

test('imports and removals that get SIGKILL at seeded points fail inspect, and the next one mends them', async () => {
  const temp = scratch();
  const shared = (content, year) =>
    Object.fromEntries(
      [1, 2, 3, 4].map((n) => [
        `CarlaUE4/Content/${n}.txt`,
        { content, modified: new Date(`${year}-01-01`) },
      ]),
    );
  const { folder: release } = await writeUe4Release(join(temp, 'release'), { files: shared('stock', 2020) });
  const { folder } = await writeUe4AssetPackage(join(temp, 'park'), { files: shared('park', 2040) });
  const archive = await tarFolder(folder, join(temp, 'Park_0.9.16.tar.gz'));
  writeFileSync(join(temp, 'killer.cjs'), KILLER);
  const before = await contents(release);

  for (const [args, last] of [
    [['import', archive, release], 'import'],
    [['remove', 'Park', release], 'removal'],
  ]) {
    // Each run first mends what the one before left, so later kills strike that too.
    for (const point of fc.sample(fc.integer({ min: 2, max: 16 }), { seed: 15, numRuns: 3 })) {
      const env = { NODE_OPTIONS: `--require ${join(temp, 'killer.cjs')}`, KILL_AT: String(point) };
      expect((await cli(args, { env })).signal).toBe('SIGKILL');
    }
    expect((await json(['inspect', release])).failed).toContain('unfinished-import');
    expect((await json(['run', release, '--smoke'])).failed).toEqual(['unfinished-import']);
    expect(await json(args)).toMatchObject({
      ok: true,
      notes: expect.arrayContaining([expect.stringContaining(`${last} of Park`)]),
    });
    expect((await json(['inspect', release, '--strict'])).ok).toBe(true);
  }
  expect(await contents(release)).toEqual(before);
});
