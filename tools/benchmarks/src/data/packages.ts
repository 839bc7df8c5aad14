import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import {
  assetFiles,
  noise,
  tarFolder,
  writeUe4Release,
  writeUe5Package,
  type IoStoreEntry,
} from '@carla/fixtures';
import { cli } from '../commands.js';
import { assetPath, assetSize, importsOf } from './assets.js';
import { cookedData } from './cooked.js';
import type { DataFolder } from './data-folder.js';

type Filler = (size: number, number: number) => Buffer;

const PAK_FILES = 3000;

/** A CARLA 1.0 package of 1.3 GB: 20,000 incompressible assets and a 240 MB .pak. */
export function usualPackage(data: DataFolder, method?: 'Oodle'): Promise<string> {
  return data.get(`Carla-${method ?? 'Uncompressed'}`, (folder) =>
    writeUe5Package(folder, {
      maps: ['Town10HD_Opt', 'Town12', 'Town13'],
      ioStore: { method },
      pak: { method },
      extraAssets: assets(20_000, 52_000),
      extraPakEntries: Array.from({ length: PAK_FILES }, (_, number) => ({
        path: `Engine/Content/Internationalization/Set${number % 40}/File${number}.res`,
        content: () => noise(assetSize(number, 240e6 / PAK_FILES), `pak ${number}`),
      })),
    }),
  );
}

/** A package whose assets are so small that their number is what takes the time. */
export function packageOfSmallAssets(data: DataFolder, count: number): Promise<string> {
  return data.get(`Carla-${count}`, (folder) =>
    writeUe5Package(folder, { extraAssets: assets(count, 1500) }),
  );
}

/** A package of 5 GB or a tenth of that, whose 20,000 assets are uncompressed. */
export function largePackage(data: DataFolder, isTenth = false): Promise<string> {
  return data.get(`Carla-large${isTenth ? '-tenth' : ''}`, (folder) =>
    writeUe5Package(folder, { extraAssets: assets(20_000, isTenth ? 25_000 : 250_000) }),
  );
}

/** A package of 5,000 assets, 300 MB of real cooked data, compressed with Zlib. */
export function zlibPackage(data: DataFolder): Promise<string> {
  return data.get('Carla-Zlib', (folder) =>
    writeUe5Package(folder, { ioStore: { method: 'Zlib' }, extraAssets: assets(5000, 60_000, cookedData()) }),
  );
}

/** A package of a million tiny assets. In the changed one, every hundredth differs. */
export function packageOfMillion(data: DataFolder, isChanged = false): Promise<string> {
  const bytes: Filler = (size, number) => noise(isChanged && number % 100 === 0 ? size + 1 : size, number);
  return data.get(`Carla-million${isChanged ? '-changed' : ''}`, (folder) =>
    writeUe5Package(folder, { ioStore: { alignment: 0 }, extraAssets: assets(1_000_000, 16, bytes) }),
  );
}

/** A UE4 release of 600 MB of real cooked data, in 20,000 loose files. */
export function compressibleRelease(data: DataFolder): Promise<string> {
  return data.get('Release-cooked', (folder) => writeLooseRelease(folder, 20_000, 30_000, cookedData()));
}

/** The same with files ten times the size, as `archive` writes it. */
export function largeIndexedRelease(data: DataFolder): Promise<string> {
  return data.get('Release-cooked-large.indexed.tar.gz', async (out) => {
    const folder = `${out}.folder`;
    try {
      await writeLooseRelease(folder, 20_000, 300_000, cookedData());
      await archiveWithIndex(folder, out);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  });
}

/** A UE4 release of small loose files. */
export function looseRelease(data: DataFolder, count: number): Promise<string> {
  return data.get(`Release-${count}`, (folder) => writeLooseRelease(folder, count, 500, noise));
}

/** The folder as our own `archive` writes it. */
export function indexed(data: DataFolder, folder: string): Promise<string> {
  return data.get(`${basename(folder)}.indexed.tar.gz`, (out) => archiveWithIndex(folder, out));
}

/** The folder as GNU tar and gzip write it, which is what a reader meets in practice. */
export function gzipped(data: DataFolder, folder: string): Promise<string> {
  const name = basename(folder);
  return data.get(`${name}.tar.gz`, (out) =>
    tarFolder(folder, out, { topFolder: name.startsWith('Carla-') }),
  );
}

function archiveWithIndex(folder: string, out: string): Promise<unknown> {
  const [program, ...args] = cli('archive', folder, '--out', out, '--no-receipt').argv;
  return promisify(execFile)(program, args);
}

function* assets(count: number, meanSize: number, fill: Filler = noise): Generator<IoStoreEntry> {
  for (let number = 0; number < count; number++) {
    yield {
      path: `CarlaUnreal/Content/${assetPath(number)}.uasset`,
      imports: importsOf(number),
      content: fill(assetSize(number, meanSize), number),
    };
  }
}

/** Each asset is two files: a well-formed header, and its data. */
async function writeLooseRelease(
  folder: string,
  fileCount: number,
  meanSize: number,
  fill: Filler,
): Promise<void> {
  await writeUe4Release(folder);
  for (let number = 0; number < fileCount / 2; number++) {
    const stem = join(folder, 'CarlaUE4/Content', assetPath(number));
    const data = fill(assetSize(number, 2 * meanSize), number);
    const spec = { path: `/Game/${assetPath(number)}`, cooked: true, imports: importsOf(number), data };
    mkdirSync(dirname(stem), { recursive: true });
    for (const [path, bytes] of Object.entries(assetFiles(stem, spec))) writeFileSync(path, bytes);
  }
}
