import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { cli, shell, type Command } from '../commands.js';
import type { DataFolder } from '../data/data-folder.js';
import { compressibleRelease, usualPackage } from '../data/packages.js';
import type { Contest, Row } from './row.js';

export const ARCHIVE_ROWS: Row[] = [
  {
    id: 'archive-incompressible',
    job: '`archive` a UE5 package',
    peer: '`tar -czf`',
    needs: ['tar', 'gzip'],
    target: { kind: 'speed', reach: 5, aim: 10, percentLarger: 2 },
    prepare: async (data) => againstTar(data, await usualPackage(data, 'Oodle'), 'gzip'),
  },
  {
    id: 'archive-igzip',
    job: '`archive` a UE5 package',
    peer: '`tar` with `igzip -1` on all cores',
    needs: ['tar', 'igzip'],
    target: { kind: 'speed', aim: 1 },
    prepare: async (data) =>
      againstTar(data, await usualPackage(data, 'Oodle'), `igzip -1 -T${availableParallelism()}`),
  },
  {
    id: 'archive-compressible',
    job: '`archive` a UE4 release',
    peer: '`tar` with `pigz`',
    needs: ['tar', 'pigz', 'corpus'],
    target: { kind: 'speed', reach: 0.9, aim: 1, percentLarger: 2 },
    prepare: async (data) => againstTar(data, await compressibleRelease(data), 'pigz'),
  },
];

/** Our `archive` command, writing into the data folder. Like its peers, it writes only the archive. */
export function archiveCommand(data: DataFolder, folder: string): Command {
  const output = join(data.path, 'output.tar.gz');
  return { ...cli('archive', folder, '--out', output, '--no-receipt'), output };
}

function againstTar(data: DataFolder, folder: string, compressor: string): Contest {
  const output = join(data.path, 'peer.tar.gz');
  const peer = shell('tar -I "$1" -cf "$2" -C "$3" .', compressor, output, folder);
  return { ours: archiveCommand(data, folder), peer: { ...peer, output } };
}
