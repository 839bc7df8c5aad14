import { hashPieces } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { readPieces, sliceSource } from '../io/byte-source.js';
import { attempt } from '../io/faults.js';
import { readFooter } from '../unreal/pak/footer.js';
import type { FileView, LooseFile } from '../view/file-view.js';

/**
 * SHA-256 of the part of a container file that describes its content: all of a `.utoc`, and a `.pak` from
 * its index on. It needs no key. Null for a `.ucas`, and for a `.pak` with no footer.
 */
export async function indexHashOf(view: FileView, file: LooseFile): Promise<string | null> {
  if (/\.utoc$/i.test(file.path)) return view.sha256(file);
  if (!/\.pak$/i.test(file.path)) return null;
  const source = view.store.open(file);
  try {
    const footer = await attempt(() => readFooter(source));
    if (footer === undefined || footer instanceof PackagingError) return null;
    const start = Math.min(footer.index.offset, file.size);
    return await hashPieces('sha256', readPieces(sliceSource(source, start, file.size - start)));
  } finally {
    await source.release();
  }
}
