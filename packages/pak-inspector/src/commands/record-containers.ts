import { resolve } from 'node:path';
import { Progress } from '@carla/kit';
import {
  PackagingError,
  withTypedErrors,
  type InspectReport,
  type RecordedContainer,
  type TaskOptions,
} from '@carla/report';
import { indexHashOf } from '../carla/fingerprint.js';
import { withPackage, type OpenedPackage } from '../carla/open.js';
import { byPosition, type StoredFile } from '../storage/store.js';
import { CONTAINER_SHA256 } from '../view/mount.js';
import { totalSize } from '../view/read-order.js';
import { inspectThen, type InspectOptions } from './inspect.js';
import { byPath } from './select.js';

/** Options of {@link recordContainers}. */
export interface RecordOptions extends TaskOptions {
  /** Hashes that the caller has of files in a folder, by absolute path. Those files are not hashed again. */
  knownSha256?: ReadonlyMap<string, string>;
}

/** Hashes the container files of a package folder or archive, for a receipt that `inspect` can use later. */
export function recordContainers(path: string, options: RecordOptions = {}): Promise<RecordedContainer[]> {
  return withTypedErrors(options.signal, () =>
    withPackage(path, { ...options, digesters: [CONTAINER_SHA256] }, (opened) => {
      const { store } = opened.view;
      const fault = store.findings.find(({ status }) => status === 'fail');
      if (store.isBroken && fault !== undefined) throw new PackagingError('damaged', fault.message, fault);
      return recordOpened(opened, options);
    }),
  );
}

/**
 * Runs `inspect`, and gathers what a receipt records in the same pass.
 *
 * @returns `sha256` is that of an archive's own file; a damaged archive has no containers
 */
export function inspectAndRecord(
  path: string,
  options: InspectOptions & RecordOptions = {},
): Promise<{ report: InspectReport; sha256: string | undefined; containers: RecordedContainer[] }> {
  const plan = { digesters: [CONTAINER_SHA256], hashesArchive: true };
  return inspectThen(path, { ...options, ...plan }, async (report, opened) => ({
    report,
    sha256: await opened.view.store.sha256?.(),
    containers: opened.view.store.isBroken ? [] : await recordOpened(opened, options),
  }));
}

async function recordOpened(
  { path, view }: OpenedPackage,
  options: RecordOptions,
): Promise<RecordedContainer[]> {
  const known = (file: StoredFile): string | undefined =>
    options.knownSha256?.get(resolve(path, file.storedPath));
  const files = view.containerFiles.toSorted(byPosition);
  const progress = new Progress(
    options,
    'Hashing containers',
    totalSize(files.filter((file) => known(file) === undefined)),
  );
  const records: RecordedContainer[] = [];
  for (const file of files) {
    const sha256 = known(file) ?? (await view.sha256(file, progress));
    records.push({ path: file.path, size: file.size, sha256, indexHash: await indexHashOf(view, file) });
  }
  progress.finish();
  return records.sort(byPath);
}
