import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { withPackage } from '../../src/carla/open.js';
import {
  CORPUS,
  flipByte,
  HAS_CORPUS,
  noise,
  tarFolder,
  TEST_KEY,
  writeIoStore,
  writePak,
} from '@carla/fixtures';
import { Progress } from '@carla/kit';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { inspect, loadOodleDecoder } from '../../src/index.js';
import { processOf } from '../../src/unreal/decoder-process.js';
import { HashThreads } from '../../src/unreal/hash-threads.js';
import { ChunkReader } from '../../src/unreal/iostore/chunk-reader.js';
import { save } from '../storage/craft.js';
import { problems, said, scratch } from '../support.js';

const decoder = await loadOodleDecoder();
// Enough bytes for threads to be started.
const ENTRIES = Array.from({ length: 18 }, (_, n) => ({
  path: `G/Content/${n}.ubulk`,
  content: noise(1e6 + n, n),
}));
const full = (path, options = {}) => inspect(path, { depth: 'full', decoder, ...options });

function chunksOnMainThread() {
  const spy = vi.spyOn(ChunkReader.prototype, 'check');
  onTestFinished(() => spy.mockRestore());
  return spy;
}

describe.skipIf(availableParallelism() < 2)('worker threads', () => {
  it.for([
    ['plain', {}],
    ['UE4', { version: 3 }],
    ['encrypted Oodle', { method: 'Oodle', encryption: { key: TEST_KEY } }],
  ])('hash every %s chunk, and leave the wrong ones to be named', async ([, options], { skip }) => {
    skip(options.method === 'Oodle' && !decoder);
    const { utoc, ucas } = await writeIoStore(scratch('a'), ENTRIES, options);
    const aesKey = Buffer.from(TEST_KEY).toString('hex');
    const slow = chunksOnMainThread();
    expect(await full(utoc, { aesKey })).toMatchObject({ ok: true, depth: 'full' });
    expect(slow).not.toHaveBeenCalled();

    for (const at of [17_500_000, 2_500_000]) await flipByte(ucas[0], at);
    expect(said(await full(utoc, { aesKey }), 'container-integrity')).toMatch(
      /2 of 19 chunks wrong, starting with G\/Content\/2\.ubulk/,
    );
    expect(slow).toHaveBeenCalledTimes(2);
  });

  it.each([undefined, 'Oodle'])(
    'find a changed byte of a .pak and of a .ucas in a compressed archive (%s)',
    async (method) => {
      const { ucas } = await writeIoStore(scratch('a'), ENTRIES, { method });
      const { file } = writePak(`${dirname(ucas[0])}/a.pak`, ENTRIES);
      for (const path of [file, ucas[0]]) await flipByte(path, 9_500_000);
      const tar = readFileSync(await tarFolder(dirname(file), scratch('a.tar')));
      const slow = chunksOnMainThread();
      const report = await full(save('a.tar.gz', gzipSync(tar, { level: 0 })));
      expect(
        said(report, 'container-integrity').match(/1 of \d+ \w+ \w+, starting with G\/Content\/9\./g),
      ).toHaveLength(2);
      expect(slow).toHaveBeenCalledTimes(1);
    },
  );

  it('do not pass padding that the main thread would fail', async () => {
    const { utoc, ucas, chunks } = await writeIoStore(scratch('a'), ENTRIES);
    const { offset, storedSize } = chunks[1].blocks.at(-1);
    await flipByte(ucas[0], offset + storedSize);
    expect(problems(await full(utoc))).toEqual(['fail container-integrity']);
  });

  it.skipIf(!HAS_CORPUS || !decoder).each(['Oodle', 'Zlib', 'Uncompressed'])(
    'confirm every engine-made %s chunk',
    async (method) => {
      const threads = new HashThreads(1e9, method === 'Oodle' ? processOf(decoder) : undefined);
      onTestFinished(() => threads.close());
      const slow = chunksOnMainThread();
      const utoc = `${CORPUS}/ue5.8/IoStore/Tagged/${method}/CUE4ParseFixtures-Minimal-${method}-Windows.utoc`;
      await withPackage(utoc, { decoder }, async ({ view }) => {
        const verifying = await view.mounts[0].container.verify({
          depth: 'full',
          progress: new Progress({}),
          threads,
        });
        await verifying.checkDataFile(0);
        expect(verifying.finish()).toMatchObject({ hashed: 112, problems: [] });
      });
      expect(slow).not.toHaveBeenCalled();
    },
  );
});
