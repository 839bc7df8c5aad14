import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import {
  archiveFormatOf,
  isContainerFile,
  isUrl,
  liesBeside,
  Progress,
  type ArchiveFormat,
} from '@carla/kit';
import { PackagingError, warn, type TaskOptions } from '@carla/report';
import type { UrlOptions } from '../http/options.js';
import { readRange, type ByteSource } from '../io/byte-source.js';
import type { Digester } from '../io/digest.js';
import { attempt, damaged } from '../io/faults.js';
import { FileSource } from '../io/file-source.js';
import { HashedFile } from '../io/hashed-file.js';
import { refuseLfsPointer } from '../io/lfs.js';
import { TOC_MAGIC } from '../unreal/iostore/toc-header.js';
import { readFooter } from '../unreal/pak/footer.js';
import type { ArchiveFile } from './archive-file.js';
import { Digests } from './digests.js';
import { openFolder, type FolderOptions } from './folder.js';
import { Members } from './members.js';
import type { ArchiveContent, ArchiveReading, Store } from './store.js';
import type { TailPolicy } from './tails.js';

type Format = ArchiveFormat | '.pak' | '.utoc' | '.ucas';

/** What a job is going to read, which decides how an archive is opened. */
export interface ReadPlan {
  /** The digesters to run while an archive is read, so that `view.digest` need not inflate it again. */
  digesters?: readonly Digester<unknown>[];
  /** The job gives no verdict on the archive, so a zip, or one with an index, is read only where it is needed. */
  isPartial?: boolean;
  /** `store.sha256` will be asked for, so it is taken in the same pass. */
  hashesArchive?: boolean;
  /** Replaces the usual way of opening the input. */
  openStore?: typeof openStore;
}

export interface StoreOptions extends ReadPlan, Pick<FolderOptions, 'preview'> {
  tailOf?: TailPolicy;
  followLinks?: boolean;
}

/** Opens a folder, an archive, or the files of a lone container. An archive's content decides, not its name. */
export async function openStore(path: string, options: StoreOptions, task: UrlOptions): Promise<Store> {
  if (isUrl(path))
    return openArchive(await (await import('./archive-file.js')).openUrl(path, task), options, task);
  const stats = statSync(path);
  const followAll = options.followLinks === true ? (): boolean => true : undefined;
  if (stats.isDirectory()) return openFolder(path, task, { preview: options.preview, mayFollow: followAll });
  if (!stats.isFile()) throw unknownInput(`${path} is neither a file nor a folder.`);

  const name = basename(path);
  const labelled = formatByName(name);
  const source = new FileSource(path, stats.size);
  // A .ucas starts with whatever its first asset does.
  const actual =
    labelled === '.ucas' ? labelled : await formatByContent(source).finally(() => source.release());
  const format = actual ?? labelled;
  if (format === undefined) throw unknownInput(`${path} is not an archive or an Unreal container.`);
  if (format !== labelled && (!isArchive(format) || (labelled !== undefined && !isArchive(labelled)))) {
    throw unknownInput(`${path} is a ${format} file under another name.`, `Rename it to end in ${format}.`);
  }
  if (!isArchive(format)) {
    const mayFollow = followAll ?? ((link: string): boolean => liesBeside(link, path));
    return openFolder(dirname(path), task, { only: partsOf(dirname(path), name), mayFollow });
  }
  return openArchive({ path, source, modifiedMs: stats.mtimeMs, format: actual && format }, options, task);
}

/** Opens an archive, wherever it lies. The store takes it over; if there is no store, it is disposed of here. */
export async function openArchive(
  archive: ArchiveFile,
  options: StoreOptions,
  task: TaskOptions,
): Promise<Store> {
  try {
    return await storeOf(archive, options, task);
  } catch (error) {
    await archive.source.release();
    await archive.dispose?.();
    throw error;
  }
}

