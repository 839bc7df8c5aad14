import { isMapFile } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { mapDataExtensionOf, packagePathOf } from '@carla/rules';
import { isAssetHalf } from '../carla/contents/asset-faults.js';
import { ASSET_FILE, assetHeaders } from '../carla/cooked-assets.js';
import { nameOf } from '../io/paths.js';
import type { FileView } from '../view/file-view.js';
import type { PackageFile } from '../view/package-file.js';
import type { FileChanges } from './projection.js';

const SETTINGS = /\.(?:ini|json|uproject)$/i;
const PROGRAM = /(?:^|\/)Binaries\/|\.(?:so(?:\.\d+)*|dll|sh|exe)$/i;

/** The files of a release whose content has to be read in order to judge a change. */
export class Scope {
  /** Paths in lower case and without their extension, so that an asset's files share one entry. */
  private readonly stems: Set<string>;
  private readonly mapNames: Set<string>;
  private readonly hasProgram: boolean;
  private readonly hasEveryLevel: boolean;
  private hasEveryAsset = false;

  /** @param touched the files that change, and any others that are to be judged */
  constructor(
    private readonly touched: readonly string[],
    release: FileView,
  ) {
    const mapFiles = touched.filter((path) => isMapFile(path) || mapDataExtensionOf(path) !== undefined);
    this.stems = new Set(touched.map(stemOf));
    this.mapNames = new Set(mapFiles.map((path) => nameOf(stemOf(path))));
    this.hasProgram = touched.some((path) => PROGRAM.test(path));
    // Any map may stream a level of a container that is replaced or removed.
    this.hasEveryLevel = release.containerFiles.some(({ path }) => this.stems.has(stemOf(path)));
  }

  readonly includes = (path: string): boolean => {
    if (this.stems.has(stemOf(path)) || SETTINGS.test(path)) return true;
    if (mapDataExtensionOf(path) !== undefined) return this.mapNames.has(nameOf(stemOf(path)));
    if (this.hasEveryLevel && isMapFile(path)) return true;
    return isAssetHalf(path) ? this.hasEveryAsset : this.hasProgram && PROGRAM.test(path);
  };

  /**
   * Adds the loose assets that the changed ones refer to. If an asset is removed or a needed one is absent, it adds
   * every asset, because only their headers show which maps are affected.
   *
   * @param after the release after the change, which reads what this scope includes
   */
  async followImports(after: FileView, changes: FileChanges): Promise<void> {
    this.hasEveryAsset = [...changes].some(([path, content]) => content === null && isAssetHalf(path));
    if (this.hasEveryAsset || !this.touched.some(isAssetHalf)) return;

    const assets = after.loose.filter(({ path }) => ASSET_FILE.test(path));
    const byName = new Map(assets.map((file) => [packagePathOf(file.path)?.toLowerCase(), file]));
    let reached: PackageFile[] = assets.filter(({ path }) => this.includes(path));
    while (reached.length > 0) {
      const headers = await after.digest(assetHeaders, reached);
      reached = [];
      for (const [{ path }, header] of headers) {
        if (header instanceof PackagingError) continue;
        // A level names the levels that it streams, and does not import them.
        for (const name of [...header.hardImports, ...(isMapFile(path) ? header.namedPackages : [])]) {
          const file = byName.get(name.toLowerCase());
          if (file === undefined) this.hasEveryAsset ||= name.startsWith('/Game/');
          else if (!this.stems.has(stemOf(file.path))) {
            this.stems.add(stemOf(file.path));
            reached.push(file);
          }
        }
      }
    }
  }
}

function stemOf(path: string): string {
  return path.replace(/\.[^./]*$/, '').toLowerCase();
}
