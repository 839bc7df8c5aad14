import type {
  ComparedSide,
  DiffReport,
  Highlight,
  PackagedMap,
  PackagedWheel,
  PackageSummary,
} from '@carla/report';
import { platformIn } from '../../carla/server.js';
import { isSameCommit } from '../../carla/version-file.js';

type Comparison = Required<Pick<DiffReport, 'highlights' | 'maps' | 'commits'>>;

/** The things of one kind that a package is known to have. */
interface Stock {
  /** The name to show, by the key under which two things are the same. */
  names: Map<string, string>;
  /** False when it may have more. */
  isComplete: boolean;
}

const ORDER: Highlight['change'][] = ['lost', 'unknown', 'gained', 'changed'];

/** What users will notice between two packages, the losses first. What a side does not tell is never called lost. */
export function compareSides(older: ComparedSide, newer: ComparedSide): Comparison {
  const [before, after] = [older.package, newer.package];
  const commits = compareCommits(older, newer);
  const highlights: Highlight[] = [
    ...compareStock('map', mapsOf(before), mapsOf(after)),
    ...before.maps.flatMap((map) => compareMapData(map, counterpart(map, after))),
    ...compareStock('prop', propsOf(before), propsOf(after)),
    ...compareStock('wheel', wheelsOf(before), wheelsOf(after)),
    ...compareFeature({ kind: 'ros2' }, ros2Of(before), ros2Of(after)),
    ...compareValue({ kind: 'config' }, before.config, after.config),
    ...commits.flatMap(({ name, ...commit }) =>
      compareValue({ kind: 'commit', name }, commit.before, commit.after),
    ),
  ];
  return {
    highlights: ORDER.flatMap((change) => highlights.filter((highlight) => highlight.change === change)),
    maps: { added: pathsOnlyIn(after, before), removed: pathsOnlyIn(before, after) },
    commits,
  };
}

function compareStock(kind: Highlight['kind'], before: Stock, after: Stock): Highlight[] {
  const onlyIn = (one: Stock, other: Stock, change: Highlight['change']): Highlight[] =>
    [...one.names].flatMap(([key, name]) => (other.names.has(key) ? [] : { kind, change, name }));
  const gone = onlyIn(before, after, 'lost');
  const isInDoubt = !before.isComplete || (!after.isComplete && gone.length > 0);
  return [
    ...(after.isComplete ? gone : []),
    ...(isInDoubt ? [{ kind, change: 'unknown' as const }] : []),
    ...(before.isComplete ? onlyIn(after, before, 'gained') : []),
  ];
}

/** Null is unknown, which matters only where it may hide a loss. */
function compareFeature(
  about: Omit<Highlight, 'change'>,
  before: boolean | null,
  after: boolean | null,
): Highlight[] {
  if (before === false) return after === true ? [{ ...about, change: 'gained' }] : [];
  if (after === true) return [];
  return [{ ...about, change: before === true && after === false ? 'lost' : 'unknown' }];
}

function compareValue(
  about: Omit<Highlight, 'change'>,
  before: string | null,
  after: string | null,
): Highlight[] {
  if (before === null || after === null || before.toLowerCase() === after.toLowerCase()) return [];
  return [{ ...about, change: 'changed', before, after }];
}

/** The data of a map that is gone is not reported a second time. */
function compareMapData(before: PackagedMap, after: PackagedMap | undefined): Highlight[] {
  if (after === undefined) return [];
  return (['roads', 'navigation'] as const).flatMap((kind) =>
    compareFeature({ kind, name: before.name }, before[kind], after[kind]),
  );
}

function counterpart({ name, path }: PackagedMap, { maps }: PackageSummary): PackagedMap | undefined {
  return (
    maps.find((map) => map.path === path) ?? maps.find((map) => map.name.toLowerCase() === name.toLowerCase())
  );
}

/** Clients load a map by its name, so one that moved to another folder is not lost. */
function mapsOf({ maps, isComplete = true }: PackageSummary): Stock {
  return { names: new Map(maps.map(({ name }) => [name.toLowerCase(), name])), isComplete };
}

function propsOf({ props }: PackageSummary): Stock {
  return {
    names: new Map(props?.map((path) => [path.toLowerCase(), path])),
    isComplete: Array.isArray(props),
  };
}

function wheelsOf({ wheels }: PackageSummary): Stock {
  return {
    names: new Map(wheels?.flatMap(usersOf).map((user) => [user, user])),
    isComplete: wheels !== undefined,
  };
}

/** Who can install a wheel, such as `cp310 for Linux`. Its version changes with every release, so that does not count. */
function usersOf({ name, tags }: PackagedWheel): string[] {
  if (tags.length === 0) return [name];
  return tags.map((tag) => `${tag.split('-')[0] ?? ''} for ${platformIn(tag) ?? tag.split('-')[2] ?? 'any'}`);
}

function ros2Of({ kind, ros2 = null }: PackageSummary): boolean | null {
  return kind === 'release' ? ros2 : false;
}

function pathsOnlyIn(one: PackageSummary, other: PackageSummary): string[] {
  if (other.isComplete === false) return [];
  // An early receipt knows some maps by name only.
  const isSame = (a: PackagedMap, b: PackagedMap): boolean =>
    a.path === b.path || a.path === b.name || a.name === b.path;
  return one.maps.filter((map) => !other.maps.some((twin) => isSame(map, twin))).map(({ path }) => path);
}

/** A UE4 package names no commit itself, so those come from its receipt. */
function compareCommits(...sides: [ComparedSide, ComparedSide]): Comparison['commits'] {
  const [older = {}, newer = {}] = sides.map((side) => ({ ...side.origin.commits, ...side.package.commits }));
  return Object.keys({ ...older, ...newer })
    .map((name) => ({ name, before: older[name] ?? null, after: newer[name] ?? null }))
    .filter(({ before, after }) => before !== after && !isSameCommit(before ?? '', after ?? ''));
}
