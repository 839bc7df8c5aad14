import {
  fail,
  PackagingError,
  withTypedErrors,
  type ExtractReport,
  type VerdictOptions,
} from '@carla/report';
import { briefList, counted } from '@carla/report/internal';
import { withPackage, type ReadOptions } from '../carla/open.js';
import { attempt } from '../io/faults.js';
import { Progress } from '../io/progress.js';
import { OutputFolder } from '../storage/output-folder.js';
import { safePath } from '../storage/safe-path.js';
import { isPacked, type PackageFile } from '../view/file-view.js';
import { inReadOrder, totalSize } from '../view/read-order.js';
import { createSafeReport, listingFindings, ReadFailures } from './report.js';
import { byPath, selectFiles, toEntry, type GlobOptions } from './select.js';

/** Options of {@link extract}. */
export interface ExtractOptions extends ReadOptions, VerdictOptions, GlobOptions {
  /** The folder to write into. It is made if need be. */
  out: string;
  /** Replaces files that exist. Without it, one such file stops the job before anything is written. */
  force?: boolean;
}

/**
 * Writes the decoded files of a package, archive or container under `out`, and never outside it.
 * A file appears only once it is whole and its hash, where it has one, has matched.
 */
export function extract(path: string, options: ExtractOptions): Promise<ExtractReport> {
  return withTypedErrors(options.signal, () =>
    withPackage(path, options, async (opened) => {
      const { view } = opened;
      const selected = view.store.isBroken ? [] : await selectFiles(opened, options.glob);
      const isSafe = (file: PackageFile): boolean => file.path !== '' && safePath(file.path) === file.path;
      const files = selected.filter(isSafe);
      const refused = selected.filter((file) => !isSafe(file)).map((file) => file.path);
      const folder = new OutputFolder(options.out);
      await folder.check(
        files.map((file) => file.path),
        options.force === true,
        new Progress(options),
      );

      const progress = new Progress(options, 'Extracting', totalSize(files));
      const failures = new ReadFailures();
      const written: PackageFile[] = [];
      for (const twins of inReadOrder(files)) {
        const [first, ...copies] = twins;
        const mode = isPacked(first) ? undefined : first.mode;
        const error = await attempt(() => folder.write(first.path, view.read(first, progress), mode));
        if (error instanceof PackagingError) failures.add(error, twins.length);
        else {
          for (const copy of copies) await folder.write(copy.path, folder.read(first.path), mode);
          for (const file of twins) written.push(file);
        }
      }
      progress.finish();

      const findings = [...listingFindings(view), ...failures.findings('extracted')];
      if (refused.length > 0) {
        const message = `${counted(refused.length, 'file')} would land outside the folder: ${briefList(refused)}`;
        findings.push(
          fail('container-integrity', message, 'Get the container again from a source you trust.'),
        );
      }
      const notes =
        selected.length === 0 && options.glob !== undefined ? [`No file matches ${options.glob}.`] : [];
      return {
        ...createSafeReport(findings, options, notes),
        out: options.out,
        entries: written.sort(byPath).map(toEntry),
      };
    }),
  );
}
