import { basename } from 'node:path';
import {
  noise,
  tarFolder,
  writeUe4Release,
  writeUe5Package,
  type IoStoreEntry,
  type Tree,
} from '@carla/fixtures';
import { assetPath, assetSize, cookedBytes } from './assets.js';
import type { DataFolder } from './data-folder.js';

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

/** A UE4 release of 600 MB in 20,000 loose files, which gzip shrinks about as much as a real one. */
export function compressibleRelease(data: DataFolder): Promise<string> {
  return data.get('Release-compressible', (folder) =>
    writeUe4Release(folder, { files: looseFiles(20_000, 30_000) }),
  );
}

/** A UE4 release of small loose files. */
export function looseRelease(data: DataFolder, count: number): Promise<string> {
  return data.get(`Release-${count}`, (folder) =>
    writeUe4Release(folder, { files: looseFiles(count, 1000) }),
  );
}

/** The folder as GNU tar and gzip write it, which is what a reader meets in practice. */
export function gzipped(data: DataFolder, folder: string): Promise<string> {
  const name = basename(folder);
  return data.get(`${name}.tar.gz`, (out) =>
    tarFolder(folder, out, { topFolder: name.startsWith('Carla-') }),
  );
}

function* assets(count: number, meanSize: number): Generator<IoStoreEntry> {
  for (let number = 0; number < count; number++) {
    const earlier = [number >> 1, number >> 2, number >> 3, number - 1].filter(
      (other) => other >= 0 && other < number,
    );
    yield {
      path: `CarlaUnreal/Content/${assetPath(number)}.uasset`,
      imports: [...new Set(earlier)].map((other) => `/Game/${assetPath(other)}`),
      content: noise(assetSize(number, meanSize), number),
    };
  }
}

function looseFiles(count: number, meanSize: number): Tree {
  const files: Tree = {};
  for (let number = 0; number < count; number++) {
    const path = `CarlaUE4/Content/${assetPath(number >> 1)}.${number % 2 === 0 ? 'uasset' : 'uexp'}`;
    files[path] = () => cookedBytes(number, assetSize(number, meanSize));
  }
  return files;
}
