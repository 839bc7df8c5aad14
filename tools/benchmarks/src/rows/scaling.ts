import { join } from 'node:path';
import { cli, type Command } from '../commands.js';
import type { DataFolder } from '../data/data-folder.js';
import { krakenPackage } from '../data/kraken.js';
import {
  gzipped,
  largeIndexedRelease,
  largePackage,
  looseRelease,
  packageOfMillion,
  packageOfSmallAssets,
} from '../data/packages.js';
import { archiveCommand } from './archive.js';
import { indexedRelease } from './indexed.js';
import type { Row } from './row.js';

type CommandFor = (data: DataFolder, count: number) => Promise<Command>;

const inspectContainers: CommandFor = async (data, count) =>
  cli('inspect', await packageOfSmallAssets(data, count));

export const SCALING_ROWS: Row[] = [
  tenTimesTheSize('size-folder', 'a 5 GB folder', largePackage),
  tenTimesTheSize('size-foreign', 'its .tar.gz', async (data, isTenth) =>
    gzipped(data, await largePackage(data, isTenth)),
  ),
  tenTimesTheSize('size-indexed', 'our .tar.gz of 6 GB', (data, isTenth) =>
    (isTenth ? indexedRelease : largeIndexedRelease)(data),
  ),
  tenTimesTheSize('size-kraken', '2 GB of Kraken blocks', (data, isTenth) =>
    krakenPackage(data, isTenth ? 200 : 2000),
  ),
  tenfold('scale-containers', '`inspect` 200,000 assets in containers', 200_000, inspectContainers),
  tenfold('memory-containers', '`inspect` 100,000 assets in containers', 100_000, inspectContainers),
  tenfold('memory-full', 'the same with `--depth full`', 100_000, async (data, count) =>
    cli('inspect', await packageOfSmallAssets(data, count), '--depth', 'full'),
  ),
  tenfold('memory-archive', 'the same as a .tar.gz', 100_000, async (data, count) =>
    cli('inspect', await gzipped(data, await packageOfSmallAssets(data, count))),
  ),
  tenfold('scale-loose', '`inspect` 100,000 loose files', 100_000, async (data, count) =>
    cli('inspect', await looseRelease(data, count)),
  ),
  tenfold('scale-loose-archive', 'the same as a .tar.gz', 100_000, async (data, count) =>
    cli('inspect', await gzipped(data, await looseRelease(data, count))),
  ),
  tenfold('scale-archive', '`archive` 100,000 loose files', 100_000, async (data, count) =>
    archiveCommand(data, await looseRelease(data, count)),
  ),
  ofMillion('million-list', '`list --json` a million assets', async (data) =>
    cli('list', await packageOfMillion(data), '--json'),
  ),
  ofMillion('million-diff', '`diff` two such packages', async (data) =>
    cli('diff', await packageOfMillion(data), await packageOfMillion(data, true)),
  ),
  ofMillion('million-html', '`inspect --html` one', async (data) => {
    const output = join(data.path, 'report.html');
    return { ...cli('inspect', await packageOfMillion(data), '--depth', 'quick', '--html', output), output };
  }),
];

/** Memory is what these rows are for. */
function ofMillion(id: string, job: string, commandFor: (data: DataFolder) => Promise<Command>): Row {
  return {
    id,
    job,
    peer: '`inspect` 100,000',
    needs: [],
    target: { kind: 'time', megabytes: 600 },
    prepare: async (data) => ({ ours: await commandFor(data), peer: await inspectContainers(data, 100_000) }),
  };
}

/** The same number of files, each ten times as large, which should take no more memory. */
function tenTimesTheSize(
  id: string,
  input: string,
  make: (data: DataFolder, isTenth: boolean) => Promise<string>,
): Row {
  return {
    id,
    job: `\`inspect\` ${input}`,
    peer: 'a tenth of the size',
    needs: ['tar', 'gzip', 'corpus'],
    target: { kind: 'time', reach: 12 },
    prepare: async (data) => ({
      ours: cli('inspect', await make(data, false)),
      peer: cli('inspect', await make(data, true)),
      weighsPeer: true,
    }),
  };
}

function tenfold(id: string, job: string, count: number, commandFor: CommandFor): Row {
  return {
    id,
    job,
    peer: 'a tenth as many',
    needs: ['tar'],
    target: { kind: 'time', reach: 12, megabytes: count > 100_000 ? 600 : undefined },
    prepare: async (data) => ({
      ours: await commandFor(data, count),
      peer: await commandFor(data, count / 10),
    }),
  };
}
