import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { noise, tarFolder, writeIoStore, writePak, writeTree } from '@carla/fixtures';
import { assetPath } from './assets.js';
import type { DataFolder } from './data-folder.js';

const SMALL_FILES = 100_000;

/** A `.utoc` and a `.ucas` of 2 kB together. Gives their path without the ending. */
export async function smallContainer(data: DataFolder): Promise<string> {
  const asset = { path: `Game/Content/${assetPath(0)}.uasset`, imports: [], content: noise(1200) };
  const folder = await data.get('Container-small', (out) => writeIoStore(join(out, 'Small'), [asset]));
  return join(folder, 'Small');
}

/** A `.pak` of 100,000 files of 1 kB. */
export function smallFilesPak(data: DataFolder): Promise<string> {
  return data.get('Files.pak', (out) => Promise.resolve(writePak(out, files())));
}

/** The same files as a `.tar`. */
export function smallFiles(data: DataFolder): Promise<string> {
  return data.get('Files.tar', async (out) => {
    const folder = `${out}.folder`;
    try {
      for (const { path, content } of files()) await writeTree(folder, { [path]: content });
      await tarFolder(folder, out);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  });
}

function* files(): Generator<{ path: string; content: Buffer }> {
  for (let number = 0; number < SMALL_FILES; number++)
    yield { path: `Game/Content/${assetPath(number)}.bin`, content: noise(1000, number) };
}
