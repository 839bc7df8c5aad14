import { existsSync, readlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { ReadOptions } from '@carla/pak-inspector';
import {
  inspectChange,
  type FileChanges,
  type NewContent,
  type OpenedPackage,
} from '@carla/pak-inspector/internal';
import type { Finding, PackagedMap } from '@carla/report';
import { option } from '@carla/report/internal';
import { isAddOnState } from '@carla/rules';
import type { Plan } from '../plan/draft.js';
import type { ImportPlan } from '../plan/import.js';
import { lookAt } from '../release/survey.js';

/**
 * Fails an import with each failure that it would add to the release. A broken file that the release would keep in
 * place of the archive's counts too, even if it fails already.
 *
 * @returns also the release's maps as they would be, or none if the release holds the archives' files already
 */
export async function checkAfterImport(
  release: OpenedPackage,
  plan: ImportPlan,
  options: ReadOptions,
): Promise<{ findings: Finding[]; maps: PackagedMap[] }> {
  const staged = new Map(
    [...plan.needed].flatMap(([{ opened }, files]) =>
      files.map(({ stagedAt, member }) => [stagedAt, { archive: opened.view, member }] as const),
    ),
  );
  const changes = changesOf(plan, staged);
  if (changes.size + plan.outdated.length === 0) return { findings: [], maps: [] };

  const { findings, added, maps } = await inspectChange(release, changes, plan.judged, options);
  const outdated = new Set(plan.outdated);
  const isKept = ({ path = '' }: Finding): boolean => outdated.has(path);
  const failures = findings.filter((it) => it.status === 'fail' && (added.includes(it) || isKept(it)));
  return {
    findings: failures.map((failure) => ({
      ...failure,
      message: `After this import, the release would fail: ${failure.message}`,
      fix: isKept(failure)
        ? `The release's own file is newer than the archive's. Run again with ${option('force')} to take the archive's.`
        : `Correct the add-on, and import it again. ${failure.fix ?? ''}`.trim(),
    })),
    maps,
  };
}

/**
 * Fails a removal with each failure that it would add to the release, and warns of assets that would be missed.
 *
 * @param packsStay whether other packs stay. The removal is then unproven if their imports cannot be read.
 */
export async function checkAfterRemoval(
  release: OpenedPackage,
  plan: Plan,
  { name, packsStay }: { name: string; packsStay: boolean },
  options: ReadOptions,
): Promise<Finding[]> {
  const { findings, added } = await inspectChange(release, changesOf(plan, new Map()), [], options);
  const unproven = findings.filter(({ id, skipped }) => id === 'imports' && skipped === 'unproven');
  return [
    ...added
      .filter(({ id, status }) => status === 'fail' || id === 'imports')
      .map((finding) => ({
        ...finding,
        message: `Without ${name}, the release would ${finding.status}: ${finding.message}`,
        fix: `First remove the add-on, or undo the setting, that needs ${name}.`,
      })),
    ...(packsStay ? unproven : []),
  ];
}

/** What the plan's renames do to the files that the server sees. */
function changesOf({ root, change }: Plan, staged: ReadonlyMap<string, NewContent>): FileChanges {
  const changes = new Map<string, NewContent | null>();
  for (const { from, to } of change.moves) {
    if (!isAddOnState(from)) changes.set(from, null);
    if (!isAddOnState(to)) changes.set(to, staged.get(from) ?? savedContent(root, from, to));
  }
  return changes;
}

/** A saved link leads to its target only from the place that it goes back to. */
function savedContent(root: string, from: string, to: string): string | null {
  if (!lookAt(root, from)?.isSymbolicLink()) return join(root, from);
  const target = resolve(dirname(join(root, to)), readlinkSync(join(root, from)));
  return existsSync(target) ? target : null;
}
