import { briefList, counted } from '@carla/kit';
import {
  describeHighlight,
  fail,
  PackagingError,
  option,
  pass,
  skip,
  unproven,
  warn,
  withTypedErrors,
  type ComparedSide,
  type DiffReport,
  type Finding,
  type Highlight,
  type Report,
  type VerdictOptions,
} from '@carla/report';
import { withPackage, type OpenedPackage, type ReadOptions, type ReadPlan } from '../carla/open.js';
import { SUMMARY_DIGESTERS } from '../carla/read-plan.js';
import { readReceiptFile } from '../carla/receipt.js';
import { checkDamage } from '../checks/containers.js';
import { withUnfollowedLinks } from '../checks/links.js';
import { notListed } from '../checks/unread.js';
import { REPLACE_IT } from '../io/faults.js';
import { GRAPH_DIGESTERS } from '../references/package-graph.js';
import { expectLevels, forgetHeaders } from '../references/zen-references.js';
import { haveSameUnnamedChunks } from '../view/compare.js';
import { verifyMounts } from '../view/verify.js';
import { isUnrecorded } from './diff/early-receipt.js';
import { compareFiles, type FileDifferences, type SizeChange } from './diff/files.js';
import { checkGrowth, parseGrowthLimit, type GrowthLimit } from './diff/growth.js';
import { compareSides } from './diff/highlights.js';
import { checkLosses } from './diff/losses.js';
import { readReceiptSide } from './diff/receipt-side.js';
import { describeSide, prepareSides, type Input } from './diff/sides.js';
import { rollUp, type Side } from './diff/roll-up.js';
import { createSafeReport, listingFindings } from './report.js';
import { compileGlob, type GlobOptions } from './select.js';

/** Options of {@link diff}. With a `glob`, files and sizes are those that it chooses. */
export interface DiffOptions extends ReadOptions, VerdictOptions, GlobOptions {
  /** Fails `growth` when the second package is larger by more than this: `5%`, `200MB` or a number of bytes. */
  maxGrowth?: string | number;
  /** `losses` fails in place of warning, and is unproven where a side does not tell. */
  failOnLoss?: boolean;
  /** Give the SHA-256 of the second package, if it is an archive, in its `origin`. */
  sha256?: boolean;
}

const UNNAMED_CHUNKS_DIFFER =
  'The containers also differ in data that has no file name, such as shaders or script objects.';

const WHEN_DIFFERENCES_FAIL = `Differences fail only with ${option('strict')}. To fail only on what was lost, use ${option('failOnLoss')}.`;

interface Outcome {
  differences: Omit<DiffReport, keyof Report>;
  findings: Finding[];
  notes: string[];
}

/**
 * Compares two packages, archives or containers by decoded content. The files inside containers are compared,
 * not the containers, so another compression is no change. Differences fail the report only under `strict`.
 * Either side may be a receipt, and then all but the files are compared.
 */
export function diff(a: string, b: string, options: DiffOptions = {}): Promise<DiffReport> {
  return withTypedErrors(options.signal, async () => {
    const limit = options.maxGrowth === undefined ? undefined : parseGrowthLimit(options.maxGrowth);
    const receipts = [await readReceiptSide(a, options), await readReceiptSide(b, options)];
    if (options.glob && receipts.some(Boolean))
      throw new PackagingError('usage', `A receipt lists no files, so none can match ${options.glob}.`, {
        fix: 'Leave out the pattern, or compare the packages themselves.',
      });
    // The pages show the SHA-256 of the newer package only.
    return withInput(receipts[0] ?? a, { ...options, sha256: false }, (before) =>
      withInput(receipts[1] ?? b, options, async (after) => {
        const packages = [before, after].flatMap((input) => ('opened' in input ? input.opened : []));
        const faults: Finding[] = [];
        for (const opened of packages) faults.push(...(await faultsOf(opened, options)));
        // With part of a list missing, every file of that part would seem added or removed.
        const { differences, findings, notes } = packages.every(({ view }) => view.isComplete)
          ? await compare([before, after], limit, options)
          : notCompared(limit, options);
        return { ...createSafeReport([...faults, ...findings], options, notes), ...differences };
      }),
    );
  });
}

