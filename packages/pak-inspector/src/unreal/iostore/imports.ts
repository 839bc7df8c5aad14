import { PackagingError } from '@carla/report';
import { attempt, unsupported } from '../../io/faults.js';
import { withinLimit } from '../../io/limits.js';
import { NOT_REREAD } from '../../io/not-reread.js';
import { reachFrom } from '../../io/reach.js';
import type { ContainerHeader } from './container-header.js';
import { IdIndex } from './id-index.js';
import type { IoStore } from './io-store.js';
import { namesEnd, namesImports, readImportNames, readNameMap } from './package-names.js';

/** A container whose header could be read. */
export interface PackageSource {
  store: IoStore;
  header: ContainerHeader;
}

/** A package that is imported and that no container holds. */
export interface MissingImport {
  id: bigint;
  importers: number;
  /** The first importer: its container and its place in that container's header. */
  source: PackageSource;
  packageNumber: number;
}

/** What could be read about a missing import. */
export interface NamedImport {
  id: bigint;
  importers: number;
  name: string | undefined;
  /** The path of one importer. */
  importer: string | undefined;
  /** Why it has no name. */
  whyUnnamed?: PackagingError;
}

/**
 * Finds the imports of `own` that neither they nor `others` satisfy, the most needed first.
 *
 * @param own in falling priority: a patched package counts with its new imports only
 */
export function findMissingImports(
  own: readonly PackageSource[],
  others: readonly PackageSource[],
): MissingImport[] {
  // The packages of `own` are indexed first, so that a package which a patch replaces is recognised as a repeat.
  const headers = [...own, ...others].map(({ header }) => header);
  const ids = Buffer.concat([
    ...headers.map(({ packageIds }) => packageIds),
    ...headers.map(({ redirectedIds }) => redirectedIds),
  ]);
  const present = new IdIndex(ids.length / 8);
  const isPatched = new Uint8Array(ids.length / 8).map((_, item) =>
    present.add(ids, 8 * item, item) ? 0 : 1,
  );

  const missing = new Map<bigint, MissingImport>();
  let item = 0;
  for (const source of own) {
    const { packageIds, importIds } = source.header;
    for (let packageNumber = 0; packageNumber * 8 < packageIds.length; packageNumber++) {
      if (isPatched[item++] === 1) continue;
      const { start, end } = source.header.importsOf(packageNumber);
      for (let at = start; at < end; at += 8) {
        if (present.find(importIds, at) !== undefined) continue;
        const id = importIds.readBigUInt64LE(at);
        const known = missing.get(id);
        if (known !== undefined) known.importers++;
        else missing.set(id, { id, importers: 1, source, packageNumber });
      }
    }
  }
  return [...missing.values()].sort((a, b) => b.importers - a.importers);
}

/**
 * Makes a function that gives the ids that some packages import, directly or through others, and `own` lacks.
 *
 * @param own in falling priority
 */
export function createImportWalk(own: readonly PackageSource[]): (starts: readonly bigint[]) => Set<bigint> {
  const headers = own.map(({ header }) => header);
  const index = new IdIndex(headers.reduce((sum, { packageIds }) => sum + packageIds.length / 8, 0));
  const firstItems: number[] = [];
  let count = 0;
  for (const { packageIds } of headers) {
    firstItems.push(count);
    for (let at = 0; at < packageIds.length; at += 8) index.add(packageIds, at, count++);
  }
  return (starts) => {
    const outside = new Set<bigint>();
    const itemsIn = (ids: Buffer, start: number, end: number): number[] => {
      const items: number[] = [];
      for (let at = start; at < end; at += 8) {
        const item = index.find(ids, at);
        if (item === undefined) outside.add(ids.readBigUInt64LE(at));
        else items.push(item);
      }
      return items;
    };
    const ids = Buffer.alloc(8 * starts.length);
    starts.forEach((id, number) => ids.writeBigUInt64LE(id, 8 * number));
    reachFrom(itemsIn(ids, 0, ids.length), (item) => {
      const source = firstItems.findLastIndex((first) => first <= item);
      const header = headers[source] as ContainerHeader;
      const { start, end } = header.importsOf(item - (firstItems[source] ?? 0));
      return itemsIn(header.importIds, start, end);
    });
    return outside;
  };
}

