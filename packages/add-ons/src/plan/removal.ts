import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pass, warn, type Finding, type RemoveReport, type TaskOptions } from '@carla/report';
import { checkObstacles } from '../checks/files.js';
import { pathsOf, type AddOn, type Installed } from '../record/installed.js';
import { openDraft, settle, type Plan } from './draft.js';
import { locationOf } from './stack.js';

/** What a removal will do. */
export interface RemovalPlan extends Plan {
  outcome: Pick<RemoveReport, 'removed' | 'restored' | 'kept'>;
}

const SHOWN_CHANGES = 10;

/** Works out how an add-on leaves, changing nothing. There is no plan when something is in the way. */
export async function planRemoval(
  root: string,
  installed: Installed,
  { name, folders }: AddOn,
  task: TaskOptions,
): Promise<{ findings: Finding[]; plan?: RemovalPlan }> {
  const paths = pathsOf(installed, name).sort();
  const draft = await openDraft(root, installed, new Map(paths.map((path) => [path, []])), folders, task);
  if (draft.obstacles.length > 0) return { findings: checkObstacles(draft.obstacles) };
  const changed = paths.filter((path) => draft.stacks.get(path)?.leave(name, false));
  const others = installed.addons.filter((addOn) => addOn.name !== name);
  const plan = settle(draft, others, `removal of ${name}`);
  if (plan.obstacles.length > 0) return { findings: checkObstacles(plan.obstacles) };

  const left = new Set(plan.change.moves.map(({ from }) => from));
  const entered = new Set(plan.change.moves.map(({ to }) => to));
  const kept = [...changed, ...addedToPack(root, installed, name)].sort();
  const outcome = {
    removed: paths.filter((path) => left.has(path) && !entered.has(path)),
    restored: paths.filter((path) => entered.has(path)),
    kept,
  };
  return { findings: checkKept(name, kept, plan), plan: { ...plan, outcome } };
}

/** The files in a pack's folder that its manifest does not list. */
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

function checkKept(name: string, kept: readonly string[], { files }: Plan): Finding[] {
  if (kept.length === 0) return [pass('changed-files', `The files of ${name} are as they were installed`)];
  const others = kept.length - SHOWN_CHANGES;
  return kept.slice(0, SHOWN_CHANGES).map((path, number) => {
    const more = others > 0 && number === SHOWN_CHANGES - 1 ? `; so do ${others} more` : '';
    const original = files.get(path)?.at(-2);
    const fix = original
      ? `To have what it replaced, copy ${locationOf(path, original)} over it.`
      : 'Delete it, if you do not need it.';
    return warn('changed-files', `${path} is not as ${name} installed it, so it stays${more}`, fix, path);
  });
}