async function withInput<T>(
  given: string | ComparedSide,
  options: DiffOptions,
  job: (input: Input) => Promise<T>,
): Promise<T> {
  if (typeof given !== 'string') return job(given);
  const receiptFile = await readReceiptFile(given, options);
  const plan: ReadPlan = {
    digesters: [...GRAPH_DIGESTERS, ...SUMMARY_DIGESTERS],
    hashesArchive: options.sha256 === true || (receiptFile?.bySha256.size ?? 0) > 0,
  };
  return withPackage(given, { ...options, ...plan }, (opened) => job({ opened, receiptFile }));
}

/** The hashes in a `.utoc` speak for its `.ucas` only if the two belong together. */
async function faultsOf({ view }: OpenedPackage, options: DiffOptions): Promise<Finding[]> {
  const findings = listingFindings(view);
  if (findings.some(({ status }) => status === 'fail')) return findings;
  const damage = checkDamage(await verifyMounts(view, 'quick', options));
  await forgetHeaders(view);
  return [...findings, ...damage];
}

async function compare(
  inputs: [Input, Input],
  limit: GrowthLimit | undefined,
  options: DiffOptions,
): Promise<Outcome> {
  const [before, after] = await prepareSides(inputs, options);
  const both = 'opened' in before && 'opened' in after ? ([before, after] as const) : undefined;
  const matches = await compileGlob(options.glob);
  for (const { opened } of both ?? []) expectLevels(opened.view);
  const files = both && (await compareFiles([both[0].opened.view, both[1].opened.view], matches, options));

  const sides = {
    before: await describeSide(before, false),
    after: await describeSide(after, options.sha256 === true),
  };
  const compared = compareSides(sides.before, sides.after);
  const highlights = compared.highlights.filter(
    (highlight) =>
      highlight.change !== 'unknown' || !files || options.glob || mayHaveChanged(highlight, files),
  );
  const links = [before, after].flatMap((side) =>
    'opened' in side ? side.opened.view.store.unfollowed : [],
  );
  // Someone who asks about some files under `strict` must not fail for the others.
  const isJudged = options.failOnLoss === true || !options.glob;
  const unrecorded = highlights.filter((highlight) => isUnrecorded(highlight, [sides.before, sides.after]));
  const comparable = highlights.filter((highlight) => !unrecorded.includes(highlight));
  const isWhole = unrecorded.length === 0;
  const losses = isJudged
    ? withUnfollowedLinks(checkLosses(comparable, options.failOnLoss === true, isWhole), links)
    : [];
  const leftOut = `The receipt is from an early carla-package, and does not record all of these, so a loss among them may go unseen: ${briefList(unrecorded.map(describeHighlight))}.`;

  const { differences, findings, notes } =
    both && files
      ? await judgePackages(both, files, matches, limit, options)
      : judgeWithoutFiles(sides, highlights, limit);
  return {
    differences: { ...differences, ...compared, highlights, sides },
    findings: [...losses, ...findings],
    notes: isWhole ? notes : [...notes, leftOut],
  };
}

/** What neither package tells is still not lost when the files that hold it are the same. */
function mayHaveChanged({ kind }: Highlight, { sizeChanges, undetermined }: FileDifferences): boolean {
  const paths = [...sizeChanges, ...undetermined.map(({ pair }) => pair[0])].map(({ path }) => path);
  return paths.some((path) => kind !== 'ros2' || path.includes('/Binaries/'));
}

