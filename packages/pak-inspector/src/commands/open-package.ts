import { Readable } from 'node:stream';
import {
  PackagingError,
  withTypedErrors,
  type Depth,
  type Finding,
  type ListedEntry,
  type Report,
  type VerdictOptions,
} from '@carla/report';
import { open, type ReadOptions } from '../carla/open.js';
import { checkIntegrity } from '../checks/containers.js';
import type { PackageFile } from '../view/file-view.js';
import { depthReached, verifyMounts } from '../view/verify.js';
import { depthFor } from './inspect.js';
import { createSafeReport, listingFindings } from './report.js';
import { selectFiles, toEntry } from './select.js';

/** The soundness of an archive and of the containers in a package. */
export interface VerifyReport extends Report {
  /** The depth that was reached, which can be less than the one asked for. */
  depth: Depth;
}

/** Options of {@link PackageReader.verify}. */
export interface VerifyOptions extends VerdictOptions {
  /** Default: `quick` for an archive and `structural` for anything else. */
  depth?: Depth;
}

/** An open package, archive or container. */
export interface PackageReader {
  /** Its files, as `list` gives them. */
  readonly entries: readonly ListedEntry[];
  /** Faults met on opening. When one fails, `entries` is incomplete. */
  readonly findings: readonly Finding[];
  /**
   * Streams a file's decoded content. The container's hash is checked at the end, so the stream can fail
   * after its last piece. Going back in a `.tar.gz` inflates it again from its start.
   */
  read(path: string): Readable;
  /** Checks the archive and the containers, and nothing that is particular to CARLA. */
  verify(options?: VerifyOptions): Promise<VerifyReport>;
  close(): Promise<void>;
}

/** Opens anything that `inspect` takes, for listing, reading and verifying. The options hold until `close`. */
export function openPackage(path: string, options: ReadOptions = {}): Promise<PackageReader> {
  return withTypedErrors(options.signal, async () => {
    const opened = await open(path, options);
    const { view } = opened;
    const files = await selectFiles(opened, undefined);
    let byPath: Map<string, PackageFile> | undefined;
    let isClosed = false;
    const whileOpen = <T>(job: () => Promise<T>): Promise<T> =>
      withTypedErrors(options.signal, () => {
        if (isClosed)
          throw new PackagingError('usage', `${path} has been closed.`, { fix: 'Open it again.' });
        return job();
      });

    async function* pieces(name: string): AsyncGenerator<Buffer> {
      byPath ??= new Map(files.map((file) => [file.path, file]));
      const file = byPath.get(name);
      if (file === undefined)
        throw new PackagingError('not-found', `${path} holds no ${name}.`, {
          fix: 'Use a path from its entries.',
        });
      const content = view.read(file);
      try {
        for (let next; (next = await whileOpen(() => content.next())).done !== true;) yield next.value;
      } finally {
        await content.return(undefined);
      }
    }

    return {
      entries: files.map(toEntry),
      findings: createSafeReport(listingFindings(view), {}).findings,
      read: (name) => Readable.from(pieces(name), { objectMode: false }),
      verify: (verifyOptions = {}) =>
        whileOpen(async () => {
          const depth = depthFor(opened, verifyOptions.depth);
          const results = await verifyMounts(view, depth, options);
          const report = createSafeReport(
            [...view.store.findings, ...checkIntegrity(results)],
            verifyOptions,
          );
          return { ...report, depth: view.store.isBroken ? 'quick' : depthReached(results, depth) };
        }),
      close() {
        isClosed = true;
        return view.close();
      },
    };
  });
}
