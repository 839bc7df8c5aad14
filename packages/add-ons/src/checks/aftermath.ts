import { existsSync, readlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isContainerFile, leavesPackage } from '@carla/kit';
import type { ReadOptions } from '@carla/pak-inspector';
import {
  inspectChange,
  type FileChanges,
  type NewContent,
  type PackageHandle,
} from '@carla/pak-inspector/add-on';
import { option, type Finding, type PackagedMap } from '@carla/report';
import { isAddOnState } from '@carla/rules';
import { ASSET_PART } from '../plan/assets.js';
import type { Plan } from '../plan/draft.js';
import type { ImportPlan } from '../plan/import.js';
import { lookAt } from '../release/survey.js';

/**
 * The failures, warnings and unproven checks that an import would add to the release. When the release would keep its
 * own broken file instead of the archive's, that failure is reported too, although it is not new.
 *
 * @param known the findings on the archives, whose warnings and unproven checks are not repeated
 * @returns the findings, and the release's maps as they would be. Both are empty when the import changes nothing.
 */
export async function checkAfterImport(
  release: PackageHandle,
  plan: ImportPlan,
  known: readonly Finding[],
  options: ReadOptions,
): Promise<{ findings: Finding[]; maps: PackagedMap[] }> {
  const staged = new Map(
    [...plan.needed].flatMap(([{ opened }, files]) =>
      files.map(({ stagedAt, member }) => [stagedAt, { archive: opened, member }] as const),
    ),
  );
  const changes = changesOf(plan, staged);
  if (changes.size + plan.outdated.length === 0) return { findings: [], maps: [] };

  const { findings, added, maps } = await inspectChange(release, changes, plan.judged, options);
  const outdated = new Set(plan.outdated);
  const isKept = ({ path = '' }: Finding): boolean => outdated.has(path);
  const failures = [...added.filter((it) => !isKept(it)), ...findings.filter(isKept)].filter(
    ({ status }) => status === 'fail',
  );
  const isKnown = ({ id, status, skipped, subject }: Finding): boolean =>
    known.some(
      (it) => it.status === status && it.skipped === skipped && it.id === id && it.subject === subject,
    );
  const others = added.filter((it) => it.status !== 'fail' && !isKnown(it));
  const fixOf = (problem: Finding): string | undefined => {
    if (problem.status === 'skip') return problem.fix;
    return isKept(problem)
      ? `The release's own file is newer than the archive's. Run again with ${option('force')} to take the archive's.`
      : `Correct the add-on, and import it again. ${problem.fix ?? ''}`.trim();
  };
  return {
    findings: [...failures, ...others].map((problem) => ({
      ...problem,
      message: `After this import, the release would ${problem.status === 'skip' ? 'be unproven' : problem.status}: ${problem.message}`,
      fix: fixOf(problem),
    })),
    maps,
  };
}

/**
 * The failures that a removal would add to the release, and warnings about imports that would no longer resolve.
 *
 * @param othersStay whether other add-ons stay installed. They may need the assets that are removed, so the removal is
 *   unproven when their imports cannot be read.
 */
export async function checkAfterRemoval(
  release: PackageHandle,
  plan: Plan,
  { name, othersStay }: { name: string; othersStay: boolean },
  options: ReadOptions,
): Promise<Finding[]> {
  const changes = changesOf(plan, new Map());
  const { findings, added } = await inspectChange(release, changes, [], options);
  const takesAssets = [...changes].some(
    ([path, content]) => content === null && (ASSET_PART.test(path) || isContainerFile(path)),
  );
  const unproven = findings.filter(({ id, skipped }) => id === 'imports' && skipped === 'unproven');
  return [
    ...added
      .filter(({ id, status }) => status === 'fail' || (status === 'warn' && id === 'imports'))
      .map((finding) => ({
        ...finding,
        message: `Without ${name}, the release would ${finding.status}: ${finding.message}`,
        fix: `First remove the add-on, or undo the setting, that needs ${name}.`,
      })),
    ...(othersStay && takesAssets ? unproven : []),
  ];
}

/** What the plan's renames do to the files that the server sees. */
function changesOf({ root, change }: Plan, staged: ReadonlyMap<string, NewContent>): FileChanges {
  const changes = new Map<string, NewContent | null>();
  for (const { from, to } of change.moves) {
    if (!isAddOnState(from)) changes.set(from, null);
    if (isAddOnState(to)) continue;
    const content = staged.get(from) ?? savedContent(root, from, to);
    if (content === undefined) changes.delete(to);
    else changes.set(to, content);
  }
  return changes;
}

/**
 * The file that holds the content of a saved file. A saved symbolic link is resolved from the place that it returns to.
 *
 * @returns null for a link to nothing, and undefined for one that leaves the release, which is not followed
 */
function savedContent(root: string, from: string, to: string): string | null | undefined {
  if (!lookAt(root, from)?.isSymbolicLink()) return join(root, from);
  const target = resolve(dirname(join(root, to)), readlinkSync(join(root, from)));
  if (!existsSync(target)) return null;
  return leavesPackage(target, root) ? undefined : target;
}