async function judgePackages(
  sides: readonly [Side, Side],
  files: FileDifferences,
  matches: (path: string) => boolean,
  limit: GrowthLimit | undefined,
  options: DiffOptions,
): Promise<Outcome> {
  const views = [sides[0].opened.view, sides[1].opened.view] as const;
  const { sizeChanges } = files;
  const undetermined = files.undetermined.map(({ pair }) => pair[0].path).sort();
  const notes = options.glob || haveSameUnnamedChunks(views) ? [] : [UNNAMED_CHUNKS_DIFFER];
  const { findings: gaps, ...sizes } = await rollUp(sides, sizeChanges, matches, options);
  const pathsOf = (isOfKind: (change: SizeChange) => boolean): string[] =>
    sizeChanges.filter(isOfKind).map(({ path }) => path);
  const differences = {
    ...noDifferences(),
    ...sizes,
    added: pathsOf((change) => change.before === null),
    removed: pathsOf((change) => change.after === null),
    changed: pathsOf((change) => change.before !== null && change.after !== null),
    undetermined,
    sizeChanges,
  };

  if (options.glob && files.compared === 0) {
    const message = `No file of either package matches ${options.glob}`;
    const findings = [
      warn('differences', message, 'Check the pattern against the paths that carla-package list prints.'),
      ...(limit === undefined ? [] : [skip('growth', 'Not measured, because no file matches')]),
    ];
    return { differences, findings, notes: [] };
  }
  return {
    differences,
    findings: [
      ...(limit === undefined ? [] : [checkGrowth(sizes.sizes, limit)]),
      ...judge(differences, files),
      // Unread references blur only the cost of each map, and leave the comparison itself whole.
      ...gaps.map((gap) => ({ ...gap, skipped: undefined })),
    ],
    notes,
  };
}

function judgeWithoutFiles(
  sides: Record<'before' | 'after', ComparedSide>,
  highlights: readonly Highlight[],
  limit: GrowthLimit | undefined,
): Outcome {
  const [before, after] = [sides.before.package.size, sides.after.package.size];
  const sizes = before === undefined || after === undefined ? undefined : { before, after };
  const differs = sizes?.before !== sizes?.after || highlights.some(({ change }) => change !== 'unknown');
  const findings = [
    differs
      ? warn(
          'differences',
          'The packages differ, and a receipt does not say in which files',
          WHEN_DIFFERENCES_FAIL,
        )
      : skip('differences', 'Files were not compared, because a receipt lists none'),
  ];
  if (limit !== undefined) {
    const fix = 'Compare with the package itself. The receipts of new builds record the size.';
    findings.unshift(
      sizes ? checkGrowth(sizes, limit) : unproven('growth', 'The receipt records no size', fix),
    );
  }
  return { differences: { ...noDifferences(), ...(sizes && { sizes }) }, findings, notes: [] };
}

function judge(
  { added, removed, changed, sizeChanges }: Outcome['differences'],
  { undetermined }: FileDifferences,
): Finding[] {
  const findings: Finding[] = [];
  if (sizeChanges.length > 0) {
    const message = `${counted(added.length, 'file')} added, ${removed.length} removed, ${changed.length} changed`;
    findings.push(warn('differences', message, WHEN_DIFFERENCES_FAIL));
  } else if (undetermined.length === 0)
    findings.push(pass('differences', 'Both hold the same files, with the same content'));

  const damaged = undetermined.find(({ error }) => error.code === 'damaged')?.error;
  const first = undetermined[0]?.error;
  if (damaged !== undefined) findings.push(fail('container-integrity', damaged.message, REPLACE_IT));
  if (first !== undefined) {
    const message = `${counted(undetermined.length, 'file')} could not be compared, starting with ${first.message}`;
    findings.push(unproven('differences', message, first.fix ?? REPLACE_IT));
  }
  return findings;
}

function notCompared(limit: GrowthLimit | undefined, { failOnLoss }: DiffOptions): Outcome {
  return {
    differences: noDifferences(),
    findings: [
      notListed('differences'),
      ...(limit === undefined ? [] : [notListed('growth')]),
      ...(failOnLoss ? [notListed('losses')] : []),
    ],
    notes: [],
  };
}

function noDifferences(): Outcome['differences'] {
  const maps = { added: [], removed: [] };
  return { added: [], removed: [], changed: [], undetermined: [], maps, commits: [], sizeChanges: [] };
}
