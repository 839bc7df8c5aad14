import { counted, kindOfChange, signedBytes, signedChange, type Change } from '@carla/kit';
import prettyBytes from 'pretty-bytes';
import type { DiffReport } from '../reports/diff.js';
import { escapeMarkup as text } from './markup.js';
import { htmlDocument } from './page/document.js';
import { amountCell, barCell, heading, hint, table } from './page/tables.js';
import { findingsSection, headerSection, packageName, type Fact } from './page/verdict.js';

const MOST_ROWS = 300;

/** A comparison as one page that loads nothing: the change in size, by map, by folder and by file. */
export function renderDiffHtml(report: DiffReport, before: string, after: string): string {
  const subject = `${packageName(before)} → ${packageName(after)}`;
  return htmlDocument(report, subject, [
    headerSection(report, subject, factsOf(report)),
    findingsSection(report),
    changesSection(
      'By map',
      'map',
      report.mapSizes,
      'A map counts with all that it refers to, so a shared asset shows in each.',
    ),
    changesSection('By folder', 'folder', report.folderSizes),
    changesSection('Files', 'file', report.sizeChanges),
  ]);
}

function factsOf({ sizes, added, removed, changed, undetermined, commits }: DiffReport): Fact[] {
  const files = (paths: string[]): string | null => (paths.length > 0 ? counted(paths.length, 'file') : null);
  const short = (hash: string | null): string => hash?.slice(0, 12) ?? 'unknown';
  return [
    ['Change', sizes && signedChange(sizes.before, sizes.after)],
    ['Before', sizes && prettyBytes(sizes.before)],
    ['After', sizes && prettyBytes(sizes.after)],
    ['Added', files(added)],
    ['Removed', files(removed)],
    ['Changed', files(changed)],
    ['Undetermined', files(undetermined)],
    ...commits.map(({ name, before, after }): Fact => [
      `Commit (${name})`,
      `${short(before)} → ${short(after)}`,
    ]),
  ];
}

/** @param changes the biggest first */
function changesSection(
  title: string,
  noun: string,
  changes: readonly (Change & { path: string })[] = [],
  remark?: string,
): string {
  const [biggest] = changes;
  if (biggest === undefined) return '';
  const growthOf = ({ before, after }: Change): number => (after ?? 0) - (before ?? 0);
  const sizeCell = (size: number | null): string => amountCell(size === null ? '–' : prettyBytes(size));
  const rows = changes.slice(0, MOST_ROWS).map((change) => [
    `<td>${kindOfChange(change)}</td><td class="wide"><code>${text(change.path)}</code></td>`,
    sizeCell(change.before),
    sizeCell(change.after),
    amountCell(signedBytes(change)),
    barCell(Math.abs(growthOf(biggest)), Math.abs(growthOf(change)), {
      tone: growthOf(change) > 0 ? 'fail' : 'pass',
    }),
  ]);
  const amounts = ['Before', 'After', 'Change'].map((label) => heading(label, 'amount'));
  const rest = changes.length - rows.length;
  return `<section id="${noun}s"><h2>${title}</h2>${table([heading(''), heading('Path'), ...amounts, heading('')], rows, 'plain')}
${rest > 0 ? hint(`Not shown: ${counted(rest, noun)} that changed less. The JSON report has them all.`) : ''}${remark === undefined ? '' : hint(remark)}</section>`;
}
