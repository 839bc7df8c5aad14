import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { ASSET_PROBE_SIZE, assetHeaderSize, readAssetHeader, type AssetHeader } from '@carla/unreal-assets';

/** The header of a `.uasset` or `.umap`, without the rest of the file. Throws an `AssetError` when it has none. */
export function readHeaderFile(path: string): AssetHeader {
  const descriptor = openSync(path, 'r');
  try {
    const first = (length: number): Buffer => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.subarray(0, readSync(descriptor, bytes, 0, length, 0));
    };
    return readAssetHeader(first(assetHeaderSize(first(ASSET_PROBE_SIZE), fstatSync(descriptor).size)));
  } finally {
    closeSync(descriptor);
  }
}
