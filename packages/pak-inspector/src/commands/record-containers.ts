import { PackagingError, withTypedErrors, type RecordedContainer, type TaskOptions } from '@carla/report';
import { indexHashOf } from '../carla/fingerprint.js';
import { withPackage } from '../carla/open.js';
import { Progress } from '../io/progress.js';
import { byPosition } from '../storage/store.js';
import { totalSize } from '../view/read-order.js';
import { byPath } from './select.js';

/** Hashes the container files of a package folder or archive, for a receipt that `inspect` can use later. */
export function recordContainers(path: string, options: TaskOptions = {}): Promise<RecordedContainer[]> {
  return withTypedErrors(options.signal, () =>
    withPackage(path, options, async ({ view }) => {
      const fault = view.store.findings.find(({ status }) => status === 'fail');
      if (view.store.isBroken && fault !== undefined)
        throw new PackagingError('damaged', fault.message, fault);

      const files = view.containerFiles.toSorted(byPosition);
      const progress = new Progress(options, 'Hashing containers', totalSize(files));
      const records: RecordedContainer[] = [];
      for (const file of files) {
        const sha256 = await view.sha256(file, progress);
        records.push({ path: file.path, size: file.size, sha256, indexHash: await indexHashOf(view, file) });
      }
      progress.finish();
      return records.sort(byPath);
    }),
  );
}
