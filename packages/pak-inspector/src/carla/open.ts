import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { PackagingError, TaskOptions } from '@carla/report';
import type { Digester } from '../io/digest.js';
import { KiB, MiB } from '../io/limits.js';
import { nameOf } from '../io/paths.js';
import { Digests } from '../storage/digests.js';
import { openStore, unknownInput } from '../storage/open-store.js';
import type { Store, TailPolicy } from '../storage/store.js';
import { parseKey } from '../unreal/aes.js';
import type { Decoder } from '../unreal/codecs.js';
import { FileView, type LooseFile } from '../view/file-view.js';
import { findLayout, isInUse, relativeToPackage, type Layout } from './layout.js';

/** Options of everything that reads a package. */
export interface ReadOptions extends TaskOptions {
  /** The AES-256 key of encrypted containers, in hex or base64. */
  aesKey?: string;
  /** Decodes Oodle, or any method other than Zlib and Gzip. Indexes are read without one. */
  decoder?: Decoder;
}

/** What a job is going to read, which decides how an archive is opened. */
export interface ReadPlan {
  /** They see an archive's members as it streams past, so that `view.digest` need not inflate it again. */
  digesters?: readonly Digester<unknown>[];
  /** The job gives no verdict on the archive, so one with an index is read only where it is needed. */
  isPartial?: boolean;
}

/** A package, folder of containers or lone container, opened. Close its `view`. */
export interface OpenedPackage {
  /** As given. */
  path: string;
  /** What the package may be called, the most telling first: its top folder, the input, the folder above. */
  names: string[];
  layout: Layout;
  view: FileView;
  isLoneContainer: boolean;
}

const TAIL_BUDGET = 96 * MiB;
const METADATA =
  /(?:^|\/)(?:VERSION|BaseRelease|carla-pack\.json|Carla(?:UE4|Unreal)\.sh)$|\.Package\.json$/i;

/** Opens anything that `inspect` takes. An archive is opened even when it holds no package. */
export async function open(path: string, options: ReadOptions & ReadPlan): Promise<OpenedPackage> {
  const access = {
    key: options.aesKey === undefined ? undefined : parseKey(options.aesKey),
    decoder: options.decoder,
  };
  const preview = (partial: Store): void => {
    if (findLayout(partial).kind === undefined) throw notAPackage(path);
  };
  const digests = new Digests(options.digesters);
  const store = await openStore(path, { tailOf: keepWhatChecksRead(), digests, preview }, options);
  const layout = findLayout(store);
  if (layout.kind === undefined && store.kind === 'folder') throw notAPackage(path);

  const loose = relativeToPackage(store.files, layout);
  const view = await FileView.open(
    store,
    { loose, isMounted: (file) => isMounted(file, layout) },
    access,
    options,
  );
  const isLoneContainer = store.kind === 'folder' && !(await stat(path)).isDirectory();
  const absolute = resolve(path);
  const isLevel = /^(?:Linux|Windows)(?:NoEditor)?$/.test(basename(absolute));
  const names = [
    ...layout.top.split('/').slice(0, -1),
    basename(absolute),
    ...(isLevel ? [basename(dirname(absolute))] : []),
  ];
  options.logger?.debug({ path, ...layout, files: view.files.length }, 'opened package');
  return { path, names, layout, view, isLoneContainer };
}

/** Opens a package for the length of a job. */
export async function withPackage<T>(
  path: string,
  options: ReadOptions & ReadPlan,
  job: (opened: OpenedPackage) => Promise<T>,
): Promise<T> {
  const opened = await open(path, options);
  try {
    return await job(opened);
  } finally {
    await opened.view.close();
  }
}

/** The `Linux/` or `Windows/` level of a UE5 package stands for the package, whose version and wheel lie above it. */
export function packageAround(path: string): string {
  const absolute = resolve(path);
  const isLevel = /^(?:Linux|Windows)$/.test(basename(absolute)) && existsSync(join(absolute, 'CarlaUnreal'));
  const holdsExtras = (folder: string): boolean =>
    ['VERSION', 'PythonAPI'].some((name) => existsSync(join(folder, name)));
  return isLevel && !holdsExtras(absolute) && holdsExtras(dirname(absolute)) ? dirname(absolute) : path;
}

export function notAPackage(path: string): PackagingError {
  return unknownInput(`${path} holds no CARLA package and no Unreal container.`);
}

/** In a package, only `Paks` folders are mounted: Chromium's resource files end in `.pak` too. */
function isMounted(file: LooseFile, layout: Layout): boolean {
  const isPackage = layout.kind !== 'container' && layout.kind !== undefined;
  return isInUse(file, layout) && (!isPackage || /(?:^|\/)Paks\//i.test(file.path));
}

/** Each file gets a share of what is left, so the total is bounded whatever the number and order of members. */
function keepWhatChecksRead(): TailPolicy {
  let left = TAIL_BUDGET;
  return (path, size) => {
    const kept = Math.min(size, wantedTail(nameOf(path), left));
    left -= kept;
    return kept;
  };
}

function wantedTail(name: string, left: number): number {
  if (/\.utoc$/i.test(name)) return Math.floor(left / 2);
  if (/\.(?:pak|ucas)$/i.test(name)) return Math.min(16 * MiB, Math.floor(left / 6));
  if (/\.whl$/i.test(name)) return Math.min(2 * MiB, Math.floor(left / 6));
  return METADATA.test(name) ? Math.min(2 * MiB + KiB, left) : 0;
}
