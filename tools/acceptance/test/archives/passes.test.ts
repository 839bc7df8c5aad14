import { createHash } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import {
  noise,
  tarFolder,
  tempFolder,
  writeIoStore,
  writePak,
  writeUe5Package,
  zipFolder,
} from '@carla/fixtures';
import { archive, diff, extract, inspect, list, size, why } from '@carla/packaging';
import { inspectAndRecord } from '@carla/pak-inspector';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { scratch } from '../support/cli.js';

const top = tempFolder(afterAll);
const folder = join(top, 'Carla-1.0-Linux-Shipping');
const paths = {
  indexed: join(top, 'indexed.tar.gz'),
  shuffled: join(top, 'shuffled.tar.gz'),
  zip: join(top, 'a.zip'),
};
// Loading code and starting threads read a little too.
const SLACK = 0.08;

/** How many times over a job reads a file, from the bytes that the kernel gave to all of our threads. */
async function timesRead(path, job) {
  const count = () => Number(/rchar: (\d+)/.exec(readFileSync('/proc/self/io', 'latin1'))[1]);
  const before = count();
  expect((await job()).ok).toBe(true);
  return (count() - before) / statSync(path).size;
}

describe.runIf(process.platform === 'linux')('a package of 40 chunks, each with a missing import', () => {
  beforeAll(async () => {
    const { project } = await writeUe5Package(folder);
    for (let n = 1; n <= 40; n++) {
      const base = join(project, `Content/Paks/pakchunk${n}-Linux`);
      // Together the ends of these are more than is kept of an archive.
      const assets = [0, 1].map((part) => ({
        path: `CarlaUnreal/Content/Chunk${n}/Part${part}.uasset`,
        imports: [`/Game/Gone${n}`],
        content: noise(900_000, `${n} ${part}`),
      }));
      await writeIoStore(base, assets, { partitionSize: n % 10 === 0 ? 2 ** 20 : undefined });
      writePak(`${base}.pak`, [{ path: `CarlaUnreal/Content/Chunk${n}/a.txt`, content: 'a' }]);
    }
    await archive(folder, { out: paths.indexed });
    const key = (name) => noise(4, name).toString('hex');
    const order = (names) => names.toSorted((a, b) => key(a).localeCompare(key(b)));
    const tar = await tarFolder(folder, join(top, 'a.tar'), { order });
    writeFileSync(paths.shuffled, gzipSync(readFileSync(tar), { level: 0 }));
    await zipFolder(folder, paths.zip);
    await inspect(folder, { html: join(top, 'warm.html') });
  });

  describe.each(Object.entries(paths))('as %s', (_, path) => {
    test.each([
      ['quick', 1],
      ['structural', 2],
      ['full', 2],
    ])('is read at %s depth %i times, with --html', async (depth, times) => {
      const html = join(scratch(), 'a.html');
      expect(await timesRead(path, () => inspect(path, { depth, html }))).toBeLessThan(times + SLACK);
    });

    test('is read no more often for all that a receipt records', async () => {
      let result;
      expect(await timesRead(path, async () => (result = await inspectAndRecord(path)).report)).toBeLessThan(
        2 + SLACK,
      );
      expect(result.sha256).toBe(createHash('sha256').update(readFileSync(path)).digest('hex'));
      expect(result.containers).toEqual((await inspectAndRecord(folder)).containers);
    });
  });

  test.each([
    ['extract', (path) => extract(path, { out: scratch() })],
    ['list --sha256', (path) => list(path, { sha256: true })],
  ])('is inflated twice for %s', async (name, job) => {
    // `extract` reads the files of each container from the copy that it has just written.
    expect(await timesRead(paths.shuffled, () => job(paths.shuffled))).toBeLessThan(
      (name === 'extract' ? 3 : 2) + SLACK,
    );
  });
});

test.runIf(process.platform === 'linux')(
  'list, extract, why and size read a small part of an indexed archive',
  async () => {
    const big = Array.from({ length: 8 }, (_, n) => ({
      path: `CarlaUnreal/Content/${n}.ubulk`,
      content: () => noise(8e6, n),
    }));
    const source = join(scratch(), basename(folder));
    await writeUe5Package(source, { extraAssets: big });
    const out = `${source}.tar.gz`;
    await archive(source, { out });
    for (const job of [
      () => list(out),
      () => extract(out, { glob: 'Town12.xodr', out: scratch() }),
      () => why('Town12', out),
      () => size(out),
    ]) {
      expect(await timesRead(out, job)).toBeLessThan(0.25);
    }
  },
);

test.runIf(process.platform === 'linux')('diff inflates an archive twice', async () => {
  const top = scratch();
  // More than is kept of the end of a container.
  const big = (name) => [{ path: `CarlaUnreal/Content/${name}`, content: noise(34e6) }];
  const { folder } = await writeUe5Package(join(top, 'Carla'), {
    extraAssets: big('a.ubulk'),
    extraPakEntries: big('a.res'),
  });
  const before = join(top, 'a.tar.gz');
  writeFileSync(before, gzipSync(readFileSync(await tarFolder(folder, join(top, 'a.tar'))), { level: 0 }));
  const { folder: after } = await writeUe5Package(join(top, 'After'), {
    maps: ['Town10HD_Opt', 'Town12', 'Town13'],
  });
  expect(await timesRead(before, () => diff(before, after))).toBeLessThan(2 + SLACK);
});
