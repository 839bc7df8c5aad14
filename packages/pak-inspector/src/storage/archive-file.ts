import { randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { probeDisk } from '@carla/host';
import type { ArchiveFormat } from '@carla/kit';
import { PackagingError } from '@carla/report';
import prettyBytes from 'pretty-bytes';
import type { UrlOptions } from '../http/options.js';
import type { ByteSource } from '../io/byte-source.js';

/** The bytes of an archive, on disk or on a server. */
export interface ArchiveFile {
  /** Its path, or its URL without secrets. */
  path: string;
  source: ByteSource;
  /** What its content shows, if that has been looked at. */
  format?: ArchiveFormat;
  /** NaN when a server does not say. */
  modifiedMs: number;
  /** Frees what `source.release` keeps for later reads, such as a download. */
  dispose?: () => Promise<void>;
}

/** Opens a URL. From a server without ranges it is downloaded to a temporary file, as readers need to go back. */
export async function openUrl(url: string, options: UrlOptions): Promise<ArchiveFile> {
  const remote = await (await import('../http/remote-file.js')).RemoteFile.open(url, options);
  const known = { path: remote.resource.shown, modifiedMs: remote.facts.modifiedMs };
  if (remote.hasRanges) return { ...known, source: remote, dispose: () => remote.release() };
  try {
    assertRoom(tmpdir(), remote.size, 'Free some space, or name another temporary folder in TMPDIR.');
    const temporary = join(tmpdir(), `carla-package-${randomUUID()}`);
    const file = await open(temporary, 'ax+', 0o600);
    // A file without a name is gone when this process ends, however it ends.
    await rm(temporary);
    const download = await (await import('../http/download.js')).Download.start(remote, file, options);
    return { ...known, source: download, dispose: () => download.close() };
  } finally {
    await remote.release();
  }
}

/** @throws {PackagingError} `io`, when a folder's disk has less room than is needed */
export function assertRoom(folder: string, needed: number, fix: string): void {
  const { freeBytes } = probeDisk(folder);
  if (freeBytes >= needed) return;
  const message = `${folder} has ${prettyBytes(freeBytes)} free, and at least ${prettyBytes(needed)} is needed.`;
  throw new PackagingError('io', message, { fix });
}
