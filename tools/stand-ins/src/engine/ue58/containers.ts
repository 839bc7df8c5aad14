import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { noise, writeGlobalIoStore, writeIoStore, writePak } from '@carla/fixtures';
import type { Files } from '../../files.js';
import type { Asset } from '../project.js';

const CHUNK = 'pakchunk0-Linux';
const COMPRESSION = { method: 'Zlib' };
const ENGINE_MAP: Asset = {
  packagePath: '/Engine/Maps/Entry',
  file: '../Engine/Content/Maps/Entry.umap',
  text: 'class World\n',
  uses: [],
};

/** Writes the five files of `Paks/`: raw files go to the .pak, cooked packages to the IoStore container. */
export async function writeContainers(paks: string, rawFiles: Files, assets: Asset[]): Promise<void> {
  const entries = Object.entries(rawFiles).map(([path, content]) => ({ path, content }));
  writePak(join(paks, `${CHUNK}.pak`), entries, COMPRESSION);
  await writePackages(paks, assets, 'this build');
  await writeGlobalIoStore(paks);
}

/** Swaps in the .ucas of another build, cut or padded to the same size. Its time is this build's. */
export async function makeUcasStale(paks: string, assets: Asset[]): Promise<void> {
  const ucas = join(paks, `${CHUNK}.ucas`);
  const scratch = mkdtempSync(join(paks, 'earlier-'));
  await writePackages(scratch, assets.slice(1).reverse(), 'an earlier build');
  const earlier = readFileSync(join(scratch, `${CHUNK}.ucas`));
  writeFileSync(ucas, Buffer.concat([earlier], statSync(ucas).size));
  rmSync(scratch, { recursive: true });
}

async function writePackages(folder: string, assets: Asset[], build: string): Promise<void> {
  const cooked = new Set(assets.map((asset) => asset.packagePath));
  const entries = [...assets, ENGINE_MAP].map(({ packagePath, file, text, uses }) => ({
    path: join('CarlaUnreal', file),
    packageName: packagePath,
    imports: uses.filter((path) => cooked.has(path)),
    content: Buffer.concat([Buffer.from(text), noise(256, `${packagePath} of ${build}`)]),
  }));
  await writeIoStore(join(folder, CHUNK), entries, COMPRESSION);
}
