import { probeDisk } from '@carla/host';
import { findUnfitNames, nameRulesAt } from '@carla/host/files';
import { isMapFile } from '@carla/kit';
import type { Finding, ImportReport, TaskOptions } from '@carla/report';
import type { Arrival, ArrivingFile } from '../archive/arrival.js';
import { sizeOf } from '../archive/unpack.js';
import { checkObstacles, checkOutdated, checkRoom } from '../checks/files.js';
import { refuseToReplace } from '../checks/fit.js';
import { checkNotOpen } from '../checks/in-use.js';
import { findAddOn, pathsOf, union, type AddOn, type Installed } from '../record/installed.js';
import type { KeptFile } from '../release/edited.js';
import type { Obstacle } from '../release/survey.js';
import { groupByAsset, joinGroup } from './assets.js';
import { openDraft, settle, type Draft, type Plan } from './draft.js';
import type { Outcome } from './stack.js';

/** What an import will do. */
export interface ImportPlan extends Plan {
  /** The files that have to be unpacked. */
  needed: Map<Arrival, ArrivingFile[]>;
  /** The files that the release keeps although the archive's differ. */
  outdated: string[];
  /** Unchanged files that are still judged with the change: the outdated ones, and the archives' levels. */
  judged: string[];
  /** The release's own files that are replaced, and where each is saved. */
  originals: KeptFile[];
  outcome: Required<Pick<ImportReport, 'added' | 'replaced' | 'kept' | 'removed'>>;
}

/** What adding one add-on to a draft does to each file. `dropped` means that only its earlier version had the file. */
interface Joining {
  addOn: AddOn;
  earlier: AddOn | undefined;
  fates: { path: string; fate: Outcome | 'dropped' }[];
  /** The paths at which the release has a file of its own. Those that the user may have edited come first. */
  ownFiles: string[];
}

/** Compares the archives with the release, changing neither. There is no plan when something is in the way. */
export async function planImport(
  root: string,
  installed: Installed,
  arrivals: readonly Arrival[],
  options: TaskOptions & { force?: boolean },
): Promise<{ findings: Finding[]; plan?: ImportPlan }> {
  const { force = false } = options;
  const faults = [
    ...arrivals.flatMap(({ obstacles }) => obstacles),
    ...filesThatAreFolders(arrivals),
    ...unfitNames(root, installed, arrivals),
  ];
  if (faults.length > 0) return { findings: checkObstacles(faults) };
  const draft = await draftFor(root, installed, arrivals, options);
  if (draft.obstacles.length > 0) return { findings: checkObstacles(draft.obstacles) };

  const joinings = arrivals.map((arrival) => join(draft, arrival, force));
  const arrived = joinings.map(({ addOn }) => addOn);
  const staying = installed.addons.filter(({ name }) => !findAddOn(arrived, name));
  const plan = settle(
    draft,
    [...staying, ...arrived],
    `import of ${arrived.map(({ name }) => name).join(', ')}`,
  );
  if (plan.obstacles.length > 0) return { findings: checkObstacles(plan.obstacles) };

  const sources = new Set(plan.change.moves.map(({ from }) => from));
  const needed = new Map(
    arrivals.map((it) => [it, it.files.filter(({ stagedAt }) => sources.has(stagedAt))]),
  );
  const written = [...needed.values()].flat();
  const outdated = pathsWith(joinings, 'outdated');
  const findings = [
    ...joinings.flatMap(({ earlier, fates }) =>
      !force && earlier?.kind === 'content-pack' && fates.some(({ fate }) => fate !== 'identical')
        ? refuseToReplace(earlier)
        : [],
    ),
    checkOutdated(outdated),
    ...(await checkNotOpen(plan)),
    checkRoom(probeDisk(root), sizeOf(written), written.length),
  ];
  const judged = [...outdated, ...pathsWith(joinings, 'identical').filter((path) => isMapFile(path))];
  const movedTo = new Map(plan.change.moves.map(({ from, to }) => [from, to]));
  const originals = joinings
    .flatMap(({ ownFiles }) => ownFiles)
    .flatMap((path) => {
      const keptAt = movedTo.get(path);
      return keptAt === undefined ? [] : { path, keptAt };
    });
  return {
    findings,
    plan: { ...plan, needed, outdated, judged, originals, outcome: outcomeOf(joinings, plan) },
  };
}

