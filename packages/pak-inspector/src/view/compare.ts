import type { Progress } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { attempt } from '../io/faults.js';
import { KiB } from '../io/limits.js';
import type { StoredHash } from '../unreal/container.js';
import { createHasher } from '../unreal/hashes.js';
import { IoStore } from '../unreal/iostore/io-store.js';
import { isPacked, type FileView, type PackageFile } from './file-view.js';
import { inReadOrder, totalSize } from './read-order.js';

/** Two files of equal size at one path. */
export type FilePair = readonly [before: PackageFile, after: PackageFile];

export interface Comparison {
  changed: FilePair[];
  /** The pairs that could not be compared, each with the error that kept it from being read. */
  undetermined: { pair: FilePair; error: PackagingError }[];
}

type Algorithm = 'blake3' | 'sha1';
type Digests = Map<PackageFile, string | PackagingError>;

/**
 * The most pairs whose hashes are held at once. An archive is not split into batches, because each batch would inflate
 * it again.
 */
const BATCH = 20_000;

/**
 * Compares files by the hashes that their containers store, and decodes only the files that those hashes cannot settle.
 * Each side is read in its own order, so that an archive is not inflated once for each file.
 */
export async function compareContent(
  views: readonly [FileView, FileView],
  pairs: readonly FilePair[],
  createProgress: (total: number) => Progress,
): Promise<Comparison> {
  const batch = views.some(({ store }) => store.kind === 'archive') ? pairs.length : BATCH;
  // The pass over an archive that hashes its loose files also picks up the hashes in its paks.
  for (const side of [0, 1] as const)
    if (views[side].store.kind === 'archive') expectEntryHeaders(pairs.map((pair) => pair[side]));
  const results: Comparison[] = [];
  for (const isLoose of [true, false]) {
    const group = pairs.filter((pair) => pair.some(isPacked) !== isLoose);
    for (let at = 0; at < group.length; at += batch)
      results.push(await compareBatch(views, group.slice(at, at + batch), createProgress));
  }
  return {
    changed: results.flatMap(({ changed }) => changed),
    undetermined: results.flatMap(({ undetermined }) => undetermined),
  };
}

/** A pak entry's hash is in its header, which grows by 16 bytes for each block. A small entry is kept whole. */
function expectEntryHeaders(files: readonly PackageFile[]): void {
  for (const [file] of inReadOrder(files.filter((file) => isPacked(file) && file.container.format === 'pak')))
    if (isPacked(file)) file.container.expect(file.id, 4 * KiB + Math.ceil(file.size / KiB));
}

async function compareBatch(
  views: readonly [FileView, FileView],
  pairs: readonly FilePair[],
  createProgress: (total: number) => Progress,
): Promise<Comparison> {
  const stored = new Map<PackageFile, StoredHash>();
  const quiet = createProgress(0);
  for (const side of [0, 1] as const) {
    for (const twins of inReadOrder(pairs.map((pair) => pair[side]).filter(isPacked))) {
      const [file] = twins;
      const hash = isPacked(file) ? await attempt(() => file.container.storedHash(file.id)) : undefined;
      if (hash !== undefined && !(hash instanceof PackagingError))
        for (const twin of twins) stored.set(twin, hash);
      await quiet.advance();
    }
  }

  const digests: Digests = new Map();
  const due = [new Map<PackageFile, Algorithm>(), new Map<PackageFile, Algorithm>()] as const;
  const open = pairs.filter((pair) => {
    const hashes = pair.map((file) => stored.get(file));
    if (hashes[0] !== undefined && hashes[0].digest === hashes[1]?.digest) return false;
    const algorithm = chooseAlgorithm(pair, hashes);
    for (const side of [0, 1] as const) {
      const hash = hashes[side];
      if (hash?.algorithm === algorithm) digests.set(pair[side], hash.digest);
      else due[side].set(pair[side], algorithm);
    }
    return true;
  });

  const progress = createProgress(totalSize([...due[0].keys(), ...due[1].keys()]));
  for (const side of [0, 1] as const) await computeDigests(views[side], due[side], digests, progress);
  progress.finish();

  const result: Comparison = { changed: [], undetermined: [] };
  for (const pair of open) {
    const [before, after] = pair.map((file) => digests.get(file));
    const error = [before, after].find((digest) => digest instanceof PackagingError);
    if (error !== undefined) result.undetermined.push({ pair, error });
    else if (before !== after) result.changed.push(pair);
  }
  return result;
}

/** Whether two views hold the same chunks with no name, such as shaders and script objects. */
export function haveSameUnnamedChunks(views: readonly [FileView, FileView]): boolean {
  const [before, after] = views.map(({ mounts }) =>
    mounts
      .flatMap(({ container }) => (container instanceof IoStore ? container.unnamedHashes() : []))
      .sort()
      .join(),
  );
  return before === after;
}

/** A quick test by stored hashes. It settles nearly all files of two UE5 packages, before any memory is spent on them. */
export function haveEqualChunkHashes(before: PackageFile, after: PackageFile): boolean {
  const hashOf = (file: PackageFile): string | undefined =>
    isPacked(file) && file.container instanceof IoStore ? file.container.toc.hash(file.id) : undefined;
  const hash = hashOf(before);
  return hash !== undefined && hash === hashOf(after);
}

/**
 * Chooses the hash for comparing a pair. If one file cannot be decoded, its stored hash must be used. Otherwise either
 * file's will do.
 */
function chooseAlgorithm(pair: FilePair, hashes: readonly (StoredHash | undefined)[]): Algorithm {
  const usable = pair.flatMap((file, side) => {
    const algorithm = hashes[side]?.algorithm;
    if (algorithm === undefined || algorithm === 'packed') return [];
    return [{ algorithm, isBlocked: isPacked(file) && file.container.obstacle(file.id) !== undefined }];
  });
  return (usable.find(({ isBlocked }) => isBlocked) ?? usable[0])?.algorithm ?? 'blake3';
}

async function computeDigests(
  view: FileView,
  due: Map<PackageFile, Algorithm>,
  digests: Digests,
  progress: Progress,
): Promise<void> {
  for (const twins of inReadOrder([...due.keys()])) {
    for (const algorithm of new Set(twins.map((file) => due.get(file) ?? 'blake3'))) {
      const digest = await attempt(async () => {
        const hasher = await createHasher(algorithm);
        for await (const piece of view.read(twins[0], progress)) hasher.update(piece);
        return hasher.digest();
      });
      for (const file of twins) if (due.get(file) === algorithm) digests.set(file, digest);
    }
  }
}
