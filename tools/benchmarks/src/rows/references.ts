import { join } from 'node:path';
import { CORPUS } from '@carla/fixtures';
import { cli, type Command } from '../commands.js';
import type { DataFolder } from '../data/data-folder.js';
import { FIRST_ASSET, linkedCheckout, linkedProject } from '../data/linked.js';
import { program } from '../programs/bundle.js';
import type { Row } from './row.js';

const HEADERS = 15_000;
const HEADERS_A_SECOND = 5000;
const MEGABYTES = 400;
const SIZES = [10_000, 100_000];

export const REFERENCE_ROWS: Row[] = [
  {
    id: 'headers',
    job: "read 15,000 of the corpus's asset headers",
    peer: '5,000 a second',
    needs: ['corpus'],
    target: { kind: 'speed', reach: 1 },
    prepare: async (data) => ({
      ours: await program(data, 'headers', join(CORPUS, 'assets'), String(HEADERS)),
      peer: { argv: ['sleep', String(HEADERS / HEADERS_A_SECOND)] },
    }),
  },
  ...SIZES.map((count): Row => ({
    id: `walk-${count / 1000}k`,
    job: `follow the references of ${count.toLocaleString('en')} assets`,
    peer: 'a loop that only reads them',
    needs: [],
    target: { kind: 'time', reach: 4, megabytes: MEGABYTES },
    prepare: async (data) => ({
      ours: await walk(data, count),
      peer: await program(data, 'plain-loop', await linkedProject(data, count)),
    }),
  })),
  {
    id: 'scale-walk',
    job: 'the same',
    peer: 'a tenth as many',
    needs: [],
    target: { kind: 'time', reach: 12, megabytes: MEGABYTES },
    prepare: async (data) => ({ ours: await walk(data, 100_000), peer: await walk(data, 10_000) }),
  },
  ...SIZES.map((count): Row => ({
    id: `doctor-${count / 1000}k`,
    job: `\`doctor\` with ${count.toLocaleString('en')} assets to cook`,
    peer: 'with a few dozen',
    needs: ['git', 'make'],
    target: { kind: 'time', megabytes: MEGABYTES },
    prepare: async (data) => ({ ours: await doctor(data, count), peer: await doctor(data, 0) }),
  })),
];

async function walk(data: DataFolder, count: number): Promise<Command> {
  return program(data, 'walk', await linkedProject(data, count), FIRST_ASSET, String(count));
}

async function doctor(data: DataFolder, count: number): Promise<Command> {
  const { root, env } = await linkedCheckout(data, count);
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  return { argv: ['env', ...variables, ...cli('doctor', '--root', root, '--ignore', 'root-user').argv] };
}
