import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { listTree, writeUe4Release } from '@carla/fixtures';
import { expect, test } from 'vitest';
import { cli, scratch } from './support/cli.js';

const PIECE = 2 ** 24;
const PIECES = 400;

/** An add-on of one file of zeros, which takes many seconds to read. */
function writeLongArchive(path) {
  const script = `import sys, tarfile
member = tarfile.TarInfo('CarlaUE4/Content/zeros')
member.size = ${PIECE * (PIECES - 1)}
sys.stdout.buffer.write(member.tobuf())`;
  const header = gzipSync(execFileSync('python3', ['-c', script]));
  writeFileSync(path, Buffer.concat([header, ...Array(PIECES).fill(gzipSync(Buffer.alloc(PIECE)))]));
}

test.each([[['inspect', 'Long.tar.gz']], [['import', 'Long.tar.gz', 'release']]])(
  '%j ends at SIGTERM, and changes nothing',
  async (args) => {
    const cwd = scratch();
    const { folder } = await writeUe4Release(join(cwd, 'release'), { maps: ['Town01'] });
    const before = await listTree(folder);
    writeLongArchive(join(cwd, 'Long.tar.gz'));
    const job = cli([...args, '--log-file', 'log'], { cwd });
    // The log is opened once signals are handled.
    while (!existsSync(join(cwd, 'log'))) await sleep(10);
    await sleep(500);
    job.kill('SIGTERM');
    expect(await job).toMatchObject({ exitCode: 143, stdout: '' });
    expect(await listTree(folder)).toEqual(before);
  },
);
