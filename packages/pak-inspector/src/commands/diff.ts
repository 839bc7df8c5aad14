import {
  fail,
  pass,
  skip,
  warn,
  withTypedErrors,
  type DiffReport,
  type Finding,
  type Report,
  type VerdictOptions,
} from '@carla/report';
import { counted } from '@carla/report/internal';
import { gatherFacts, type PackageFacts } from '../carla/facts.js';
import { withPackage, type OpenedPackage, type ReadOptions } from '../carla/open.js';
import { checkDamage } from '../checks/containers.js';
import { REPLACE_IT } from '../io/faults.js';
import { Progress } from '../io/progress.js';
import { compareContent, haveSameUnnamedChunks, type Comparison, type FilePair } from '../view/compare.js';
import type { PackageFile } from '../view/file-view.js';
import { verifyMounts } from '../view/verify.js';
import { createSafeReport, listingFindings } from './report.js';
import { byPath } from './select.js';

/** Options of {@link diff}. */
export interface DiffOptions extends ReadOptions, VerdictOptions {}

const UNNAMED_CHUNKS_DIFFER =
  'The containers also differ in data that has no file name, such as shaders or script objects.';

type Differences = Omit<DiffReport, keyof Report>;

/**
 * Compares two packages, archives or containers by decoded content. The files inside containers are compared,
 * not the containers, so another compression is no change. Differences fail the report only under `strict`.
 */
export function diff(a: string, b: string, options: DiffOptions = {}): Promise<DiffReport> {
  return withTypedErrors(options.signal, () =>
    withPackage(a, options, (before) =>
      withPackage(b, options, async (after) => {
        const faults = [...(await faultsOf(before, options)), ...(await faultsOf(after, options))];
        // With part of a list missing, every file of that part would seem added or removed.
        const isComparable = before.view.isComplete && after.view.isComplete;
        const { differences, findings } = isComparable
          ? await compare(before, after, options)
          : {
              differences: nothing(),
              findings: [skip('differences', 'Not compared, because one side could not be listed')],
            };
        const notes =
          isComparable && !haveSameUnnamedChunks([before.view, after.view]) ? [UNNAMED_CHUNKS_DIFFER] : [];
        return { ...createSafeReport([...faults, ...findings], options, notes), ...differences };
      }),
    ),
  );
}

/** The hashes in a `.utoc` speak for its `.ucas` only if the two belong together. */
async function faultsOf({ view }: OpenedPackage, options: DiffOptions): Promise<Finding[]> {
  const findings = listingFindings(view);
  if (findings.some(({ status }) => status === 'fail')) return findings;
  return [...findings, ...checkDamage(await verifyMounts(view, 'quick', options))];
}

async function compare(
  before: OpenedPackage,
  after: OpenedPackage,
  options: DiffOptions,
): Promise<{ differences: Differences; findings: Finding[] }> {
  const [oldFacts, newFacts] = [
    await gatherFacts(before, [], options),
    await gatherFacts(after, [], options),
  ];
  const removed = new Map(contentOf(before).map((file) => [file.path, file]));
  const added: PackageFile[] = [];
  const [resized, sameSize]: [FilePair[], FilePair[]] = [[], []];
  for (const file of contentOf(after)) {
    const old = removed.get(file.path);
    removed.delete(file.path);
    if (old === undefined) added.push(file);
    else (old.size === file.size ? sameSize : resized).push([old, file]);
  }
  const content = await compareContent(
    [before.view, after.view],
    sameSize,
    (total) => new Progress(options, 'Comparing', total),
  );
  const changed = [...resized, ...content.changed];

  const sizeChanges = [
    ...added.map(({ path, size }) => ({ path, before: null, after: size })),
    ...[...removed.values()].map(({ path, size }) => ({ path, before: size, after: null })),
    ...changed.map(([old, { path, size }]) => ({ path, before: old.size, after: size })),
  ].sort((x, y) => growth(y) - growth(x) || byPath(x, y));
  const [oldMaps, newMaps] = [mapsOf(oldFacts), mapsOf(newFacts)];
  const differences: Differences = {
    added: sizeChanges.filter((change) => change.before === null).map(({ path }) => path),
    removed: sizeChanges.filter((change) => change.after === null).map(({ path }) => path),
    changed: sizeChanges
      .filter((change) => change.before !== null && change.after !== null)
      .map(({ path }) => path),
    undetermined: content.undetermined.map(({ pair }) => pair[0].path).sort(),
    maps: {
      added: [...newMaps].filter((map) => !oldMaps.has(map)),
      removed: [...oldMaps].filter((map) => !newMaps.has(map)),
    },
    commits: Object.keys({ ...oldFacts.commits, ...newFacts.commits })
      .map((name) => ({
        name,
        before: oldFacts.commits[name] ?? null,
        after: newFacts.commits[name] ?? null,
      }))
      .filter((commit) => commit.before !== commit.after),
    sizeChanges,
  };
  return { differences, findings: judge(differences, content) };
}

function judge(
  { added, removed, changed, sizeChanges }: Differences,
  { undetermined }: Comparison,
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
    findings.push({ ...skip('differences', message), fix: first.fix });
  }
  return findings;
}

function mapsOf({ playableMaps }: PackageFacts): Set<string> {
  return new Set(playableMaps.map(({ path }) => path));
}

function contentOf({ view }: OpenedPackage): PackageFile[] {
  const parts = new Set<PackageFile>(view.containerFiles);
  return view.files.filter((file) => !parts.has(file));
}

function growth({ before, after }: DiffReport['sizeChanges'][number]): number {
  return Math.abs((after ?? 0) - (before ?? 0));
}

function nothing(): Differences {
  return {
    added: [],
    removed: [],
    changed: [],
    undetermined: [],
    maps: { added: [], removed: [] },
    commits: [],
    sizeChanges: [],
  };
}
