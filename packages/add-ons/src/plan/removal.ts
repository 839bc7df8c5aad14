import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pass, warn, type Finding, type RemoveReport, type TaskOptions } from '@carla/report';
import { PACK_MANIFEST } from '@carla/rules';
import { checkObstacles, firstFew } from '../checks/files.js';
import { checkNotOpen } from '../checks/in-use.js';
import { pathsOf, type AddOn, type Installed } from '../record/installed.js';
import { groupByAsset, withItsAsset } from './assets.js';
import { openDraft, settle, type Plan } from './draft.js';
import { locationOf, type Stack } from './stack.js';

/** What a removal will do. */
export interface RemovalPlan extends Plan {
  outcome: Pick<RemoveReport, 'removed' | 'restored' | 'kept'>;
}

/**
 * Works out how an add-on leaves, changing nothing. There is no plan when something is in the way.
 *
 * @param edits whether the files that the user changed stay in place where they can, or are all set aside
 */
export async function planRemoval(
  root: string,
  installed: Installed,
  { name, folders }: AddOn,
  edits: 'stay' | 'aside',
  task: TaskOptions,
): Promise<{ findings: Finding[]; plan?: RemovalPlan }> {
  const paths = pathsOf(installed, name).sort();
  const draft = await openDraft(root, installed, new Map(paths.map((path) => [path, []])), folders, task);
  if (draft.obstacles.length > 0) return { findings: checkObstacles(draft.obstacles) };
  const staying = groupByAsset(draft.stacks.values())
    .filter((group) => edits === 'stay' && group.some(({ isEdited }) => isEdited) && canStay(group, name))
    .flat();
  for (const stack of staying) stack.adopt();
  for (const stack of draft.stacks.values()) stack.leave(name);
  const others = installed.addons.filter((addOn) => addOn.name !== name);
  const plan = settle(draft, others, `removal of ${name}`);
  if (plan.obstacles.length > 0) return { findings: checkObstacles(plan.obstacles) };

  const left = new Set(plan.change.moves.map(({ from }) => from));
  const entered = new Set(plan.change.moves.map(({ to }) => to));
  const kept = [...staying.map(({ path }) => path), ...addedToPack(root, installed, name)].sort();
  const outcome = {
    removed: paths.filter((path) => left.has(path) && !entered.has(path)),
    restored: paths.filter((path) => entered.has(path)),
    kept,
  };
  return {
    findings: [...checkKept(name, kept, plan), ...(await checkNotOpen(plan))],
    plan: { ...plan, outcome },
  };
}

/**
 * Whether an edited asset can stay in place: all of its files must belong to this add-on alone. A pack's manifest
 * never stays, because the server would still take its folder for a pack.
 */
function canStay(group: readonly Stack[], owner: string): boolean {
  return group.every((stack) => stack.isOnlyOf(owner) && posix.basename(stack.path) !== PACK_MANIFEST);
}

/** The files in a pack's folder that were not installed with it. */
function addedToPack(root: string, { packs, files }: Installed, name: string): string[] {
  return packs
    .flatMap((pack) => (pack.name === name ? pack.folders : []))
    .flatMap((folder) =>
      readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
        entry.isDirectory() ? [] : `${folder}/${entry.name}`,
      ),
    )
    .filter((path) => !files.get(path)?.length);
}

function checkKept(name: string, kept: readonly string[], { files, setAside }: Plan): Finding[] {
  if (kept.length + setAside.length === 0)
    return [pass('changed-files', `The files of ${name} are as they were installed`)];
  return firstFew(kept, (path) => {
    const original = files.get(path)?.at(-2);
    const fix = original
      ? `To have what it replaced, copy ${locationOf(path, original)} over it.`
      : 'Delete it, if you do not need it.';
    const message = `${withItsAsset(path)} is not as ${name} installed it, so it stays`;
    return warn('changed-files', message, fix, path);
  });
}
