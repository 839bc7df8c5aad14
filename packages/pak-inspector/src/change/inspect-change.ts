import type { Finding, PackagedMap } from '@carla/report';
import { gatherEvidence } from '../carla/evidence.js';
import type { OpenedPackage, ReadOptions } from '../carla/open.js';
import { summarize } from '../carla/summary.js';
import { lacksMore, type DetailedFinding } from '../checks/absences.js';
import { judgePackage } from '../checks/judge.js';
import { createSafeReport } from '../commands/report.js';
import { project, type FileChanges } from './projection.js';
import { Scope } from './scope.js';

/** What `inspect` would say of the part of a release that a change affects, once the change is made. */
export interface ChangeInspection {
  /** Every finding, before `ignore` and `strict`. */
  findings: Finding[];
  /** The failures, warnings and unproven checks that the release does not have now. */
  added: Finding[];
  /** The release's maps. Only the data of the maps that the change touches has been read. */
  maps: PackagedMap[];
}

/**
 * Judges a release as it would be after some changes, with the checks of `inspect`. It writes nothing, and reads only
 * the files that the changes touch or affect.
 *
 * @param alsoJudged files that stay as they are, and are to be read as if they changed
 */
export async function inspectChange(
  release: OpenedPackage,
  changes: FileChanges,
  alsoJudged: readonly string[],
  options: ReadOptions,
): Promise<ChangeInspection> {
  const { signal, onProgress, logger } = options;
  const scope = new Scope([...changes.keys(), ...alsoJudged], release.view);
  const judge = async (made: FileChanges): Promise<Omit<ChangeInspection, 'added'>> => {
    const opened = await project(release, made, scope.includes, options);
    try {
      if (made === changes) await scope.followImports(opened.view, changes);
      // Quick depth is enough: it skips the data in containers, and new containers were already verified in their
      // archive.
      const reading = { signal, onProgress, logger, depth: 'quick', receipt: false } as const;
      const evidence = await gatherEvidence(opened, undefined, reading);
      return { findings: judgePackage(evidence, {}), maps: summarize(evidence).maps };
    } finally {
      await opened.view.close();
    }
  };

  const after = await judge(changes);
  const before = await judge(new Map());
  const { findings } = createSafeReport(after.findings, {});
  const added = createSafeReport(addedProblems(before.findings, after.findings), {}).findings;
  return { findings, added, maps: after.maps };
}

/**
 * The failures, warnings and unproven checks that have no counterpart among the earlier findings. A counterpart comes
 * from the same check, has the same status and subject, and reports all the same absences. Its wording may differ.
 */
export function addedProblems(
  before: readonly DetailedFinding[],
  after: readonly DetailedFinding[],
): Finding[] {
  const topicOf = ({ id, status, skipped, subject, path }: Finding): string =>
    JSON.stringify([id, status, skipped, subject ?? path]);
  const unmatched = new Map<string, DetailedFinding[]>();
  for (const finding of before)
    unmatched.set(topicOf(finding), [...(unmatched.get(topicOf(finding)) ?? []), finding]);
  const takeCounterpart = (finding: DetailedFinding, mustReadAlike: boolean): boolean => {
    const candidates = unmatched.get(topicOf(finding)) ?? [];
    const index = candidates.findIndex(
      (earlier) => !lacksMore(finding, earlier) && (!mustReadAlike || earlier.message === finding.message),
    );
    if (index >= 0) candidates.splice(index, 1);
    return index >= 0;
  };
  // Unchanged findings are paired first, so that of two on one topic the new one is reported.
  return after
    .filter(({ status, skipped }) => status === 'fail' || status === 'warn' || skipped === 'unproven')
    .filter((finding) => !takeCounterpart(finding, true))
    .filter((finding) => !takeCounterpart(finding, false));
}
