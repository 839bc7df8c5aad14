import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { noise, writeGlobalIoStore, writeIoStore, writePak } from '@carla/fixtures';
import type { Files } from '../../files.js';
import { ENGINE_MAP, type Asset } from '../asset.js';
import { PLATFORM } from '../platform.js';

const CHUNK = `pakchunk0-${PLATFORM.name}`;
// Oodle is the engine's default, and CARLA does not change it.
const COMPRESSION = { method: 'Oodle' };

/** Writes the five files of `Paks/`: raw files go to the .pak, cooked packages to the IoStore container. */
export async function writeContainers(
  paks: string,
  rawFiles: Files,
  assets: Asset[],
  pakMethod = COMPRESSION.method,
): Promise<void> {
  const entries = Object.entries(rawFiles).map(([path, content]) => ({ path, content }));
  writePak(join(paks, `${CHUNK}.pak`), entries, { method: pakMethod });
  await writePackages(join(paks, CHUNK), [...assets, ENGINE_MAP]);
  await writeGlobalIoStore(paks);
}

/** Swaps in the .ucas of another build, cut or padded to the same size. Its time is this build's. */
export async function makeUcasStale(paks: string, assets: Asset[]): Promise<void> {
  const ucas = join(paks, `${CHUNK}.ucas`);
  const scratch = mkdtempSync(join(paks, 'earlier-'));
  await writePackages(join(scratch, CHUNK), [...assets.slice(1).reverse(), ENGINE_MAP], 'an earlier build');
  const earlier = readFileSync(join(scratch, `${CHUNK}.ucas`));
  writeFileSync(ucas, Buffer.concat([earlier], statSync(ucas).size));
  rmSync(scratch, { recursive: true });
}

/** Writes cooked packages as `<container>.utoc` and `.ucas`. */
export async function writePackages(container: string, assets: Asset[], build = 'this build'): Promise<void> {
  const entries = assets.map(
    ({ packagePath, file, data, className, imports, softReferences, subLevels }) => ({
      path: `CarlaUnreal/${file}`,
      packageName: packagePath,
      className,
      imports,
      subLevels,
      // Of soft references, a cook leaves only the names.
      names: softReferences,
      content: Buffer.concat([data, noise(256, `${packagePath} of ${build}`)]),
    }),
  );
  await writeIoStore(container, entries, COMPRESSION);
}
