import {
  PackagingError,
  withTypedErrors,
  type Depth,
  type Finding,
  type InspectReport,
  type VerdictOptions,
} from '@carla/report';
import { summarizeMap } from '../carla/content.js';
import { gatherEvidence, type Expectations } from '../carla/evidence.js';
import type { PackageFacts } from '../carla/facts.js';
import {
  notAPackage,
  packageAround,
  withPackage,
  type OpenedPackage,
  type ReadOptions,
  type ReadPlan,
} from '../carla/open.js';
import { judgePackage } from '../checks/judge.js';
import { versionNotes } from '../checks/notes.js';
import { DEPTHS, depthReached } from '../view/verify.js';
import { createSafeReport } from './report.js';

/** Options of {@link inspect}. */
export interface InspectOptions extends ReadOptions, VerdictOptions, Expectations {
  /** Default: `quick` for an archive, which is then read once, and `structural` for anything else. */
  depth?: Depth;
  /** The package that this one is an add-on to. Imports that neither holds then fail. */
  base?: string;
}

/**
 * Judges a package folder, a `.tar.gz`, `.tar` or `.zip` of one, a folder of containers or a lone container.
 * A damaged input gives a failing report; only one that is missing or of no known kind throws.
 */
export function inspect(path: string, options: InspectOptions = {}): Promise<InspectReport> {
  return inspectThen(path, options, (report) => Promise.resolve(report));
}

/** {@link inspect}, and then a job on the package while it is still open. A damaged one has no facts. */
export function inspectThen<T>(
  path: string,
  options: InspectOptions & ReadPlan,
  then: (report: InspectReport, opened: OpenedPackage, facts: PackageFacts | undefined) => Promise<T>,
): Promise<T> {
  return withTypedErrors(options.signal, () =>
    withPackage(packageAround(path), options, async (opened) => {
      const [report, facts] = await (options.base === undefined
        ? inspectOpened(opened, undefined, options)
        : withPackage(options.base, options, (base) => inspectOpened(opened, base, options)));
      return then(report, opened, facts);
    }),
  );
}

/** The depth that was asked for, or the default for this kind of input. */
export function depthFor({ view }: OpenedPackage, depth: Depth | undefined): Depth {
  if (depth === undefined) return view.store.kind === 'archive' ? 'quick' : 'structural';
  if (DEPTHS.includes(depth)) return depth;
  throw new PackagingError('usage', `There is no depth "${depth}".`, {
    fix: `Use one of: ${DEPTHS.join(', ')}.`,
  });
}

export async function inspectOpened(
  opened: OpenedPackage,
  base: OpenedPackage | undefined,
  options: InspectOptions,
): Promise<[InspectReport, PackageFacts?]> {
  const { path } = opened;
  const depth = depthFor(opened, options.depth);
  const faults = [opened, ...(base === undefined ? [] : [base])].flatMap(faultsOfUnusable);
  if (faults.length > 0)
    return [{ ...createSafeReport(faults, options), path, package: null, depth: 'quick' }];

  const evidence = await gatherEvidence(opened, base, depth, options);
  const { kind, engine, platform, config, playableMaps, version, commits } = evidence.facts;
  return [
    {
      ...createSafeReport(judgePackage(evidence, options), options, versionNotes(evidence.facts, options)),
      path,
      package: { kind, engine, platform, config, maps: playableMaps.map(summarizeMap), version, commits },
      depth: depthReached(evidence.verifications, depth),
    },
    evidence.facts,
  ];
}

/** Checks on half an archive would only bury the one fault that matters. */
function faultsOfUnusable({ path, layout, view: { store } }: OpenedPackage): Finding[] {
  if (!store.isBroken && layout.kind !== undefined) return [];
  const faults = store.findings.filter(({ status }) => status !== 'pass');
  if (!faults.some(({ status }) => status === 'fail')) throw notAPackage(path);
  return faults;
}
