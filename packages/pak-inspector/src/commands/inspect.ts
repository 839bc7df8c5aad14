import {
  PackagingError,
  withTypedErrors,
  type Depth,
  type Finding,
  type InspectReport,
  type VerdictOptions,
} from '@carla/report';
import { readChecksumFile } from '../carla/checksum.js';
import { gatherEvidence, type Reading } from '../carla/evidence.js';
import type { Expectations } from '../carla/expectations.js';
import type { PackageFacts } from '../carla/facts.js';
import {
  notAPackage,
  packageAround,
  withPackage,
  type OpenedPackage,
  type ReadOptions,
  type ReadPlan,
} from '../carla/open.js';
import { BASE_DIGESTERS, digestersFor } from '../carla/read-plan.js';
import { readReceiptFile } from '../carla/receipt.js';
import { CONFIGS } from '../carla/server.js';
import { originOf, summarize } from '../carla/summary.js';
import { checkDamage, checkDepth } from '../checks/containers.js';
import { judgePackage } from '../checks/judge.js';
import { withUnfollowedSideFiles } from '../checks/links.js';
import { versionNotes } from '../checks/notes.js';
import { DEPTHS, depthReached, verifyMounts } from '../view/verify.js';
import { createSafeReport } from './report.js';

/** Options of {@link inspect}. */
export interface InspectOptions extends ReadOptions, VerdictOptions, Expectations {
  /** Default: `full`, which compares every hash. The others prove less, and the report says so. */
  depth?: Depth;
  /** The package that this one is an add-on to. Their platforms, versions and imports are then compared. */
  base?: string;
  /** Give an archive's SHA-256 in `origin`, even when no check needs it. */
  sha256?: boolean;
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
  options: InspectOptions & ReadPlan & { onOpened?: (opened: OpenedPackage) => void },
  then: (report: InspectReport, opened: OpenedPackage, facts: PackageFacts | undefined) => Promise<T>,
): Promise<T> {
  return withTypedErrors(options.signal, async () => {
    assertOptions(options);
    const whole = packageAround(path);
    const depth = depthFor(options.depth);
    const [checksumFile, receiptFile] =
      options.receipt === false
        ? []
        : await Promise.all([readChecksumFile(whole, options), readReceiptFile(whole, options)]);
    const reading: Reading = { ...options, depth, checksumFile, receiptFile };
    const needed = digestersFor({ ...options, depth, hasReceipt: receiptFile !== undefined });
    const plan: ReadPlan = {
      digesters: [...new Set([...(options.digesters ?? []), ...needed])],
      hashesArchive:
        options.hashesArchive === true ||
        options.sha256 === true ||
        checksumFile !== undefined ||
        (receiptFile !== undefined && (depth === 'full' || receiptFile.bySha256.size > 0)),
    };
    const basePlan: ReadPlan = { digesters: BASE_DIGESTERS, hashesArchive: false };
    return withPackage(whole, { ...options, ...plan }, async (opened) => {
      options.onOpened?.(opened);
      const judge = (base?: OpenedPackage): Promise<Inspection> =>
        inspectOpened(opened, base, reading, { ...options, sha256: plan.hashesArchive });
      const { report, facts } = await (options.base === undefined
        ? judge()
        : withPackage(packageAround(options.base), { ...options, ...basePlan }, judge));
      return then(report, opened, facts);
    });
  });
}

/** The depth that was asked for, or the default. */
export function depthFor(depth: Depth | undefined): Depth {
  assertOptions({ depth });
  return depth ?? 'full';
}

/** Checks on half an archive would only bury the one fault that matters. */
export function faultsOfUnusable({ path, layout, view: { store } }: OpenedPackage): Finding[] {
  if (!store.isBroken && layout.kind !== undefined) return [];
  const faults = store.findings.filter(({ status }) => status !== 'pass');
  if (!faults.some(({ status, skipped }) => status === 'fail' || skipped === 'unproven'))
    throw notAPackage(path);
  return faults;
}

interface Inspection {
  report: InspectReport;
  facts?: PackageFacts;
}

async function inspectOpened(
  opened: OpenedPackage,
  base: OpenedPackage | undefined,
  reading: Reading,
  options: InspectOptions,
): Promise<Inspection> {
  const { path } = opened;
  const { depth } = reading;
  const faults = [opened, ...(base === undefined ? [] : [base])].flatMap(faultsOfUnusable);
  if (faults.length > 0)
    return { report: { ...createSafeReport(faults, options), path, package: null, depth: 'quick' } };

  const evidence = await gatherEvidence(opened, base && { base }, reading);
  const { facts, verifications } = evidence;
  const findings = [
    ...withUnfollowedSideFiles(judgePackage(evidence, options), [
      reading.checksumFile,
      reading.receiptFile?.named,
    ]),
    ...(base === undefined
      ? []
      : checkDamage(await verifyMounts(base.view, 'quick', options), 'In the base, ')),
    ...checkDepth(verifications, depth),
  ];
  const report = createSafeReport(findings, options, versionNotes(facts, options));
  return {
    report: {
      ...report,
      path,
      package: summarize(evidence),
      depth: depthReached(verifications, depth),
      origin: await originOf(opened, evidence.receipt, options.sha256 === true),
    },
    facts,
  };
}

function assertOptions({ depth, expectConfig, expectCommit }: InspectOptions): void {
  const refuse = (message: string, fix: string): never => {
    throw new PackagingError('usage', message, { fix });
  };
  if (depth !== undefined && !DEPTHS.includes(depth))
    refuse(`There is no depth "${depth}".`, `Use one of: ${DEPTHS.join(', ')}.`);
  if (
    expectConfig !== undefined &&
    !CONFIGS.some((config) => config.toLowerCase() === expectConfig.toLowerCase())
  )
    refuse(`There is no configuration "${expectConfig}".`, `Use one of: ${CONFIGS.join(', ')}.`);
  if (expectCommit !== undefined && !/^[0-9a-f]{7,64}$/i.test(expectCommit))
    refuse(
      `"${expectCommit}" is not a commit.`,
      'Give at least 7 of its hex digits, as git rev-parse HEAD prints them.',
    );
}
