// Reads the headers of a folder's packages from disk, in turn, so many times in all: `headers FOLDER COUNT`.
import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { ASSET_PROBE_SIZE, assetHeaderSize, readAssetHeader } from '@carla/unreal-assets';

const [folder = '', count = ''] = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
  /\.u(asset|map)$/.test(name),
);
for (let done = 0; done < Number(count); done++) {
  const descriptor = openSync(join(folder, files[done % files.length] ?? ''), 'r');
  const read = (size: number): Buffer => {
    const bytes = Buffer.allocUnsafe(size);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, size, 0));
  };
  const first = read(ASSET_PROBE_SIZE);
  const size = assetHeaderSize(first);
  readAssetHeader(size > first.length ? read(size) : first);
  closeSync(descriptor);
}
