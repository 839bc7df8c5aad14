import type { FileHandle } from 'node:fs/promises';
import { encodeIndex } from '../gzip/archive-index.js';
import { writeGzip } from '../gzip/write-gzip.js';
import type { Member } from '../members/members.js';
import type { WriteOptions } from '../write-options.js';
import { TarWriter } from './tar-writer.js';

/** Writes members as a `.tar.gz` with its index, and returns the size of the tar. */
export async function writeTarGz(
  members: readonly Member[],
  file: FileHandle,
  { threads, onRead }: WriteOptions,
): Promise<number> {
  const tar = new TarWriter(members);
  const read = (buffer: Buffer): number => {
    const length = tar.fill(buffer);
    onRead(tar.contentRead);
    return length;
  };
  const spans = await writeGzip(read, file, threads).finally(() => tar.close());
  await file.writeFile(encodeIndex(members, tar.headerSizes, spans));
  return tar.position;
}
