import type { Digester } from '../../io/digest.js';
import { EXPORTS_FILE, exportsFiles, type ExportsFile } from '../../unreal/exports/exports-file.js';
import { isPacked, type PackageFile } from '../../view/package-file.js';
import { ASSET_FILE, assetHeaders, readLooseHeaders, type CookedAsset } from '../cooked-assets.js';
import { loadsLooseAssets } from '../maps.js';
import type { OpenedPackage } from '../open.js';
import { isAssetHalf, judgeHalves, type ClassicAssets } from './asset-faults.js';
import { digestFiles, type Digested } from './digest-files.js';

/** Reads headers and `.uexp` files with one digester, so that a `.pak` in an archive is read once for both. */
const eitherHalf: Digester<CookedAsset | ExportsFile> = {
  wants: (path) => ASSET_FILE.test(path) || EXPORTS_FILE.test(path),
  digest: (size, path) => (ASSET_FILE.test(path) ? assetHeaders : exportsFiles).digest(size, path),
};

/**
 * Reads and judges the assets that are a header and a `.uexp`, whether they are loose or in a `.pak`.
 *
 * @param files those of the package that are in use
 * @param mayReread whether an archive may be inflated again for what its containers hold
 */
export async function readClassicAssets(
  opened: OpenedPackage,
  files: readonly PackageFile[],
  pointers: ReadonlySet<PackageFile>,
  mayReread: boolean,
): Promise<ClassicAssets> {
  const { view, layout } = opened;
  const classic = loadsLooseAssets(opened)
    ? files.filter((file) => !isPacked(file) || file.container.format === 'pak')
    : [];
  const loose = classic.filter((file) => !isPacked(file) && isAssetHalf(file.path));
  const packed = await digestFiles(view, eitherHalf, classic.filter(isPacked), mayReread);
  const headers = loose.length > 0 ? await readLooseHeaders(view) : undefined;
  const exports = await view.digest(exportsFiles, loose);
  return judgeHalves([...loose, ...packed.keys()], {
    // `eitherHalf` chooses by a file's ending, as `judgeHalves` does.
    header: (file) => (headers?.has(file) ? headers : (packed as Digested<CookedAsset>)).get(file),
    exports: (file) => (exports.has(file) ? exports : (packed as Digested<ExportsFile>)).get(file),
    bulkFiles: classic.filter(({ path }) => /\.ubulk$/i.test(path)),
    pointers,
    engine: layout.line?.id,
  });
}
