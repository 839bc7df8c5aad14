import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { PackagingError, warn, type TaskOptions } from '@carla/report';
import { readRange } from '../io/byte-source.js';
import { attempt, damaged } from '../io/faults.js';
import { FileSource } from '../io/file-source.js';
import { TOC_MAGIC } from '../unreal/iostore/toc-header.js';
import { readFooter } from '../unreal/pak/footer.js';
import type { Digests } from './digests.js';
import { openFolder, type FolderOptions } from './folder.js';
import { Members } from './members.js';
import type { Store, TailPolicy } from './store.js';

type Format = '.tar.gz' | '.tar' | '.zip' | '.pak' | '.utoc' | '.ucas';

export interface StoreOptions extends Pick<FolderOptions, 'preview'> {
  tailOf: TailPolicy;
  digests: Digests;
}

/** Opens a folder, an archive, or the files of a lone container. An archive's content decides, not its name. */
export async function openStore(path: string, options: StoreOptions, task: TaskOptions): Promise<Store> {
  const stats = await stat(path);
  if (stats.isDirectory()) return openFolder(path, task, { preview: options.preview });
  if (!stats.isFile()) throw unknownInput(`${path} is neither a file nor a folder.`);

  const name = basename(path);
  const labelled = formatByName(name);
  // A .ucas starts with whatever its first asset does.
  const actual = labelled === '.ucas' ? labelled : await formatByContent(path, stats.size);
  const format = actual ?? labelled;
  if (format === undefined) throw unknownInput(`${path} is not an archive or an Unreal container.`);
  if (format !== labelled && (!isArchive(format) || (labelled !== undefined && !isArchive(labelled)))) {
    throw unknownInput(`${path} is a ${format} file under another name.`, `Rename it to end in ${format}.`);
  }
  if (!isArchive(format)) return openFolder(dirname(path), task, { only: partsOf(dirname(path), name) });
  if (stats.size === 0 || (actual === undefined && format === '.tar.gz')) {
    const fault = damaged(stats.size === 0 ? 'it is empty' : 'it is not gzip data');
    return {
      ...new Members(name).finish(fault),
      digests: options.digests,
      open: () => new FileSource(path, 0),
      close: () => Promise.resolve(),
    };
  }

  const store =
    format === '.zip'
      ? await (await import('./zip.js')).openZip(path, stats.size, options.tailOf, options.digests, task)
      : await (
          await import('./tar.js')
        ).openTar(path, stats.size, format === '.tar.gz', options.tailOf, options.digests, task);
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

function isArchive(format: Format): boolean {
  return format === '.tar.gz' || format === '.tar' || format === '.zip';
}

function formatByName(name: string): Format | undefined {
  const extension = /\.(?:tar\.gz|tgz|tar|zip|pak|utoc|ucas)$/i.exec(name)?.[0].toLowerCase();
  return extension === '.tgz' ? '.tar.gz' : (extension as Format | undefined);
}

async function formatByContent(path: string, size: number): Promise<Format | undefined> {
  const source = new FileSource(path, size);
  try {
    const head = (await readRange(source, 0, Math.min(size, 512))).toString('latin1');
    if (head.startsWith('\x1f\x8b')) return '.tar.gz';
    if (head.startsWith('PK\x03\x04') || head.startsWith('PK\x05\x06')) return '.zip';
    if (head.startsWith(TOC_MAGIC)) return '.utoc';
    if (head.startsWith('ustar', 257) && !head.startsWith('\0')) return '.tar';
    return (await attempt(() => readFooter(source))) === undefined ? undefined : '.pak';
  } finally {
    await source.release();
  }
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
