import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { basename, posix, relative } from 'node:path';
import { withSlashes } from '@carla/host';
import type { TaskOptions } from '@carla/report';
import { filesAt, totalSize } from './paths.js';

/** SHA-256 by path below an artifact. An archive has one entry, under the empty path. */
export type Checksums = ReadonlyMap<string, string>;

/** Hashes an archive, or each file of a folder. */
export async function computeChecksums(
  path: string,
  { signal, onProgress }: TaskOptions,
): Promise<Checksums> {
  const checksums = new Map<string, string>();
  const files = filesAt(path);
  const total = totalSize(files);
  let done = 0;
  for (const file of files) {
    const hash = createHash('sha256');
    for await (const chunk of createReadStream(file, {
      highWaterMark: 1024 * 1024,
      signal,
    }) as AsyncIterable<Buffer>) {
      hash.update(chunk);
      done += chunk.length;
      onProgress?.({ type: 'progress', label: 'checksum', done, total, unit: 'bytes' });
    }
    checksums.set(withSlashes(relative(path, file)), hash.digest('hex'));
  }
  return checksums;
}

/** The text that `sha256sum -c` checks from the folder that holds the artifact. */
export function formatChecksums(path: string, checksums: Checksums): string {
  const lines = [...checksums].map(([file, hash]) => {
    const name = posix.join(basename(path), file);
    const escaped = name.replaceAll('\\', '\\\\').replaceAll('\n', '\\n');
    return `${escaped === name ? '' : '\\'}${hash}  ${escaped}\n`;
  });
  return lines.join('');
}
