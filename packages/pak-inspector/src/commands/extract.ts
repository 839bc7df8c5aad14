import { portableGlob } from '@carla/host/files';
import { briefList, counted, Progress, safePath } from '@carla/kit';
import {
  fail,
  PackagingError,
  withTypedErrors,
  warn,
  type ExtractReport,
  type Finding,
  type VerdictOptions,
} from '@carla/report';
import { emptyFolders } from '../carla/empty-folders.js';
import { FOLLOW_FIX, nameOfLink } from '../carla/links.js';
import { withPackage, type OpenedPackage, type ReadOptions } from '../carla/open.js';
import { attempt } from '../io/faults.js';
import { OutputFolder } from '../storage/output-folder.js';
import { isPacked, type PackageFile } from '../view/package-file.js';
import { inReadOrder, totalSize } from '../view/read-order.js';
import { createSafeReport, listingFindings, ReadFailures } from './report.js';
import { byPath, compileGlob, noMatchNotes, matchingFiles, toEntry, type GlobOptions } from './select.js';

/** Options of {@link extract}. */
export interface ExtractOptions extends ReadOptions, VerdictOptions, GlobOptions {
  /** The folder to write into. It is made if need be. With `write`, it is only a name for the report. */
  out: string;
  /** Replaces files that exist, except those that are being read. Without it, one such file stops the job before anything is written. */
  force?: boolean;
  /**
   * Takes the content of the one file that `glob` selects, in place of the folder. A hash is checked at the
   * end, so the report can fail after pieces were given.
   */
  write?: (pieces: AsyncIterable<Uint8Array>) => Promise<void>;
}

const USE_INSTALL =
  'extract is for looking inside, so it writes the contents of containers too. For a release to run, see "carla-package install --help".';

// Half of a surrogate pair is written to disk as U+FFFD, under which two such names would merge.
const NOT_UNICODE = /\p{Surrogate}/u;

/**
 * Writes the decoded files of a package, archive or container under `out`, and never outside it.
 * A file appears only once it is whole and its hash, where it has one, has matched. Times and empty folders are kept.
 */
export function extract(path: string, options: ExtractOptions): Promise<ExtractReport> {
  const { glob, write } = options;
  return withTypedErrors(options.signal, () =>
    withPackage(path, { ...options, isPartial: Boolean(glob) }, async (opened) => {
      const { view } = opened;
      const matches = await compileGlob(glob);
      const findings = withLinksNotCopied(listingFindings(view), opened, matches);
      const selected = view.store.isBroken ? [] : await matchingFiles(opened, glob);
      const failures = new ReadFailures();
      let written: PackageFile[] = [];
      if (write === undefined) {
        const folders = view.store.isBroken ? [] : emptyFolders(opened).filter(isSafe).filter(matches);
        const files = selected.filter((file) => isSafe(file.path));
        const folder = new OutputFolder(options.out, options.force === true, files);
        written = await writeFiles(opened, { files, folders }, folder, options, failures).finally(() =>
          folder.close(),
        );
        const refused = selected.map((file) => file.path).filter((name) => !isSafe(name));
        if (refused.length > 0) {
          const message = `${counted(refused.length, 'file')} would land outside the folder, or under another name: ${briefList(refused)}`;
          findings.push(
            fail('container-integrity', message, 'Get the container again from a source you trust.'),
          );
        }
      } else if (selected.length > 0 || view.isComplete) {
        const file = theOnly(selected, glob);
        const error = await attempt(() => write(view.read(file, new Progress(options))));
        if (error instanceof PackagingError) failures.add(error);
        else written = [file];
      }
      const isWholeRelease = !glob && view.store.kind === 'archive' && opened.layout.kind === 'release';
      return {
        ...createSafeReport([...findings, ...failures.findings('extracted')], options, [
          ...(view.isComplete ? noMatchNotes(selected, glob) : []),
          ...view.store.notes,
          ...(isWholeRelease ? [USE_INSTALL] : []),
        ]),
        out: options.out,
        entries: written.map(toEntry).sort(byPath),
      };
    }),
  );
}

function isSafe(name: string): boolean {
  return name !== '' && safePath(name) === name && !NOT_UNICODE.test(name);
}

/** Other commands only mention a link that no check needs. Here the copy lacks what it leads to, which warns. */
function withLinksNotCopied(
  findings: Finding[],
  { view }: OpenedPackage,
  matches: (path: string) => boolean,
): Finding[] {
  const links = view.store.unfollowed
    .filter(({ path, isNeeded }) => !isNeeded && matches(path.replace(/\/$/, '')))
    .map(nameOfLink);
  const message = `Symbolic links that leave the package were not copied: ${briefList(links)}`;
  if (links.length === 0) return findings;
  const others = findings.filter(
    ({ id, status, skipped }) => id !== 'archive' || status !== 'skip' || skipped,
  );
  return [...others, warn('archive', message, FOLLOW_FIX, links[0])];
}

/** @returns the files that were written */
async function writeFiles(
  { view, path: source }: OpenedPackage,
  { files, folders }: { files: readonly PackageFile[]; folders: readonly string[] },
  folder: OutputFolder,
  options: ExtractOptions,
  failures: ReadFailures,
): Promise<PackageFile[]> {
  await folder.check(
    [...files.map((file) => file.path), ...folders.map((path) => `${path}/`)],
    source,
    new Progress(options),
  );
  // A container keeps no times, so its files take its own.
  const containerTimes = new Map(view.containerFiles.map(({ path, modifiedMs }) => [path, modifiedMs]));

  const progress = new Progress(options, 'Extracting', totalSize(files));
  const written: PackageFile[] = [];
  for (const twins of inReadOrder(files)) {
    const [first] = twins;
    const facts = isPacked(first) ? { modifiedMs: containerTimes.get(first.mount.path) } : first;
    const error = await attempt(() => folder.write(twins, view.read(first, progress), facts));
    if (error instanceof PackagingError) {
      failures.add(error, twins.length);
      continue;
    }
    for (const file of twins) {
      written.push(file);
      if (isPacked(file) || !containerTimes.has(file.path)) continue;
      await folder.flush();
      await view.readFromCopy(file, folder.locate(file.path));
    }
  }
  await folder.flush();
  for (const path of folders) folder.makeFolder(path);
  progress.finish();
  return written;
}

function theOnly(files: readonly PackageFile[], glob = '**'): PackageFile {
  if (files[0] === undefined)
    throw new PackagingError('not-found', `No file matches ${glob}.`, {
      fix: 'See what there is with: carla-package list',
    });
  // A file at the top has no longer path to be asked for by.
  const only = files.length === 1 ? files[0] : files.find(({ path }) => path === portableGlob(glob));
  if (only !== undefined) return only;
  const names = briefList(files.map(({ path }) => JSON.stringify(path)).sort(), 3);
  throw new PackagingError(
    'usage',
    `Only one file can be written to a stream, and ${files.length} match: ${names}.`,
    {
      fix: 'Give the whole path of one, or extract them to a folder.',
    },
  );
}
