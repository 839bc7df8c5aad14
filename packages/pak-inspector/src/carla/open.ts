import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isUrl, shownAs } from '@carla/kit';
import { LEVELS } from './side-files.js';
import type { PackagingError } from '@carla/report';
import { ALL_ENGINE_LINES, ENGINE_LINES, PACK_MANIFEST } from '@carla/rules';
import type { UrlOptions } from '../http/options.js';
import { nameOf } from '../io/paths.js';
import { openStore, unknownInput, type ReadPlan } from '../storage/open-store.js';
import type { Store } from '../storage/store.js';
import type { TailPolicy } from '../storage/tails.js';
import { parseKey } from '../unreal/aes.js';
import type { Decoder } from '../unreal/codecs.js';
import type { Access } from '../unreal/container.js';
import { FileView, type LooseFile } from '../view/file-view.js';
import { findLayout, isInUse, relativeToPackage, type Layout } from './layout.js';
import { FOLLOW_FIX, judgeLinks, nameOfLink } from './links.js';

/** Options of everything that reads a package. */
export interface ReadOptions extends UrlOptions {
  /** The AES-256 key of encrypted containers, in hex or base64. */
  aesKey?: string;
  /** Decodes Oodle, or any method other than Zlib and Gzip. Indexes are read without one. */
  decoder?: Decoder;
  /** Also reads through a folder's symbolic links that leave the package. Reports may then quote what lies there. */
  followLinks?: boolean;
}

export type { ReadPlan };

/** A package, folder of containers or lone container, opened. Close its `view`. */
export interface OpenedPackage {
  /** As given, but a URL is without its secrets. */
  path: string;
  /** What the package may be called, the most telling first: its top folder, the input, the folder above. */
  names: string[];
  layout: Layout;
  view: FileView;
  isLoneContainer: boolean;
}

const METADATA = [
  'VERSION',
  'BaseRelease',
  PACK_MANIFEST,
  ...ALL_ENGINE_LINES.map(({ launchers }) => launchers.Linux),
];

/** Opens anything that `inspect` takes. An archive is opened even when it holds no package. */
export async function open(input: string, options: ReadOptions & ReadPlan): Promise<OpenedPackage> {
  const path = shownAs(input);
  const access = accessOf(options);
  const preview = (partial: Store): void => {
    if (findLayout(partial).kind === undefined) throw notAPackage(path, partial);
  };
  const store = await (options.openStore ?? openStore)(input, { ...options, tailOf, preview }, options);
  const layout = findLayout(store);
  if (layout.kind === undefined && store.kind === 'folder') throw notAPackage(path, store);
  judgeLinks(store, layout);

  const loose = relativeToPackage(store.files, layout);
  const view = await FileView.open(
    store,
    { loose, isMounted: (file) => isMounted(file, layout) },
    access,
    options,
  );
  const isLoneContainer = store.kind === 'folder' && !statSync(path).isDirectory();
  const absolute = resolve(path);
  const isLevel = LEVELS.includes(basename(absolute));
  const names = [
    ...layout.top.split('/').slice(0, -1),
    basename(absolute),
    ...(isLevel ? [basename(dirname(absolute))] : []),
  ];
  options.logger?.debug({ path, ...layout, files: view.files.length }, 'opened package');
  return { path, names, layout, view, isLoneContainer };
}

/** The key and the decoder with which containers are read. */
export function accessOf({ aesKey, decoder }: ReadOptions): Access {
  return { key: aesKey === undefined ? undefined : parseKey(aesKey), decoder };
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
  if (isUrl(path)) return path;
  const absolute = resolve(path);
  const { levels, project } = ENGINE_LINES.ue5;
  const isLevel = Object.values(levels).includes(basename(absolute)) && existsSync(join(absolute, project));
  const holdsExtras = (folder: string): boolean =>
    ['VERSION', 'PythonAPI'].some((name) => existsSync(join(folder, name)));
  return isLevel && !holdsExtras(absolute) && holdsExtras(dirname(absolute)) ? dirname(absolute) : path;
}

export function notAPackage(path: string, store?: Store): PackagingError {
  const [link] = store?.unfollowed ?? [];
  const fix = link && `${nameOfLink(link)} is a link that leaves it. ${FOLLOW_FIX}`;
  return unknownInput(`${shownAs(path)} holds no CARLA package and no Unreal container.`, fix);
}

/** In a package, only `Paks` folders are mounted: Chromium's resource files end in `.pak` too. */
export function isMounted(file: LooseFile, layout: Layout): boolean {
  const isPackage = layout.kind !== 'container' && layout.kind !== undefined;
  return isInUse(file, layout) && (!isPackage || /(?:^|\/)Paks\//i.test(file.path));
}

/** What is read of an archive after its list of files is known, and must not take a second pass. */
function tailOf(path: string): ReturnType<TailPolicy> {
  if (/\.(?:pak|ucas|whl|egg)$/i.test(path)) return 'end';
  return /\.(?:utoc|Package\.json)$/i.test(path) || METADATA.includes(nameOf(path)) ? 'whole' : undefined;
}
