import { join } from 'node:path';
import { cli, type Command } from '../commands.js';
import type { DataFolder } from '../data/data-folder.js';
import { compressibleRelease, usualPackage, zlibPackage } from '../data/packages.js';
import { archiveCommand } from './archive.js';
import { indexedRelease } from './indexed.js';
import type { Row } from './row.js';

/** Each parallel job against itself on one core. */
export const CORE_ROWS: Row[] = [
  onOneCore('cores-inspect', '`inspect` an indexed UE4 release', async (data) =>
    cli('inspect', await indexedRelease(data)),
  ),
  onOneCore('cores-extract', '`extract` all of it', async (data) => {
    const folder = join(data.path, 'extracted');
    return { ...cli('extract', await indexedRelease(data), '--out', folder), output: folder };
  }),
  onOneCore('cores-hash', '`inspect --depth full`, uncompressed chunks', async (data) =>
    cli('inspect', await usualPackage(data), '--depth', 'full'),
  ),
  onOneCore('cores-decode', '`inspect --depth full`, Zlib chunks', async (data) =>
    cli('inspect', await zlibPackage(data), '--depth', 'full'),
  ),
  onOneCore('cores-archive', '`archive` a UE4 release', async (data) =>
    archiveCommand(data, await compressibleRelease(data)),
  ),
];

function onOneCore(id: string, job: string, commandFor: (data: DataFolder) => Promise<Command>): Row {
  return {
    id,
    job,
    peer: 'itself on one core',
    needs: ['taskset', 'corpus'],
    target: { kind: 'speed' },
    async prepare(data) {
      const ours = await commandFor(data);
      return { ours, peer: { ...ours, argv: ['taskset', '--cpu-list', '0', ...ours.argv] } };
    },
  };
}
