import { briefList, counted, Progress } from '@carla/kit';
import { PackagingError, withTypedErrors, type ListReport, type VerdictOptions } from '@carla/report';
import { withPackage, type ReadOptions, type ReadPlan } from '../carla/open.js';
import { sha256Digester } from '../io/digest.js';
import { attempt } from '../io/faults.js';
import type { PackageFile } from '../view/package-file.js';
import { inReadOrder, totalSize } from '../view/read-order.js';
import { createSafeReport, listingFindings, ReadFailures } from './report.js';
import { byPath, compileGlob, noMatchNotes, matchingFiles, toEntry, type GlobOptions } from './select.js';

/** Options of {@link list}. */
export interface ListOptions extends ReadOptions, VerdictOptions, GlobOptions {
  /** Hashes each file's decoded content. A file that cannot be decoded has no hash, and fails the report. */
  sha256?: boolean;
}

/** Lists the files of a package, archive or container, those inside containers included, by path. */
export function list(path: string, options: ListOptions = {}): Promise<ListReport> {
  return withTypedErrors(options.signal, async () =>
    withPackage(path, { ...options, ...(await planFor(options)) }, async (opened) => {
      const { view } = opened;
      const files = await matchingFiles(opened, options.glob);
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

      const entries = files
        .map((file) => (hashes.has(file) ? { ...toEntry(file), sha256: hashes.get(file) } : toEntry(file)))
        .sort(byPath);
      const deleted = view.deleted.toSorted();
      const notes = [
        ...view.store.notes,
        ...(deleted.length > 0
          ? [`Deleted records hide ${counted(deleted.length, 'file')}: ${briefList(deleted)}.`]
          : []),
        ...(view.isComplete ? noMatchNotes(files, options.glob) : []),
      ];
      const findings = [...listingFindings(view), ...failures.findings('hashed')];
      return { ...createSafeReport(findings, options, notes), entries, deleted };
    }),
  );
}

/**
 * Hashes an archive's members while it is opened. Hashing a container and then the files in it would otherwise take two
 * more passes.
 */
async function planFor({ sha256, glob }: ListOptions): Promise<ReadPlan> {
  if (sha256 !== true) return { isPartial: true };
  const matches = await compileGlob(glob);
  // How many folders lie above the package is not known yet.
  const mayMatch = (path: string): boolean =>
    matches(path) || (path.includes('/') && mayMatch(path.slice(path.indexOf('/') + 1)));
  return { isPartial: Boolean(glob), digesters: [sha256Digester(mayMatch)] };
}
