import { cli, type Command } from '../commands.js';
import type { DataFolder } from '../data/data-folder.js';
import { compressibleRelease, indexed, largeIndexedRelease, looseRelease } from '../data/packages.js';
import type { Contest, Row } from './row.js';

const ONE_FILE = 'VERSION';

/** The UE4 release as `archive` writes it. */
export async function indexedRelease(data: DataFolder): Promise<string> {
  return indexed(data, await compressibleRelease(data));
}

export const INDEXED_ROWS: Row[] = [
  {
    id: 'indexed-rapidgzip',
    job: '`inspect` an indexed UE4 release',
    peer: '`rapidgzip -t` on all cores',
    needs: ['rapidgzip', 'corpus'],
    target: { kind: 'speed' },
    async prepare(data) {
      const archive = await indexedRelease(data);
      return { ours: cli('inspect', archive), peer: { argv: ['rapidgzip', '-t', '-P', '0', archive] } };
    },
  },
  {
    id: 'extract-one',
    job: '`extract` one file from it, 600 MB',
    peer: '`tar -xzf` of that file',
    needs: ['tar', 'gzip', 'corpus'],
    target: { kind: 'speed', reach: 10 },
    prepare: async (data) => againstTar(await indexedRelease(data)),
  },
  {
    id: 'extract-one-large',
    job: 'the same from 6 GB',
    peer: '`tar -xzf` of that file',
    needs: ['tar', 'gzip', 'corpus'],
    target: { kind: 'speed', reach: 10, aim: 50 },
    prepare: async (data) => againstTar(await largeIndexedRelease(data)),
  },
  {
    id: 'extract-one-flat',
    job: 'the same from 6 GB',
    peer: 'from 600 MB',
    needs: ['corpus'],
    target: { kind: 'time', reach: 1.25 },
    prepare: async (data) => ({
      ours: extractOne(await largeIndexedRelease(data)),
      peer: extractOne(await indexedRelease(data)),
    }),
  },
  {
    id: 'extract-one-members',
    job: 'the same from 100,000 files',
    peer: 'a tenth as many',
    needs: [],
    target: { kind: 'time', reach: 12 },
    prepare: async (data) => ({
      ours: extractOne(await indexed(data, await looseRelease(data, 100_000))),
      peer: extractOne(await indexed(data, await looseRelease(data, 10_000))),
    }),
  },
];

function extractOne(archive: string): Command {
  return cli('extract', archive, ONE_FILE, '--out', '-');
}

function againstTar(archive: string): Contest {
  return { ours: extractOne(archive), peer: { argv: ['tar', '-xzOf', archive, ONE_FILE] } };
}
