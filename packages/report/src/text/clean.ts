import { counted } from '@carla/kit';
import prettyBytes from 'pretty-bytes';
import type { CleanReport, Leftover } from '../reports/clean.js';
import { findingLines, nameOf, noteLines, verdictLine } from './findings.js';
import { paragraphs, someOf, type TextOptions } from './style.js';

export function renderClean(report: CleanReport, options: TextOptions): string {
  const { checkout, removable, kept, leftAlone, deleted } = report;
  const total = prettyBytes(removable.reduce((sum, { size }) => sum + size, 0));
  const amount = removable.length === 0 ? 'Nothing' : `${total} in ${counted(removable.length, 'item')}`;
  const inCheckout = (path: string): string => path.slice(checkout.root.length + 1);
  const row = (fate: string, { size, modifiedAt, kind, path }: Leftover): string[] => [
    fate,
    prettyBytes(size),
    modifiedAt.slice(0, 'YYYY-MM-DD'.length),
    kind,
    inCheckout(path),
  ];
  const rows = [
    ...removable.map((item) => row(deleted ? 'removed' : 'remove', item)),
    ...kept.map((item) => row('keep', item)),
  ];
  return paragraphs(
    [
      verdictLine(
        report,
        `${amount} ${deleted ? 'removed' : 'to remove'} from the ${nameOf(checkout)}`,
        options,
      ),
    ],
    someOf(rows, options),
    someOf(
      leftAlone.map(({ path, reason }) => ['left alone', `${inCheckout(path)}: ${reason}`]),
      options,
    ),
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}