/**
 * Reads the names of missing imports from their importers' own headers.
 *
 * @param mayReread whether an archive may be inflated again for this
 */
export async function nameImports(
  missing: readonly MissingImport[],
  mayReread: boolean,
): Promise<NamedImport[]> {
  const names = new Map<bigint, string>();
  const importers = new Map<MissingImport, string>();
  const errors = new Map<MissingImport, PackagingError>();
  for (const source of new Set(missing.map((item) => item.source))) {
    const { store } = source;
    for (const [chunk, items] of importerChunks(source, missing)) {
      const [partition, offset] = store.locate(chunk);
      for (const item of items) importers.set(item, store.nameOf(chunk));
      const isFar = !mayReread && store.partitions[partition]?.isFar(offset) !== false;
      const read = isFar
        ? NOT_REREAD
        : await attempt(() => readNames(source, chunk, items[0]?.packageNumber ?? 0));
      if (read instanceof PackagingError) for (const item of items) errors.set(item, read);
      else for (const [id, name] of read) names.set(id, name);
    }
  }
  return missing.map((item) => ({
    id: item.id,
    importers: item.importers,
    name: names.get(item.id),
    importer: importers.get(item),
    ...(!names.has(item.id) && {
      whyUnnamed:
        errors.get(item) ?? unsupported('the container does not name a package that it imports and lacks'),
    }),
  }));
}

/** Lets the next pass over an archive keep what {@link nameImports} will read. */
export function expectImportNames(missing: readonly MissingImport[]): void {
  for (const source of new Set(missing.map((item) => item.source)))
    for (const [chunk] of importerChunks(source, missing)) source.store.expect(chunk);
}

/** The names in a package's own name table. */
export async function readOwnNames(source: PackageSource, chunk: number): Promise<string[]> {
  return readNameMap(await readPackageHeader(source, chunk), source.header.version);
}

/** The chunks of one container's importers, in file order. */
function importerChunks(
  source: PackageSource,
  missing: readonly MissingImport[],
): [number, MissingImport[]][] {
  const byImporter = new Map<bigint, MissingImport[]>();
  for (const item of missing.filter((other) => other.source === source)) {
    const importer = source.header.packageIds.readBigUInt64LE(item.packageNumber * 8);
    byImporter.set(importer, [...(byImporter.get(importer) ?? []), item]);
  }
  const { toc } = source.store;
  const chunks: [number, MissingImport[]][] = [];
  for (let chunk = 0; chunk < toc.header.chunkCount; chunk++) {
    const items = toc.isOfType(chunk, 'package') ? byImporter.get(toc.ownerId(chunk)) : undefined;
    if (items !== undefined) chunks.push([chunk, items]);
  }
  return chunks.sort(([a], [b]) => toc.position(a) - toc.position(b));
}

async function readNames(
  { store, header }: PackageSource,
  chunk: number,
  number: number,
): Promise<Map<bigint, string>> {
  if (!namesImports(header.version)) return new Map();
  const { start, end } = header.importsOf(number);
  const bytes = await readPackageHeader({ store, header }, chunk);
  return readImportNames(bytes, header.version, header.importIds.subarray(start, end));
}

async function readPackageHeader({ store, header }: PackageSource, chunk: number): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let needed: number | undefined;
  for await (const piece of store.read(chunk)) {
    pieces.push(piece);
    needed = (needed ?? withinLimit(namesEnd(piece, header.version), 'bytes of metadata')) - piece.length;
    if (needed <= 0) break;
  }
  return Buffer.concat(pieces);
}
