import type { Progress } from '@carla/kit';
import { packagePathOf } from '@carla/rules';
import { HashIndex, hashOf } from '../io/hash-index.js';
import type { PackageFile } from '../view/package-file.js';
import { isAssetFile, isHeaderFile } from './package-paths.js';

/** Memory-mapped bulk data and optional objects have a second extension, as in `X.m.ubulk` and `X.o.uasset`. */
const INNER_ENDING = /\.[mo]$/i;

/** The assets of a package, numbered from 0. To save memory, no object or string is kept for an asset. */
export class AssetIndex {
  private count = 0;
  /** Each asset's place in `files`. */
  private readonly places: Int32Array;
  private readonly bytes: Float64Array;
  private readonly byPath: HashIndex;

  /** @param pack the name of the content pack that the files are relative to */
  constructor(
    private readonly files: readonly PackageFile[],
    private readonly pack: string | undefined,
  ) {
    this.places = new Int32Array(files.length);
    this.bytes = new Float64Array(files.length);
    this.byPath = new HashIndex(files.length);
  }

  /** The bytes of each asset's files. */
  get sizes(): Float64Array {
    return this.bytes.subarray(0, this.count);
  }

  /**
   * @param counts which files count towards a size
   * @param visit is shown each asset, because no package path is kept and working one out again takes time
   */
  async fill(
    counts: (path: string) => boolean,
    visit: (asset: number, packagePath: string) => void,
    progress: Progress,
  ): Promise<void> {
    const otherParts: PackageFile[] = [];
    for (const [place, file] of this.files.entries()) {
      const { path } = file;
      const packagePath = isHeaderFile(path) ? this.packagePathOf(path) : undefined;
      if (packagePath === undefined && isAssetFile(path) && counts(path)) otherParts.push(file);
      if (packagePath !== undefined && this.find(packagePath) === undefined) {
        const asset = this.count++;
        this.places[asset] = place;
        this.bytes[asset] = counts(path) ? file.size : 0;
        this.byPath.add(hashOf(packagePath.toLowerCase()), asset);
        visit(asset, packagePath);
      }
      const breath = progress.advance();
      if (breath) await breath;
    }
    for (const { path, size } of otherParts) {
      const asset = this.ownerOf(path);
      if (asset !== undefined) this.bytes[asset] = (this.bytes[asset] ?? 0) + size;
    }
  }

  headerOf(asset: number): PackageFile {
    return this.files[this.places[asset] ?? 0] as PackageFile;
  }

  pathOf(asset: number): string {
    return this.packagePathOf(this.headerOf(asset).path) ?? '';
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

  private packagePathOf(file: string): string | undefined {
    return packagePathOf(file, this.pack)?.replace(INNER_ENDING, '');
  }
}
