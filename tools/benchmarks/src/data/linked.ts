import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetBytes, writeTree } from '@carla/fixtures';
import { createUe4Checkout, type StandIn } from '@carla/stand-ins';
import type { DataFolder } from './data-folder.js';

const REFERENCES = 10;
const PER_FOLDER = 100;

/** The asset from which all the others are reached. */
export const FIRST_ASSET: string = pathOf(0);

/** A project of source assets with ten imports each. */
export function linkedProject(data: DataFolder, count: number): Promise<string> {
  return data.get(`references-${count}`, (folder) => {
    const files = Array.from({ length: count }, (_, index) => {
      const path = pathOf(index);
      return [
        `${path.replace('/Game', 'Content')}.uasset`,
        () => assetBytes({ path, imports: importsOf(index, count) }),
      ] as const;
    });
    return writeTree(folder, Object.fromEntries(files));
  });
}

/** A stand-in checkout whose towns reach that many more assets. It holds its own path, so it is never kept. */
export async function linkedCheckout(data: DataFolder, count: number): Promise<StandIn> {
  const folder = join(data.path, `checkout-${count}`);
  rmSync(folder, { recursive: true, force: true });
  const checkout = await createUe4Checkout(folder);
  if (count === 0) return checkout;
  const content = join(checkout.root, 'Unreal/CarlaUE4/Content');
  symlinkSync(join(await linkedProject(data, count), 'Content/Linked'), join(content, 'Linked'));
  const road = 'Carla/Static/Road/SM_Road';
  writeFileSync(
    join(content, `${road}.uasset`),
    assetBytes({ path: `/Game/${road}`, imports: [FIRST_ASSET] }),
  );
  return checkout;
}

function pathOf(index: number): string {
  return `/Game/Linked/Static/Set${Math.floor(index / PER_FOLDER)}/SM_Building${index}`;
}

/** Two make a tree that reaches every asset, and the rest are scattered. */
function importsOf(index: number, count: number): string[] {
  return Array.from({ length: REFERENCES }, (_, nth) =>
    pathOf((nth < 2 ? 2 * index + nth + 1 : index * 7919 + nth * 104_729) % count),
  );
}
