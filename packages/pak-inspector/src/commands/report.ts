import { counted, printable } from '@carla/kit';
import {
  createReport,
  fail,
  unproven,
  type Finding,
  type PackagingError,
  type Report,
  type VerdictOptions,
} from '@carla/report';
import { withoutAbsences } from '../checks/absences.js';
import { checkProblem } from '../checks/containers.js';
import { REPLACE_IT } from '../io/faults.js';
import { problemOf } from '../unreal/problem.js';
import type { FileView } from '../view/file-view.js';
import { containerOf, whyUnlisted } from '../view/mount.js';

/** Makes a report whose text is safe to print: control characters in a package's file names cannot reach the terminal. */
export function createSafeReport(
  findings: readonly Finding[],
  options: VerdictOptions,
  notes: readonly string[] = [],
): Report {
  const safe = findings.map((finding) => ({
    ...withoutAbsences(finding),
    message: printable(finding.message),
    ...(finding.fix === undefined ? {} : { fix: printable(finding.fix) }),
  }));
  return createReport(safe, options, notes.map(printable));
}

/** The findings on containers that could not be listed. Damage fails, and any other cause is unproven. */
export function listingFindings(view: FileView): Finding[] {
  return [
    ...view.store.findings.filter(({ status }) => status !== 'pass'),
    ...view.mounts.flatMap((mount) => {
      const unlisted = whyUnlisted(mount);
      const problems = [...(unlisted ? [problemOf(unlisted)] : []), ...(containerOf(mount)?.problems ?? [])];
      return problems.map((problem) => checkProblem(mount.path, problem));
    }),
  ];
}

/** Files that could not be read, as one finding for each cause. */
export class ReadFailures {
  private readonly byCause = new Map<string, { first: PackagingError; count: number }>();

  add(error: PackagingError, count = 1): void {
    const cause = `${error.code} ${error.fix ?? ''}`;
    const known = this.byCause.get(cause) ?? { first: error, count: 0 };
    this.byCause.set(cause, { first: known.first, count: known.count + count });
  }

  /** @param verb such as `extracted` */
  findings(verb: string): Finding[] {
    return [...this.byCause.values()].map(({ first, count }) =>
      (first.code === 'damaged' ? fail : unproven)(
        'container-integrity',
        `${counted(count, 'file')} could not be ${verb}, starting with ${first.message}`,
        first.fix ?? REPLACE_IT,
      ),
    );
  }
}
