import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { cli, shell } from '../commands.js';
import { gzipped, largePackage, usualPackage } from '../data/packages.js';
import type { Contest, Row } from './row.js';

const PAKS = 'CarlaUnreal/Content/Paks';

// What CARLA's packaging script looks for. grep exits with 1 when it finds nothing.
const GREP_PASSES = `for text in Town1{2,3}/{OpenDrive,TM} Config/PostProcess Maps/Town15; do
  grep -c "$text" "$1"; [ $? -le 1 ] || exit 2
done`;

export const INSPECT_ROWS: Row[] = [
  {
    id: 'inspect-folder',
    job: '`inspect --depth structural` a folder',
    peer: 'six `grep -c` passes over the .pak',
    needs: ['grep'],
    target: { kind: 'speed', reach: 1, aim: 2 },
    async prepare(data) {
      const folder = await usualPackage(data, 'Oodle');
      return {
        ours: cli('inspect', folder, '--depth', 'structural'),
        peer: shell(GREP_PASSES, join(folder, PAKS, 'pakchunk0-Linux.pak')),
      };
    },
  },
  {
    id: 'inspect-archive',
    job: '`inspect` a .tar.gz',
    peer: '`tar -tzf`',
    needs: ['tar', 'gzip'],
    target: { kind: 'speed', reach: 2, aim: 3 },
    async prepare(data) {
      const archive = await gzipped(data, await usualPackage(data, 'Oodle'));
      return { ours: cli('inspect', archive), peer: { argv: ['tar', '-tzf', archive] } };
    },
  },
  {
    id: 'inspect-full',
    job: '`inspect` a UE5 folder',
    peer: '`sha256sum`',
    needs: ['sha256sum'],
    target: { kind: 'speed', reach: 4 },
    prepare: (data) => againstHasher(usualPackage(data), 'sha256sum'),
  },
  {
    id: 'inspect-full-b3sum',
    job: '`inspect` a UE5 folder',
    peer: '`b3sum`',
    needs: ['b3sum'],
    target: { kind: 'time', reach: 3 },
    prepare: (data) => againstHasher(usualPackage(data), 'b3sum'),
  },
  {
    id: 'inspect-full-large',
    job: 'the same on 5 GB',
    peer: '`b3sum`',
    needs: ['b3sum'],
    target: { kind: 'time', reach: 3, aim: 2 },
    prepare: (data) => againstHasher(largePackage(data), 'b3sum'),
  },
];

async function againstHasher(generating: Promise<string>, hasher: string): Promise<Contest> {
  const folder = await generating;
  const containers = (await readdir(join(folder, PAKS))).map((name) => join(folder, PAKS, name));
  return { ours: cli('inspect', folder), peer: { argv: [hasher, ...containers] } };
}
