import { execFile } from 'node:child_process';
import { link, mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { serveFolder } from '@carla/fixtures';
import { cli, shell, type Command } from '../commands.js';
import type { DataFolder } from '../data/data-folder.js';
import { compressibleRelease, gzipped, largePackage } from '../data/packages.js';
import type { Contest, Row } from './row.js';

export const INSTALL_ROWS: Row[] = [
  {
    id: 'install',
    job: '`install` 5 GB from loopback',
    peer: '`curl` piped to `tar -xz`',
    needs: ['curl', 'tar', 'gzip'],
    target: { kind: 'time', reach: 2 },
    prepare: async (data) => againstCurl(data, await largePackage(data)),
  },
  {
    id: 'install-loose',
    job: 'the same for a UE4 release',
    peer: '`curl` piped to `tar -xz`',
    needs: ['curl', 'tar', 'gzip', 'corpus'],
    target: { kind: 'time' },
    prepare: async (data) => againstCurl(data, await compressibleRelease(data)),
  },
];

/** The archive has no index, which is the slower kind, and a `.sha256` that only `install` checks. */
async function againstCurl(data: DataFolder, folder: string): Promise<Contest> {
  const archive = await gzipped(data, folder);
  const name = basename(archive);
  // The checksum has a folder of its own. Beside the archive, `inspect` would check it in the other rows too.
  const served = await data.get(`served-${name}`, async (out) => {
    await mkdir(out);
    await link(archive, join(out, name));
    await writeFile(join(out, `${name}.sha256`), (await promisify(execFile)('sha256sum', [archive])).stdout);
  });
  const url = `${(await serveFolder(served)).url}/${name}`;
  const output = join(data.path, 'installed');
  const direct = ({ argv }: Command): Command => ({ argv: ['env', 'no_proxy=127.0.0.1', ...argv], output });
  return {
    ours: direct(cli('install', url, output)),
    peer: direct(shell('mkdir "$2" && curl -fsS "$1" | tar -xz -C "$2"', url, output)),
  };
}
