import type { Finding, PackagedMap } from '@carla/report';
import { gatherEvidence } from '../carla/evidence.js';
import type { OpenedPackage, ReadOptions } from '../carla/open.js';
import { summarize } from '../carla/summary.js';
import { judgePackage } from '../checks/judge.js';
import { createSafeReport } from '../commands/report.js';
import { project, type FileChanges } from './projection.js';
import { Scope } from './scope.js';

/** What `inspect` would say of the part of a release that a change affects, once the change is made. */
export interface ChangeInspection {
  /** Every finding, before `ignore` and `strict`. */
  findings: Finding[];
  /** The failures and warnings among them that the release does not have now. */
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
      // Quick depth leaves the containers' data unread. Those that arrive have been verified in their archive.
      const reading = { signal, onProgress, logger, depth: 'quick', receipt: false } as const;
      const evidence = await gatherEvidence(opened, undefined, reading);
      const { findings } = createSafeReport(judgePackage(evidence, {}), {});
      return { findings, maps: summarize(evidence).maps };
    } finally {
      await opened.view.close();
    }
  };

  const after = await judge(changes);
  const before = await judge(new Map());
  return { ...after, added: addedProblems(before.findings, after.findings) };
}

/**
 * The failures and warnings that have no counterpart among the earlier findings. The wording alone makes no new one,
 * because a list of what is missing also changes when a change supplies part of it.
 */
export function addedProblems(before: readonly Finding[], after: readonly Finding[]): Finding[] {
  const topicOf = ({ id, status, subject, path }: Finding): string =>
    JSON.stringify([id, status, subject ?? path]);
  const without = (all: readonly Finding[], others: readonly Finding[]): Finding[] => {
    const known = new Set(others.map((other) => topicOf(other) + other.message));
    return all.filter((finding) => !known.has(topicOf(finding) + finding.message));
  };
  const reworded = without(before, after).map(topicOf);
  return without(after, before).filter((finding) => {
    const index = reworded.indexOf(topicOf(finding));
    if (index >= 0) reworded.splice(index, 1);
    return index < 0 && (finding.status === 'fail' || finding.status === 'warn');
  });
}
