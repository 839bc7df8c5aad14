import type { TaskOptions } from '@carla/report';
import { packagePathOf } from '@carla/rules';
import { Progress } from '../io/progress.js';
import type { PackageFile } from '../view/package-file.js';
import { HashIndex, hashOf } from './hash-index.js';
import { isAssetFile, isHeaderFile } from './package-paths.js';

/** Memory-mapped bulk data and optional objects have two endings. */
const INNER_ENDING = /\.[mo]$/i;

/** The assets of a package, numbered. It works each package path out anew, so as to keep none. */
export class AssetIndex {
  /** Each asset's `.uasset` or `.umap`. */
  readonly headers: PackageFile[] = [];
  private readonly byPath: HashIndex;

  private constructor(
    capacity: number,
    private readonly pack: string | undefined,
  ) {
    this.byPath = new HashIndex(capacity);
  }

  /** @param pack the name of the content pack that the files are relative to */
  static async of(
    files: readonly PackageFile[],
    pack: string | undefined,
    task: TaskOptions,
  ): Promise<AssetIndex> {
    const index = new AssetIndex(files.length, pack);
    const progress = new Progress(task);
    for (const file of files) {
      const path = isHeaderFile(file.path) ? index.packagePathOf(file.path) : undefined;
      if (path !== undefined && index.find(path) === undefined)
        index.byPath.add(hashOf(path.toLowerCase()), index.headers.push(file) - 1);
      const breath = progress.advance();
      if (breath) await breath;
    }
    return index;
  }

  private packagePathOf(file: string): string | undefined {
    return packagePathOf(file, this.pack)?.replace(INNER_ENDING, '');
  }

  pathOf(asset: number): string {
    return this.packagePathOf(this.headers[asset]?.path ?? '') ?? '';
  }

  find(packagePath: string): number | undefined {
    const key = packagePath.toLowerCase();
    return this.byPath.find(hashOf(key), (asset) => this.pathOf(asset).toLowerCase() === key);
  }

  /** The asset that a file is a part of. */
  ownerOf(file: string): number | undefined {
    const path = isAssetFile(file) ? this.packagePathOf(file) : undefined;
    return path === undefined ? undefined : this.find(path);
  }

  /** The bytes of each asset, counting those of its files that are given and that `counts`. */
  sizes(files: readonly PackageFile[], counts: (path: string) => boolean): Float64Array {
    const sizes = Float64Array.from(this.headers, ({ path, size }) => (counts(path) ? size : 0));
    for (const { path, size } of files) {
      const asset = isHeaderFile(path) || !counts(path) ? undefined : this.ownerOf(path);
      if (asset !== undefined) sizes[asset] = (sizes[asset] ?? 0) + size;
    }
    return sizes;
  }
}
