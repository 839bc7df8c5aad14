import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compressBlock, CORPUS, writeUe5Package, type IoStoreEntry } from '@carla/fixtures';
import { assetPath, assetSize } from './assets.js';
import type { DataFolder } from './data-folder.js';
import { compressedBlocks } from './stored-blocks.js';

const CONTAINER = 'ue5.8/IoStore/Tagged/Oodle/CUE4ParseFixtures-Minimal-Oodle-Windows';
const BLOCK_SIZE = 65_536;
const ASSETS = 20_000;

interface Block {
  stored: Buffer;
  decoded: Uint8Array;
}

/** A package whose 20,000 assets are made of the corpus's engine-made Kraken blocks, over and over. */
export function krakenPackage(data: DataFolder, megabytes: number): Promise<string> {
  return data.get(`Carla-Kraken-${megabytes}`, async (folder) => {
    const blocks = await corpusBlocks();
    const [nextWhole, nextLast] = [true, false].map((isWhole) =>
      roundAndRound(blocks.filter(({ decoded }) => (decoded.length === BLOCK_SIZE) === isWhole)),
    ) as [() => Block, () => Block];
    // Nothing here can compress with Oodle, so the writer is handed the blocks that each asset was made of.
    const handed: Block[] = [];
    function* assets(): Generator<IoStoreEntry> {
      for (let number = 0, owed = 0; number < ASSETS; number++) {
        const last = nextLast();
        owed += assetSize(number, (megabytes * 1e6) / ASSETS) - last.stored.length;
        while (owed > 0) owed -= handed[handed.push(nextWhole()) - 1]?.stored.length ?? 0;
        handed.push(last);
        const content = Buffer.concat(handed.map(({ decoded }) => decoded));
        yield { path: `CarlaUnreal/Content/${assetPath(number)}.uasset`, content };
      }
    }
    const compress = (block: Buffer): Buffer =>
      handed.shift()?.stored ?? compressBlock(block, { method: 'Oodle' });
    await writeUe5Package(folder, { ioStore: { method: 'Oodle', compress }, extraAssets: assets() });
  });
}

async function corpusBlocks(): Promise<Block[]> {
  const { decompress } = await import('ooz-wasm');
  const ucas = readFileSync(join(CORPUS, `${CONTAINER}.ucas`));
  return compressedBlocks(join(CORPUS, `${CONTAINER}.utoc`)).map(({ offset, storedSize, size }) => {
    const stored = ucas.subarray(offset, offset + storedSize);
    return { stored, decoded: decompress(stored, size) };
  });
}

function roundAndRound<T>(items: readonly T[]): () => T {
  let count = 0;
  return () => items[count++ % items.length] as T;
}
