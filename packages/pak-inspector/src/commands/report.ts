import {
  createReport,
  fail,
  warn,
  type Finding,
  type PackagingError,
  type Report,
  type VerdictOptions,
} from '@carla/report';
import { counted, printable } from '@carla/report/internal';
import { REPLACE_IT } from '../io/faults.js';
import { nameOf } from '../io/paths.js';
import type { FileView } from '../view/file-view.js';
import { containerOf, whyUnlisted } from '../view/mount.js';

/** Makes a report in which no name from a package can act on a terminal. */
export function createSafeReport(
  findings: readonly Finding[],
  options: VerdictOptions,
  notes: readonly string[] = [],
): Report {
  const safe = findings.map((finding) => ({
    ...finding,
    message: printable(finding.message),
    ...(finding.fix === undefined ? {} : { fix: printable(finding.fix) }),
  }));
  return createReport(safe, options, notes.map(printable));
}

/** Damage that shows on opening fails, as does whatever stands in the way of a full list of files. */
export function listingFindings(view: FileView): Finding[] {
  return [
    ...view.store.findings.filter(({ status }) => status !== 'pass'),
    ...view.mounts.flatMap((mount) => {
      const { path } = mount;
      const unlisted = whyUnlisted(mount);
      const describe = ({
        message,
        fix = REPLACE_IT,
      }: {
        message: string;
        fix?: string;
      }): [string, string, string] => [`${nameOf(path)}: ${message}`, fix, path];
      return [
        ...(unlisted === undefined ? [] : [fail('container-integrity', ...describe(unlisted))]),
        ...(containerOf(mount)?.problems ?? []).map((problem) =>
          (problem.severity === 'damaged' ? fail : warn)('container-integrity', ...describe(problem)),
        ),
      ];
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
      fail(
        'container-integrity',
        `${counted(count, 'file')} could not be ${verb}, starting with ${first.message}`,
        first.fix ?? REPLACE_IT,
      ),
    );
  }
}
