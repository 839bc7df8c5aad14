import { rmSync, statSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isUrl, Progress, readText } from '@carla/kit';
import { PackagingError, type TaskOptions } from '@carla/report';
import prettyBytes from 'pretty-bytes';
import type { UrlOptions } from '../http/options.js';
import type { RemoteFile } from '../http/remote-file.js';
import type { ByteSource } from '../io/byte-source.js';
import { attempt } from '../io/faults.js';
import { FileSource } from '../io/file-source.js';
import { assertRoom, type ArchiveFile } from '../storage/archive-file.js';
import { readArchiveIndex } from '../storage/indexed/archive-index.js';
import { formatByContent } from '../storage/open-store.js';
import { DOWNLOAD } from './work-folder.js';

const FREE_SPACE = 'Free some space, or install on another disk.';

/** Opens the archive to install, once it is known to fit. A URL starts to download into the work folder. */
export async function fetchArchive(source: string, work: string, options: UrlOptions): Promise<ArchiveFile> {
  if (!isUrl(source)) {
    const { size, mtimeMs } = statSync(source);
    const file = new FileSource(source, size);
    assertRoom(
      dirname(work),
      await leastUnpackedSize(file, options).finally(() => file.release()),
      FREE_SPACE,
    );
    return { path: source, source: file, modifiedMs: mtimeMs };
  }
  const remote = await (await import('../http/remote-file.js')).RemoteFile.open(source, options);
  try {
    const kept = resumeDownload(remote, work, options);
    const unpacked = remote.hasRanges ? await leastUnpackedSize(remote, options) : remote.size;
    assertRoom(dirname(work), remote.size - kept + unpacked, FREE_SPACE);
    const file = await open(join(work, DOWNLOAD.bytes), 'a+');
    const download = await (await import('../http/download.js')).Download.start(remote, file, options);
    const { resource, facts } = remote;
    return {
      path: resource.shown,
      source: download,
      modifiedMs: facts.modifiedMs,
      dispose: () => download.close(),
    };
  } catch (error) {
    await remote.release();
    throw error;
  }
}

/** Whether a work folder holds bytes from which a later run can go on. */
export function hasResumableDownload(work: string): boolean {
  return Object.values(DOWNLOAD).every((name) => sizeOf(join(work, name)) > 0);
}

/** Keeps an earlier run's bytes only if the server still has the same file. Returns how many were kept. */
function resumeDownload(
  { resource, facts, size, hasRanges }: RemoteFile,
  work: string,
  task: TaskOptions,
): number {
  const [bytesFile, recordFile] = [join(work, DOWNLOAD.bytes), join(work, DOWNLOAD.record)];
  const canResume = hasRanges && facts.version !== undefined;
  const record = JSON.stringify({ downloadVersion: 1, url: resource.shown, size, version: facts.version });
  if (!canResume || readText(recordFile) !== record) {
    for (const file of [bytesFile, recordFile]) rmSync(file, { force: true });
    if (canResume) writeFileSync(recordFile, record);
  }
  const kept = sizeOf(bytesFile);
  const message = `Resuming the download after ${prettyBytes(kept)} of ${prettyBytes(size)}.`;
  if (kept > 0) task.onProgress?.({ type: 'message', level: 'info', message });
  return kept;
}

/** A zip and an indexed archive say what they hold. Any other archive holds at least about its own size. */
async function leastUnpackedSize(file: ByteSource, task: TaskOptions): Promise<number> {
  const size = await attempt(async () => {
    if ((await formatByContent(file)) !== '.zip') return (await readArchiveIndex(file))?.tarSize;
    const { readZipDirectory } = await import('../storage/zip-directory.js');
    return (await readZipDirectory(file, new Progress(task))).reduce((sum, entry) => sum + entry.size, 0);
  });
  // Damage is reported when the archive is read.
  return size === undefined || size instanceof PackagingError ? file.size : size;
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}
