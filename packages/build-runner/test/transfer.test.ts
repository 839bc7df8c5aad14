import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  chmodSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { noise, tempFolder, writeTree } from '@carla/fixtures';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { computeChecksums, formatChecksums } from '../src/artifacts/checksums.js';
import { transfer } from '../src/place/transfer.js';

const hasSecondDisk = existsSync('/dev/shm') && statSync('/dev/shm').dev !== statSync(tmpdir()).dev;

async function setUp() {
  const [here, there] = [tempFolder(onTestFinished), mkdtempSync('/dev/shm/carla-test-')];
  onTestFinished(() => rmSync(there, { recursive: true }));
  await writeTree(here, { 'tree/run.sh': 'new', 'tree/data/big': noise(3_000_000) });
  await writeTree(there, { 'tree/old.txt': 'old' });
  const source = join(here, 'tree');
  chmodSync(join(source, 'run.sh'), 0o755);
  symlinkSync('run.sh', join(source, 'link'));
  return { source, there, target: join(there, 'tree'), checksums: await computeChecksums(source, {}) };
}

describe.skipIf(!hasSecondDisk)('a move to another file system', () => {
  test('replaces the target whole, keeps modes, times and links, then removes the source', async () => {
    const { source, there, target, checksums } = await setUp();
    const { mtime } = statSync(join(source, 'run.sh'));
    await transfer(source, target, 'move', checksums, {});
    expect(await computeChecksums(target, {})).toEqual(checksums);
    expect(statSync(join(target, 'run.sh'))).toMatchObject({ mode: 0o100755, mtime });
    expect(readlinkSync(join(target, 'link'))).toBe('run.sh');
    expect([existsSync(source), readdirSync(there)]).toEqual([false, ['tree']]);
  });

  test.each(['is cancelled', 'does not match'])(
    'that %s loses neither the source nor the old target',
    async (mishap) => {
      const { source, there, target, checksums } = await setUp();
      const controller = new AbortController();
      const attempt =
        mishap === 'is cancelled'
          ? transfer(source, target, 'move', checksums, {
              signal: controller.signal,
              onProgress: () => controller.abort(),
            })
          : transfer(source, target, 'move', new Map([...checksums, ['run.sh', '0']]), {});
      await expect(attempt).rejects.toThrow(/abort|differs/);
      expect(await computeChecksums(source, {})).toEqual(checksums);
      expect([readdirSync(there), readFileSync(join(target, 'old.txt'), 'utf8')]).toEqual([['tree'], 'old']);
    },
  );
});

test('sha256sum accepts the checksum file, whatever the names hold', async () => {
  const cwd = tempFolder(onTestFinished);
  await writeTree(cwd, { 'tree/a b é': '1', 'tree/back\\slash': '2', 'tree/new\nline': '3' });
  const input = formatChecksums(join(cwd, 'tree'), await computeChecksums(join(cwd, 'tree'), {}));
  expect(
    (await execa('sha256sum', ['--check', '--strict'], { cwd, input })).stdout.match(/OK$/gm),
  ).toHaveLength(3);
});
