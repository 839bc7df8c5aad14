import { isMapFile, type Progress } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { attempt } from '../io/faults.js';
import { free } from '../io/free.js';
import type { ContainerHeader } from '../unreal/iostore/container-header.js';
import { IdIndex } from '../unreal/iostore/id-index.js';
import { readOwnNames } from '../unreal/iostore/imports.js';
import { IoStore } from '../unreal/iostore/io-store.js';
import type { FileView } from '../view/file-view.js';
import type { Mount } from '../view/mount.js';
import { isPacked, type PackageFile, type PackedFile } from '../view/package-file.js';
import { inReadOrder } from '../view/read-order.js';
import type { AssetIndex } from './asset-index.js';
import type { Gap, Gaps } from './gaps.js';

type ZenFile = PackedFile & { container: IoStore };

const NOT_REREAD: Gap = {
  message: 'reading it would inflate the archive again',
  fix: 'Run carla-package size on the package, which does.',
};

export function isZen(file: PackageFile): file is ZenFile {
  return isPacked(file) && file.container instanceof IoStore;
}

/** Frees the container headers, which take 50 bytes for each asset. This matters when two packages are open. */
export async function forgetHeaders({ mounts }: FileView): Promise<void> {
  for (const { container } of mounts) if (container instanceof IoStore) await container.forgetHeader();
}

/** Tells an archive to keep the headers of its levels in memory during the next pass over it. */
export function expectLevels({ store, files }: FileView): void {
  if (store.kind !== 'archive') return;
  const levels = files.filter((file) => isZen(file) && isMapFile(file.path));
  for (const [file] of inReadOrder(levels)) if (isZen(file)) file.container.expect(file.id);
}

/** The references of the assets in IoStore containers. */
export class ZenReferences {
  private readonly containerHeaders = new Map<IoStore, ContainerHeader>();
  private readonly byId: IdIndex;
  /** Each asset's place in the header of its container, or -1. */
  private readonly places: Int32Array;

  constructor(private readonly index: AssetIndex) {
    const count = index.sizes.length;
    this.byId = new IdIndex(count);
    this.places = new Int32Array(count).fill(-1);
    const id = Buffer.alloc(8);
    for (let asset = 0; asset < count; asset++) {
      const file = index.headerOf(asset);
      if (!isZen(file)) continue;
      id.writeBigUInt64LE(file.container.toc.ownerId(file.id));
      this.byId.add(id, 0, asset);
    }
  }

  /** Reads the container headers, which list every package's imports. */
  async readImports(mounts: readonly Mount[], gaps: Gaps): Promise<void> {
    for (const { path, container } of mounts) {
      if (!(container instanceof IoStore)) continue;
      if (!container.entries.some(({ id }) => container.toc.isOfType(id, 'package'))) continue;
      const header = await container.header();
      if (header === undefined || header instanceof PackagingError) {
        gaps.add(path, header ?? { message: 'it has no container header' });
        continue;
      }
      this.containerHeaders.set(container, header);
      for (let place = 0; place * 8 < header.packageIds.length; place++) {
        const asset = this.byId.find(header.packageIds, place * 8);
        if (asset === undefined) continue;
        const file = this.index.headerOf(asset);
        // A package that a patch replaces is in both headers.
        if (isZen(file) && file.container === container) this.places[asset] = place;
      }
    }
  }

  /** Visits the imported assets that are in the package. For the others, a container header has only an id. */
  eachImport(asset: number, visit: (imported: number) => void): void {
    const file = this.index.headerOf(asset);
    const place = this.places[asset] ?? -1;
    const header = isZen(file) ? this.containerHeaders.get(file.container) : undefined;
    if (header === undefined || place < 0) return;
    const { start, end } = header.importsOf(place);
    for (let at = start; at < end; at += 8) {
      const imported = this.byId.find(header.importIds, at);
      if (imported !== undefined) visit(imported);
    }
  }

  /**
   * Reads the package paths in each level's name table, which include its sub-levels. Other assets are skipped, because
   * each would cost a read and a decode.
   */
  async readLevelNames(
    levels: readonly PackageFile[],
    mayReread: boolean,
    gaps: Gaps,
    progress: Progress,
  ): Promise<Map<PackageFile, string[]>> {
    const names = new Map<PackageFile, string[]>();
    for (const file of inReadOrder(levels).flat().filter(isZen)) {
      const { container: store, id } = file;
      const header = this.containerHeaders.get(store);
      if (header === undefined || file.size === 0) continue;
      const [partition, offset] = store.locate(id);
      const isFar = !mayReread && store.partitions[partition]?.isFar(offset) === true;
      const read =
        store.obstacle(id) ?? (isFar ? NOT_REREAD : await attempt(() => readOwnNames({ store, header }, id)));
      if (Array.isArray(read))
        names.set(
          file,
          read.flatMap((name) => /^\/[^.]+/.exec(name)?.[0] ?? []),
        );
      else gaps.add(file.path, read);
      await progress.advance();
    }
    return names;
  }

  /** Frees the memory. No imports are found afterwards. */
  free(): void {
    this.byId.free();
    free(this.places);
  }
}
