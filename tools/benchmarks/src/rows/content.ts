import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { roadPieces, writeUe4Release } from '@carla/fixtures';
import { cli } from '../commands.js';
import type { DataFolder } from '../data/data-folder.js';
import { compressibleRelease, gzipped, looseRelease } from '../data/packages.js';
import type { Contest, Row } from './row.js';

// The fixture's roads take about this much text each.
const ROAD_BYTES = 1700;

export const CONTENT_ROWS: Row[] = [
  {
    id: 'content-archive',
    job: '`inspect` a UE4 .tar.gz, every asset header read',
    peer: '`tar -tzf`',
    needs: ['corpus', 'tar', 'gzip'],
    target: { kind: 'speed', reach: 1 },
    async prepare(data) {
      const archive = await gzipped(data, await compressibleRelease(data));
      return { ours: cli('inspect', archive), peer: { argv: ['tar', '-tzf', archive] } };
    },
  },
  {
    id: 'content-assets',
    job: '`inspect` 100,000 loose assets, of two files each',
    peer: 'a tenth as many',
    needs: [],
    target: { kind: 'time', reach: 12 },
    prepare: (data) => againstATenth(200_000, (files) => looseRelease(data, files)),
  },
  {
    id: 'content-assets-archive',
    job: 'the same as a .tar.gz',
    peer: 'a tenth as many',
    needs: ['tar'],
    target: { kind: 'time', reach: 12 },
    prepare: (data) =>
      againstATenth(200_000, async (files) => gzipped(data, await looseRelease(data, files))),
  },
  {
    id: 'content-roads',
    job: '`inspect` a release with a 200 MB .xodr',
    peer: 'a tenth the size',
    needs: [],
    target: { kind: 'time', reach: 12, megabytes: 200 },
    prepare: (data) => againstATenth(200, (megabytes) => releaseWithRoads(data, megabytes)),
  },
];

async function againstATenth(size: number, generate: (size: number) => Promise<string>): Promise<Contest> {
  return { ours: cli('inspect', await generate(size)), peer: cli('inspect', await generate(size / 10)) };
}

function releaseWithRoads(data: DataFolder, megabytes: number): Promise<string> {
  return data.get(`Release-roads-${megabytes}`, async (folder) => {
    await writeUe4Release(folder, { maps: ['Town01'] });
    await pipeline(
      roadPieces({ roads: Math.ceil((megabytes * 1e6) / ROAD_BYTES) }),
      createWriteStream(join(folder, 'CarlaUE4/Content/Carla/Maps/OpenDrive/Town01.xodr')),
    );
  });
}
