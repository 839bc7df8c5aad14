import { PackagingError, withTypedErrors, type ListReport, type VerdictOptions } from '@carla/report';
import { briefList, counted } from '@carla/report/internal';
import { withPackage, type ReadOptions } from '../carla/open.js';
import { attempt } from '../io/faults.js';
import { Progress } from '../io/progress.js';
import type { PackageFile } from '../view/file-view.js';
import { inReadOrder, totalSize } from '../view/read-order.js';
import { createSafeReport, listingFindings, ReadFailures } from './report.js';
import { selectFiles, toEntry, type GlobOptions } from './select.js';

/** Options of {@link list}. */
export interface ListOptions extends ReadOptions, VerdictOptions, GlobOptions {
  /** Hashes each file's decoded content. A file that cannot be decoded has no hash, and fails the report. */
  sha256?: boolean;
}

/** Lists the files of a package, archive or container, those inside containers included, by path. */
export function list(path: string, options: ListOptions = {}): Promise<ListReport> {
  return withTypedErrors(options.signal, () =>
    withPackage(path, options, async (opened) => {
      const { view } = opened;
      const files = await selectFiles(opened, options.glob);
      const hashes = new Map<PackageFile, string>();
      const failures = new ReadFailures();
      if (options.sha256 === true && !view.store.isBroken) {
        const progress = new Progress(options, 'Hashing', totalSize(files));
        for (const twins of inReadOrder(files)) {
          const hash = await attempt(() => view.sha256(twins[0], progress));
          if (hash instanceof PackagingError) failures.add(hash, twins.length);
          else for (const file of twins) hashes.set(file, hash);
        }
        progress.finish();
      }

      const entries = files.map((file) =>
        hashes.has(file) ? { ...toEntry(file), sha256: hashes.get(file) } : toEntry(file),
      );
      const deleted = view.deleted.toSorted();
      const notes = [
        ...(deleted.length > 0
          ? [`Deleted records hide ${counted(deleted.length, 'file')}: ${briefList(deleted)}.`]
          : []),
        ...(files.length === 0 && options.glob !== undefined ? [`No file matches ${options.glob}.`] : []),
      ];
      const findings = [...listingFindings(view), ...failures.findings('hashed')];
      return { ...createSafeReport(findings, options, notes), entries, deleted };
    }),
  );
}
