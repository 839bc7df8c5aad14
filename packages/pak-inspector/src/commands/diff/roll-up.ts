import { FolderTotals } from '@carla/kit';
import type { DiffReport, Finding, TaskOptions } from '@carla/report';
import type { PackageFacts } from '../../carla/facts.js';
import type { OpenedPackage } from '../../carla/open.js';
import { nameOf } from '../../io/paths.js';
import { readPackageGraph } from '../../references/package-graph.js';
import { IoStore } from '../../unreal/iostore/io-store.js';
import { countedEntries } from '../../view/sizes.js';
import { forgetHeaders } from '../../references/zen-references.js';
import { byPath } from '../select.js';
import { changeIn, type SizeChange } from './files.js';

/** One of two packages that are compared. */
export interface Side {
  opened: OpenedPackage;
  facts: PackageFacts;
}

type RollUp = Required<Pick<DiffReport, 'sizes' | 'mapSizes' | 'folderSizes'>>;

/**
 * The change in size as a whole, by map and by folder. The findings say which costs are lower bounds.
 * It uses up the first side, whose files can no longer be listed or read.
 */
export async function rollUp(
  [before, after]: readonly [Side, Side],
  changes: readonly SizeChange[],
  matches: (path: string) => boolean,
  task: TaskOptions,
): Promise<RollUp & { findings: Finding[] }> {
  const [oldFolders, newFolders] = [foldersOf(before, matches), foldersOf(after, matches)];
  const changed = new FolderTotals();
  for (const change of changes) changed.add(change.path, changeIn(change));
  const folderSizes = changed
    .split(oldFolders, newFolders)
    .map(({ path, sizes: [before = 0, after = 0] }) => ({ path, before, after }))
    .filter((folder) => changeIn(folder) > 0);
  const totals = {
    sizes: { before: oldFolders.total, after: newFolders.total },
    folderSizes: biggestFirst(folderSizes),
  };
  if (changes.length === 0) return { ...totals, mapSizes: [], findings: [] };

  const oldMaps = await costsOf(before, matches, task);
  // That makes room for the second graph, however late the first is collected.
  for (const { container } of before.opened.view.mounts)
    if (container instanceof IoStore) container.toc.free();
  const newMaps = await costsOf(after, matches, task);
  const mapSizes = [...new Set([...oldMaps.totals.keys(), ...newMaps.totals.keys()])]
    .map((path) => ({
      name: nameOf(path),
      path,
      before: oldMaps.totals.get(path) ?? null,
      after: newMaps.totals.get(path) ?? null,
    }))
    .filter((map) => changeIn(map) > 0);
  return {
    ...totals,
    mapSizes: biggestFirst(mapSizes),
    findings: [...oldMaps.findings, ...newMaps.findings],
  };
}

function foldersOf({ opened }: Side, matches: (path: string) => boolean): FolderTotals {
  const folders = new FolderTotals();
  for (const { path, size } of countedEntries(opened.view)) if (matches(path)) folders.add(path, size);
  return folders;
}

async function costsOf(
  { opened, facts }: Side,
  counts: (path: string) => boolean,
  task: TaskOptions,
): Promise<{ totals: Map<string, number>; findings: Finding[] }> {
  if (facts.playableMaps.length === 0) return { totals: new Map(), findings: [] };
  const { graph } = await readPackageGraph(opened, facts, { ...task, counts });
  await forgetHeaders(opened.view);
  return {
    totals: new Map(graph.costs(graph.maps).map(({ root, total }) => [root, total])),
    findings: graph.findings.map((finding) => ({
      ...finding,
      message: `The maps of ${nameOf(opened.path)} may cost more than is shown. ${finding.message}`,
    })),
  };
}

function biggestFirst<Change extends SizeChange>(changes: Change[]): Change[] {
  return changes.sort((a, b) => changeIn(b) - changeIn(a) || byPath(a, b));
}
