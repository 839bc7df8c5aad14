import { posix } from 'node:path';
import { isMapFile } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { PACKS_FOLDER, type Layout } from '@carla/rules';
import { isInUse } from './layout.js';
import { open, withPackage as withOpened, type OpenedPackage, type ReadOptions } from './open.js';
import { ADD_ON_DIGESTERS } from './read-plan.js';
import { sha256Digester } from '../io/digest.js';
import { isPacked, type LooseFile } from '../view/package-file.js';
import { inReadOrder } from '../view/read-order.js';

/** A file of a folder or an archive. A container counts as one file. */
export interface Member {
  /** Relative to the package. */
  readonly path: string;
  /** Relative to the folder or archive that was opened. */
  readonly storedPath: string;
  readonly size: number;
  /** Undefined where permissions are not kept, as in a zip made on Windows. */
  readonly mode: number | undefined;
  readonly modifiedMs: number;
}

/** An open package, as an installer sees it. Its methods take only its own members. */
export interface PackageHandle {
  /** The path of the package, as the caller gave it. */
  readonly path: string;
  /** Its top folder, or else the name of the folder or archive. */
  readonly name: string;
  readonly kind: Layout['kind'];
  /** Whether the list of files is incomplete, or their content cannot be trusted. */
  readonly isBroken: boolean;
  /** The files that belong to the package, without what macOS or an installer leaves beside them. */
  members(): Member[];
  /** Every file that the folder or archive holds, whether or not it belongs to the package. */
  allFiles(): readonly Member[];
  /** The folders that it names, relative to the package. */
  folders(): string[];
  /** Members that are pipes or devices or are not named in UTF-8, and links that lead to nothing in the archive. */
  unusable(): { special: string[]; brokenLinks: string[] };
  /**
   * The names of the package's own levels, including those in containers. Levels of installed content packs are left
   * out.
   */
  ownMaps(): string[];
  /** The members in the order that reads an archive in one pass. Those in one group share their bytes. */
  inReadOrder(members: readonly Member[]): Member[][];
  read(member: Member): AsyncIterable<Buffer>;
  /** Reads a small file into memory. */
  bytes(member: Member): Promise<Buffer>;
  /** The SHA-256 of each member, in hex and in the order of `members`. */
  sha256s(members: readonly Member[]): Promise<string[]>;
  close(): Promise<void>;
}

const EVERY_HASH = sha256Digester(() => true);
const OPENED = new WeakMap<PackageHandle, OpenedPackage>();

/**
 * Opens an archive that is to be installed. The same pass hashes every member and reads what `inspectAddOn` will need.
 */
export async function openAddOn(path: string, options: ReadOptions = {}): Promise<PackageHandle> {
  return handleOf(await open(path, { ...options, digesters: [EVERY_HASH, ...ADD_ON_DIGESTERS] }));
}

/** Opens a folder or an archive for the length of a job. */
export function withPackage<T>(
  path: string,
  options: ReadOptions,
  job: (handle: PackageHandle) => Promise<T>,
): Promise<T> {
  return withOpened(path, options, (opened) => job(handleOf(opened)));
}

/** The package behind a handle, for the checks. */
export function openedOf(handle: PackageHandle): OpenedPackage {
  const opened = OPENED.get(handle);
  if (opened !== undefined) return opened;
  throw new PackagingError('usage', `${handle.path} was not opened by this library.`, {
    fix: 'Pass the handle that openAddOn or withPackage gave.',
  });
}

/** Every member that a handle gives out is one of its view's loose files. */
export function looseFileOf(member: Member): LooseFile {
  return member as LooseFile;
}

function handleOf(opened: OpenedPackage): PackageHandle {
  const { path, names, layout, view } = opened;
  const inside = layout.top + layout.level;
  const handle: PackageHandle = {
    path,
    name: names[0] ?? '',
    kind: layout.kind,
    isBroken: view.store.isBroken,
    members: () => view.loose.filter((file) => isInUse(file, layout)),
    allFiles: () => view.store.files,
    folders: () =>
      view.store.folders.flatMap((folder) => (folder.startsWith(inside) ? folder.slice(inside.length) : [])),
    unusable: () => ({ special: view.store.special, brokenLinks: brokenLinksOf(opened) }),
    ownMaps: () =>
      view.files
        .filter(
          (file) =>
            isMapFile(file.path) && !(isPacked(file) ? file.mount : file).path.startsWith(PACKS_FOLDER),
        )
        .map((file) => posix.parse(file.path).name),
    inReadOrder: (members) => inReadOrder(members.map(looseFileOf)) as LooseFile[][],
    read: (member) => view.read(looseFileOf(member)),
    bytes: (member) => view.bytes(looseFileOf(member)),
    async sha256s(members) {
      const files = members.map(looseFileOf);
      const hashes = await view.digest(EVERY_HASH, files);
      return files.map((file) => {
        const hash = hashes.get(file) ?? '';
        if (hash instanceof PackagingError) throw hash;
        return hash;
      });
    },
    close: () => view.close(),
  };
  OPENED.set(handle, opened);
  return handle;
}

/** The store lists what a link leads to under the link's own name, so a link with no such file is broken. */
function brokenLinksOf({ view: { store } }: OpenedPackage): string[] {
  if (store.links.size === 0) return [];
  // In sorted order, the files at or below a link come directly after it.
  const files = store.files.map(({ storedPath }) => `${storedPath}/`).sort();
  const links = Array.from(store.links.keys(), (link) => `${link}/`).sort();
  let next = 0;
  return links.flatMap((link) => {
    while ((files[next] ?? link) < link) next++;
    return files[next]?.startsWith(link) ? [] : link.slice(0, -1);
  });
}