/** Opens a draft of the archives' files, and of the files of the installed versions that they update. */
function draftFor(
  root: string,
  installed: Installed,
  arrivals: readonly Arrival[],
  task: TaskOptions,
): Promise<Draft> {
  const earlier = installed.addons.filter(({ name }) => findAddOn(arrivals, name));
  const sizes = new Map<string, number[]>(
    earlier.flatMap(({ name }) => pathsOf(installed, name)).map((path) => [path, []]),
  );
  for (const { path, member } of arrivals.flatMap(({ files }) => files))
    sizes.set(path, [...(sizes.get(path) ?? []), member.size]);
  return openDraft(
    root,
    installed,
    sizes,
    [...arrivals, ...earlier].flatMap(({ folders }) => folders),
    task,
  );
}

function join({ installed, stacks, absent }: Draft, arrival: Arrival, force: boolean): Joining {
  const { kind, packageName, version, archive, files } = arrival;
  const earlier = findAddOn(installed.addons, arrival.name);
  const { name } = earlier ?? arrival;
  // A content pack replaces its earlier version whole. Without `force`, an asset package only adds and updates files.
  const isWhole = force || kind === 'content-pack';
  const brought = new Set(files.map(({ path }) => path));
  const dropped = isWhole ? pathsOf(installed, name).filter((path) => !brought.has(path)) : [];
  for (const path of dropped) stacks.get(path)?.leave(name);
  const parts = files.flatMap((file) => {
    const stack = stacks.get(file.path);
    return stack ? { ...file, stack } : [];
  });
  const ownFiles = parts
    .filter(({ stack }) => stack.isOwn)
    .sort((a, b) => Number(b.stack.resists(b)) - Number(a.stack.resists(a)))
    .map(({ path }) => path);
  const fates = groupByAsset(parts)
    .flatMap((group) => [...joinGroup(name, group, isWhole)])
    .map(([path, fate]) => ({ path, fate }));

  const made = new Set([...absent, ...installed.addons.flatMap(({ folders }) => folders)]);
  const beneath = isWhole ? undefined : earlier;
  const folders = union(
    arrival.folders.filter((folder) => made.has(folder)),
    beneath?.folders ?? [],
  );
  const maps = union(arrival.maps, beneath?.maps ?? []);
  const props = union(arrival.props ?? [], beneath?.props ?? []);
  return {
    addOn: { name, packageName, kind, version, maps, props, archive, folders },
    ownFiles,
    earlier,
    fates: [...fates, ...dropped.map((path) => ({ path, fate: 'dropped' as const }))],
  };
}

/** A path that several archives bring is listed once, by what happens to the release's file. */
function outcomeOf(joinings: readonly Joining[], { change }: Plan): ImportPlan['outcome'] {
  const left = new Set(change.moves.map(({ from }) => from));
  const entered = new Set(change.moves.map(({ to }) => to));
  const brought = pathsWith(joinings, 'installed', 'identical', 'outdated');
  const all = union(brought, pathsWith(joinings, 'dropped'));
  return {
    added: all.filter((path) => entered.has(path) && !left.has(path)),
    replaced: all.filter((path) => entered.has(path) && left.has(path)),
    kept: brought.filter((path) => !entered.has(path)),
    removed: all.filter((path) => !entered.has(path) && left.has(path)),
  };
}

function pathsWith(joinings: readonly Joining[], ...wanted: Joining['fates'][number]['fate'][]): string[] {
  return union(
    joinings.flatMap(({ fates }) => fates.flatMap(({ path, fate }) => (wanted.includes(fate) ? path : []))),
  );
}

function unfitNames(root: string, installed: Installed, arrivals: readonly Arrival[]): Obstacle[] {
  const paths = arrivals.flatMap(({ files, folders }) => [
    ...files.map(({ path }) => path),
    ...folders.map((folder) => `${folder}/`),
  ]);
  const fix =
    'Rename it in the editor and build the add-on again. If an installed add-on has the other spelling, remove that first.';
  return findUnfitNames(paths, nameRulesAt(root), installed.files.keys()).map((unfit) => ({ ...unfit, fix }));
}

function filesThatAreFolders(arrivals: readonly Arrival[]): Obstacle[] {
  const folders = new Set(arrivals.flatMap((arrival) => arrival.folders));
  return arrivals
    .flatMap(({ files }) => files.filter(({ path }) => folders.has(path)))
    .map(({ path }) => ({
      path,
      problem: 'arrives both as a file and as a folder',
      fix: 'Build the add-on again, from clean.',
    }));
}
