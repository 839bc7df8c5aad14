import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { cli, shell, type Command } from '../commands.js';
import { smallContainer, smallFiles, smallFilesPak } from '../data/containers.js';
import { krakenPackage } from '../data/kraken.js';
import { gzipped, largePackage } from '../data/packages.js';
import { program } from '../programs/bundle.js';
import { indexedRelease } from './indexed.js';
import type { Contest, Row } from './row.js';

export const PAKS = 'CarlaUnreal/Content/Paks';
const CONTAINER = `${PAKS}/pakchunk0-Linux`;

/** The jobs that read every byte. Each must also find one flipped byte. */
export const PROOF_ROWS: Row[] = [
  {
    id: 'prove-folder',
    job: '`inspect` a 5 GB folder of 20,000 assets',
    peer: '`b3sum`',
    needs: ['b3sum'],
    target: { kind: 'time', reach: 1.7, aim: 1.2 },
    prepare: async (data) => againstHasher(await largePackage(data), 'b3sum'),
  },
  {
    id: 'prove-foreign',
    job: '`inspect` its .tar.gz, made by GNU tar',
    peer: '`igzip -t`',
    needs: ['igzip', 'tar', 'gzip'],
    target: { kind: 'time', reach: 2.5, aim: 1.5 },
    prepare: async (data) => againstIgzip(await gzipped(data, await largePackage(data))),
  },
  {
    id: 'prove-indexed',
    job: '`inspect` our .tar.gz of a 600 MB UE4 release',
    peer: '`igzip -t`',
    needs: ['igzip', 'corpus'],
    target: { kind: 'time', reach: 1.25, aim: 1 },
    prepare: async (data) => againstIgzip(await indexedRelease(data)),
  },
  {
    id: 'prove-kraken',
    job: '`inspect` 2 GB of real Kraken blocks',
    peer: 'a bare loop over the decoder on all cores',
    needs: ['corpus'],
    target: { kind: 'time', reach: 1.3, aim: 1.1 },
    async prepare(data) {
      const folder = await krakenPackage(data, 2000);
      const utoc = join(folder, `${CONTAINER}.utoc`);
      const peer = await program(data, 'decoder-loop', utoc, import.meta.resolve('ooz-wasm'));
      return { ...proofOf(folder), peer };
    },
  },
  {
    id: 'prove-small',
    job: '`inspect` a 2 kB container',
    peer: '`node -e 0`',
    needs: [],
    target: { kind: 'time', reach: 2.5, aim: 2 },
    async prepare(data) {
      const stem = await smallContainer(data);
      const peer: Command = { argv: [process.execPath, '-e', '0'] };
      return { ours: cli('inspect', `${stem}.utoc`), peer, proven: `${stem}.ucas` };
    },
  },
  {
    id: 'extract-pak',
    job: '`extract` 100,000 files of 1 kB from a .pak',
    peer: '`tar -xf`',
    needs: ['tar'],
    target: { kind: 'time', reach: 1.5, aim: 1 },
    async prepare(data) {
      const [pak, output] = [await smallFilesPak(data), join(data.path, 'extracted')];
      const peer = shell('mkdir "$2" && tar -xf "$1" -C "$2"', await smallFiles(data), output);
      return {
        ours: { ...cli('extract', pak, '--out', output), output },
        peer: { ...peer, output },
        proven: pak,
      };
    },
  },
];

/** A UE5 folder, beside a program that hashes its containers. */
export async function againstHasher(folder: string, hasher: string): Promise<Contest> {
  const containers = (await readdir(join(folder, PAKS))).map((name) => join(folder, PAKS, name));
  return { ...proofOf(folder), peer: { argv: [hasher, ...containers] } };
}

export function proofOf(folder: string): Omit<Contest, 'peer'> {
  return { ours: cli('inspect', folder), proven: join(folder, `${CONTAINER}.ucas`) };
}

function againstIgzip(archive: string): Contest {
  return { ours: cli('inspect', archive), peer: { argv: ['igzip', '-t', archive] }, proven: archive };
}
