import type { Finding, PackagedMap } from '@carla/report';
import { gatherEvidence } from '../carla/evidence.js';
import type { OpenedPackage, ReadOptions } from '../carla/open.js';
import { summarize } from '../carla/summary.js';
import { judgePackage } from '../checks/judge.js';
import { createSafeReport } from '../commands/report.js';
import { project, type FileChanges } from './projection.js';
import { Scope } from './scope.js';

// A path, a file name with its extension, or the id of a package.
const FILE_OR_PACKAGE = /\/\w|\w\.[a-z]|^[\da-f]{16}$/;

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
 * The failures and warnings that have no counterpart among the earlier findings. A reworded one is new only if it
 * names more, because a list of what is missing also changes when a change supplies part of it.
 */
export function addedProblems(before: readonly Finding[], after: readonly Finding[]): Finding[] {
  const topicOf = ({ id, status, subject, path }: Finding): string =>
    JSON.stringify([id, status, subject ?? path]);
  const without = (all: readonly Finding[], others: readonly Finding[]): Finding[] => {
    const known = new Set(others.map((other) => topicOf(other) + other.message));
    return all.filter((finding) => !known.has(topicOf(finding) + finding.message));
  };
  const reworded = without(before, after);
  return without(after, before).filter((finding) => {
    const index = reworded.findIndex(
      (earlier) => topicOf(earlier) === topicOf(finding) && !namesMore(finding.message, earlier.message),
    );
    if (index >= 0) reworded.splice(index, 1);
    return index < 0 && (finding.status === 'fail' || finding.status === 'warn');
  });
}

/** Whether a message names files or packages that an earlier one neither named nor counted in its "and 3 more". */
function namesMore(message: string, earlier: string): boolean {
  const namesIn = (text: string): string[] =>
    text
      .replace(/\(for [^)]*\)/g, '')
      .split(/[\s,:;]+/)
      .filter((word) => FILE_OR_PACKAGE.test(word));
  const unnamedIn = (text: string): number => Number(/(\d+) more/.exec(text)?.[1] ?? 0);
  const known = new Set(namesIn(earlier));
  return namesIn(message).filter((name) => !known.has(name)).length + unnamedIn(message) > unnamedIn(earlier);
}
