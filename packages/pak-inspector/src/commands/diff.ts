import { counted } from '@carla/kit';
import {
  fail,
  pass,
  skip,
  unproven,
  warn,
  withTypedErrors,
  type DiffReport,
  type Finding,
  type Report,
  type VerdictOptions,
} from '@carla/report';
import { gatherFacts, type PackageFacts } from '../carla/facts.js';
import { withPackage, type OpenedPackage, type ReadOptions } from '../carla/open.js';
import { checkDamage } from '../checks/containers.js';
import { notListed } from '../checks/unread.js';
import { REPLACE_IT } from '../io/faults.js';
import { GRAPH_DIGESTERS } from '../references/package-graph.js';
import { expectLevels, forgetHeaders } from '../references/zen-references.js';
import { haveSameUnnamedChunks } from '../view/compare.js';
import { verifyMounts } from '../view/verify.js';
import { compareFiles, type FileDifferences, type SizeChange } from './diff/files.js';
import { checkGrowth, parseGrowthLimit, type GrowthLimit } from './diff/growth.js';
import { rollUp, type Side } from './diff/roll-up.js';
import { createSafeReport, listingFindings } from './report.js';
import { compileGlob, type GlobOptions } from './select.js';

/** Options of {@link diff}. With a `glob`, files and sizes are those that it chooses. */
export interface DiffOptions extends ReadOptions, VerdictOptions, GlobOptions {
  /** Fails `growth` when the second package is larger by more than this: `5%`, `200MB` or a number of bytes. */
  maxGrowth?: string | number;
}

const UNNAMED_CHUNKS_DIFFER =
  'The containers also differ in data that has no file name, such as shaders or script objects.';

interface Outcome {
  differences: Omit<DiffReport, keyof Report>;
  findings: Finding[];
  notes: string[];
}

/**
 * Compares two packages, archives or containers by decoded content. The files inside containers are compared,
 * not the containers, so another compression is no change. Differences fail the report only under `strict`.
 */
export function diff(a: string, b: string, options: DiffOptions = {}): Promise<DiffReport> {
  return withTypedErrors(options.signal, () => {
    const limit = options.maxGrowth === undefined ? undefined : parseGrowthLimit(options.maxGrowth);
    const plan = { ...options, digesters: GRAPH_DIGESTERS };
    return withPackage(a, plan, (before) =>
      withPackage(b, plan, async (after) => {
        const faults = [...(await faultsOf(before, options)), ...(await faultsOf(after, options))];
        // With part of a list missing, every file of that part would seem added or removed.
        const { differences, findings, notes } =
          before.view.isComplete && after.view.isComplete
            ? await compare(before, after, limit, options)
            : notCompared(limit);
        return { ...createSafeReport([...faults, ...findings], options, notes), ...differences };
      }),
    );
  });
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
  before: OpenedPackage,
  after: OpenedPackage,
  limit: GrowthLimit | undefined,
  options: DiffOptions,
): Promise<Outcome> {
  const matches = await compileGlob(options.glob);
  const views = [before.view, after.view] as const;
  const sides: [Side, Side] = [
    { opened: before, facts: await gatherFacts(before, [], options) },
    { opened: after, facts: await gatherFacts(after, [], options) },
  ];
  views.forEach(expectLevels);
  const files = await compareFiles(views, matches, options);
  const { sizeChanges } = files;
  const undetermined = files.undetermined.map(({ pair }) => pair[0].path).sort();
  const notes = options.glob || haveSameUnnamedChunks(views) ? [] : [UNNAMED_CHUNKS_DIFFER];
  const { findings: gaps, ...sizes } = await rollUp(sides, sizeChanges, matches, options);
  const pathsOf = (isOfKind: (change: SizeChange) => boolean): string[] =>
    sizeChanges.filter(isOfKind).map(({ path }) => path);
  const differences = {
    ...sizes,
    added: pathsOf((change) => change.before === null),
    removed: pathsOf((change) => change.after === null),
    changed: pathsOf((change) => change.before !== null && change.after !== null),
    undetermined,
    ...compareFacts(sides[0].facts, sides[1].facts),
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

function compareFacts(before: PackageFacts, after: PackageFacts): Pick<DiffReport, 'maps' | 'commits'> {
  const onlyIn = (one: PackageFacts, other: PackageFacts): string[] => {
    const others = new Set(other.playableMaps.map(({ path }) => path));
    return one.playableMaps.map(({ path }) => path).filter((path) => !others.has(path));
  };
  return {
    maps: { added: onlyIn(after, before), removed: onlyIn(before, after) },
    commits: Object.keys({ ...before.commits, ...after.commits })
      .map((name) => ({ name, before: before.commits[name] ?? null, after: after.commits[name] ?? null }))
      .filter((commit) => commit.before !== commit.after),
  };
}

function judge(
  { added, removed, changed, sizeChanges }: Outcome['differences'],
  { undetermined }: FileDifferences,
): Finding[] {
  const findings: Finding[] = [];
  if (sizeChanges.length > 0) {
    const message = `${counted(added.length, 'file')} added, ${removed.length} removed, ${changed.length} changed`;
    findings.push(warn('differences', message, 'Check that these are the changes you meant.'));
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

function notCompared(limit: GrowthLimit | undefined): Outcome {
  return {
    differences: {
      added: [],
      removed: [],
      changed: [],
      undetermined: [],
      maps: { added: [], removed: [] },
      commits: [],
      sizeChanges: [],
    },
    findings: [notListed('differences'), ...(limit === undefined ? [] : [notListed('growth')])],
    notes: [],
  };
}
