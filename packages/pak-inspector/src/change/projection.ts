import { statSync } from 'node:fs';
import { PackagingError } from '@carla/report';
import { looseFileOf, openedOf, type Member, type PackageHandle } from '../carla/handle.js';
import type { Digested } from '../carla/contents/digest-files.js';
import { accessOf, isMounted, type OpenedPackage, type ReadOptions } from '../carla/open.js';
import type { Digester } from '../io/digest.js';
import { FileSource } from '../io/file-source.js';
import { Digests } from '../storage/digests.js';
import type { Store } from '../storage/store.js';
import { FileView } from '../view/file-view.js';
import type { LooseFile, PackageFile } from '../view/package-file.js';

/** Where a file's new content lies now: in an open archive, or at an absolute path on disk. */
export type NewContent = { archive: PackageHandle; member: Member } | string;

/** What each changed path of a release will hold. Null stands for a file that is removed. */
export type FileChanges = ReadonlyMap<string, NewContent | null>;

const PASSED_OVER = new PackagingError('usage', 'the change does not affect it');

/**
 * Opens a release as it would be after some changes, without writing anything. Close the result's `view`.
 *
 * @param isRead chooses the files whose content the checks get. Any other is listed, and counts as not read.
 */
export async function project(
  release: OpenedPackage,
  changes: FileChanges,
  isRead: (path: string) => boolean,
  options: ReadOptions,
): Promise<OpenedPackage> {
  const { layout, view: present } = release;
  const sources = new Map<PackageFile, NewContent>();
  const loose = present.loose.filter(({ path }) => !changes.has(path));
  let position = present.store.files.reduce((last, file) => Math.max(last, file.position), 0);
  for (const [path, source] of [...changes].sort(([, a], [, b]) => positionOf(a) - positionOf(b))) {
    if (source === null) continue;
    const storedPath = layout.top + layout.level + path;
    const file = { ...describe(source), path, storedPath, position: ++position };
    sources.set(file, source);
    loose.push(file);
  }

  const store: Store = {
    ...present.store,
    files: loose,
    unfollowed: present.store.unfollowed.filter(({ path }) => !changes.has(path)),
    digests: new Digests(),
    open: (file) => {
      const source = sources.get(file);
      if (source === undefined) return present.store.open(file);
      return typeof source === 'string'
        ? new FileSource(source, file.size)
        : storeOf(source).open(looseFileOf(source.member));
    },
    close: () => Promise.resolve(),
  };
  const rules = { loose, isMounted: (file: LooseFile) => isMounted(file, layout) };
  const view = await FileView.open(store, rules, accessOf(options), options);
  return { ...release, view: Object.assign(view, { digest: sparingDigest(view, sources, isRead) }) };
}

/** Makes a `digest` that reads only the chosen files, and reuses what was learnt when an archive was first read. */
function sparingDigest(
  view: FileView,
  sources: ReadonlyMap<PackageFile, NewContent>,
  isRead: (path: string) => boolean,
): FileView['digest'] {
  const digestNow = view.digest.bind(view);
  return async <T>(digester: Digester<T>, files?: readonly PackageFile[]) => {
    const results: Digested<T> = new Map();
    const due: PackageFile[] = [];
    for (const file of (files ?? view.loose).filter(({ path, size }) => digester.wants(path, size))) {
      const source = sources.get(file);
      const known = typeof source === 'object' ? storeOf(source).digests.of(digester) : undefined;
      const position = positionOf(source ?? null);
      if (known?.has(position)) results.set(file, known.get(position) as T | PackagingError);
      else if (isRead(file.path)) due.push(file);
      else results.set(file, PASSED_OVER);
    }
    for (const [file, result] of await digestNow(digester, due)) results.set(file, result);
    return results;
  };
}

function storeOf({ archive }: { archive: PackageHandle }): Store {
  return openedOf(archive).view.store;
}

/** Keeps an archive's members in their order, because going back in one inflates it again. */
function positionOf(source: NewContent | null): number {
  return source === null || typeof source === 'string' ? 0 : looseFileOf(source.member).position;
}

function describe(source: NewContent): Pick<LooseFile, 'size' | 'mode' | 'modifiedMs'> {
  if (typeof source !== 'string') return source.member;
  const { size, mode, mtimeMs } = statSync(source);
  return { size, mode: process.platform === 'win32' ? undefined : mode, modifiedMs: mtimeMs };
}
