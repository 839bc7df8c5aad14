import { join } from 'node:path';
import { cli, shell } from '../commands.js';
import { gzipped, usualPackage } from '../data/packages.js';
import { againstHasher, PAKS } from './proof.js';
import type { Row } from './row.js';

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
    prepare: async (data) => againstHasher(await usualPackage(data), 'sha256sum'),
  },
  {
    id: 'inspect-full-b3sum',
    job: '`inspect` a UE5 folder',
    peer: '`b3sum`',
    needs: ['b3sum'],
    target: { kind: 'time', reach: 3 },
    prepare: async (data) => againstHasher(await usualPackage(data), 'b3sum'),
  },
];
