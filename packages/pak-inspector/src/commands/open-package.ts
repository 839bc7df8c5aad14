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
import type { RootedGraph } from '@carla/unreal-assets';
import { gatherFacts, type PackageFacts } from '../carla/facts.js';
import { open, type ReadOptions } from '../carla/open.js';
import { checkDepth, checkIntegrity } from '../checks/containers.js';
import { findByPackagePath } from '../references/package-paths.js';
import { GRAPH_DIGESTERS, readPackageGraph, type PackageGraph } from '../references/package-graph.js';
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
  /** Default: `full`. */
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
   * after its last piece. Going back in a `.tar.gz` with no index inflates it again from its start.
   *
   * @param path one of `entries`; or a package path, which gives the `.uasset` or `.umap` unless it has an extension
   */
  read(path: string): Readable;
  /** Checks the archive and the containers, and nothing that is particular to CARLA. */
  verify(options?: VerifyOptions): Promise<VerifyReport>;
  close(): Promise<void>;
}

/** What {@link openPackage} gives. `await using` closes it. */
export interface OpenPackage extends PackageReader, AsyncDisposable {
  /** The references between its assets, as `why` and `size` see them. The graph stays usable after `close`. */
  graph(): Promise<RootedGraph>;
}

/** Opens anything that `inspect` takes, for listing, reading and verifying. The options hold until `close`. */
export function openPackage(path: string, options: ReadOptions = {}): Promise<OpenPackage> {
  return withTypedErrors(options.signal, async () => {
    const opened = await open(path, { ...options, digesters: GRAPH_DIGESTERS });
    const { view } = opened;
    const files = await selectFiles(opened, undefined);
    let byPath: Map<string, PackageFile> | undefined;
    let byPackagePath: ((path: string) => PackageFile | undefined) | undefined;
    let facts: Promise<PackageFacts> | undefined;
    let graph: Promise<PackageGraph> | undefined;
    let isClosed = false;
    const factsOnce = (): Promise<PackageFacts> => (facts ??= gatherFacts(opened, [], options));
    const whileOpen = <T>(job: () => Promise<T>): Promise<T> =>
      withTypedErrors(options.signal, () => {
        if (isClosed)
          throw new PackagingError('usage', `${opened.path} has been closed.`, { fix: 'Open it again.' });
        return job();
      });

    async function find(name: string): Promise<PackageFile | undefined> {
      if (!name.startsWith('/'))
        return (byPath ??= new Map(files.map((file) => [file.path, file]))).get(name);
      return (byPackagePath ??= findByPackagePath(await whileOpen(factsOnce)))(name);
    }

    function close(): Promise<void> {
      isClosed = true;
      return view.close();
    }

    async function* pieces(name: string): AsyncGenerator<Buffer> {
      const file = await find(name);
      if (file === undefined)
        throw new PackagingError('not-found', `${opened.path} holds no ${name}.`, {
          fix: 'Use a path from its entries, or a package path such as /Game/Carla/Maps/Town01.',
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
          const depth = depthFor(verifyOptions.depth);
          const results = await verifyMounts(view, depth, options);
          const report = createSafeReport(
            [...view.store.findings, ...checkIntegrity(results), ...checkDepth(results, depth)],
            verifyOptions,
          );
          return { ...report, depth: view.store.isBroken ? 'quick' : depthReached(results, depth) };
        }),
      graph: () =>
        whileOpen(async () => {
          graph ??= factsOnce().then((known) => readPackageGraph(opened, known, options));
          return (await graph).graph;
        }),
      close,
      [Symbol.asyncDispose]: close,
    };
  });
}