async function storeOf(
  { path, source, modifiedMs, dispose, format: known }: ArchiveFile,
  options: StoreOptions,
  task: TaskOptions,
): Promise<Store> {
  const name = basename(path);
  const [labelled, actual] = [formatByName(name), known ?? (await formatByContent(source))];
  const format = actual ?? labelled;
  if (format === undefined || !isArchive(format))
    throw unknownInput(`${path} is not an archive.`, 'Give a .tar.gz, .tar or .zip.');

  const file = new HashedFile(source, options.hashesArchive === true);
  const { tailOf = () => undefined, isPartial = false } = options;
  const digests = new Digests(options.digesters);
  const content = await readArchive(format, actual !== undefined, {
    file,
    name,
    digests,
    tailOf,
    isPartial,
    task,
  });
  await file.release();
  const store: Store = {
    ...content,
    digests,
    archive: { size: file.size, modifiedMs },
    sha256: () => file.sha256(new Progress(task, `Hashing ${name}`, file.size)),
    close: () => content.close().finally(() => file.release()),
    dispose,
  };
  if (labelled !== undefined && format !== labelled) {
    store.findings.push(
      warn('archive', `${name} is really a ${format} file`, `Rename it to end in ${format}.`),
    );
  }
  return store;
}

export function unknownInput(
  message: string,
  fix = 'Give a package folder, a .tar.gz, .tar or .zip of one, a Paks folder, or a .pak or .utoc.',
): PackagingError {
  return new PackagingError('unknown-input', message, { fix });
}

async function readArchive(
  format: ArchiveFormat,
  isRecognised: boolean,
  reading: ArchiveReading,
): Promise<ArchiveContent> {
  const { file, name } = reading;
  const fault = await attempt(async (): Promise<undefined> => {
    await refuseLfsPointer(file);
    if (file.size === 0) throw damaged('it is empty');
    if (!isRecognised && format === '.tar.gz') throw damaged('it is not gzip data');
  });
  if (fault !== undefined) {
    return { ...new Members(name).finish(fault), open: () => file, close: () => Promise.resolve() };
  }
  if (format === '.zip') return (await import('./zip.js')).openZip(reading);
  if (format === '.tar') return (await import('./tar/open-tar.js')).openPlainTar(reading);
  return (await import('./indexed/open-indexed.js')).openTarGz(reading);
}

function isArchive(format: Format): format is ArchiveFormat {
  return archiveFormatOf(format) !== undefined;
}

function formatByName(name: string): Format | undefined {
  return isContainerFile(name)
    ? (name.slice(name.lastIndexOf('.')).toLowerCase() as Format)
    : archiveFormatOf(name);
}

/** The format that a file's first or last bytes show. */
export async function formatByContent(source: ByteSource): Promise<Format | undefined> {
  const head = (await readRange(source, 0, Math.min(source.size, 512))).toString('latin1');
  if (head.startsWith('\x1f\x8b')) return '.tar.gz';
  if (head.startsWith('PK\x03\x04') || head.startsWith('PK\x05\x06')) return '.zip';
  if (head.startsWith(TOC_MAGIC)) return '.utoc';
  if (head.startsWith('ustar', 257) && !head.startsWith('\0')) return '.tar';
  return (await attempt(() => readFooter(source))) === undefined ? undefined : '.pak';
}

/** A `.pak` stands alone; a `.utoc` and its `.ucas` files are one container. */
function partsOf(folder: string, name: string): (other: string) => boolean {
  if (/\.pak$/i.test(name)) return (other) => other === name;
  // A name that ends like a partition's may be the container's own.
  const stem = (file: string): string | undefined => {
    const own = /^(.*)\.(?:utoc|ucas)$/is.exec(file)?.[1];
    if (own === undefined || /\.utoc$/i.test(file) || existsSync(join(folder, `${own}.utoc`))) return own;
    return own.replace(/_s\d+$/i, '');
  };
  const wanted = stem(name);
  return (other) => stem(other) === wanted;
}
