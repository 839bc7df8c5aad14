import { counted, kindOfChange, signedBytes, type Change } from '@carla/kit';
import prettyBytes from 'pretty-bytes';
import type { DiffReport, Highlight } from '../reports/diff.js';
import { diffFacts, diffName } from '../wording/facts.js';
import { describeHighlight } from '../wording/highlights.js';
import { escapeMarkup as text } from './markup.js';
import { htmlDocument } from './page/document.js';
import { packageSection, smokeSection } from './page/release.js';
import { amountCell, barCell, heading, hint, table } from './page/tables.js';
import { findingsSection, headerSection } from './page/verdict.js';

const MOST_ROWS = 300;
const TONES: Record<Highlight['change'], string> = {
  lost: 'fail',
  unknown: 'warn',
  gained: 'pass',
  changed: 'skip',
};

/** A comparison as one page that loads nothing: what users will notice, then the change in size by map, by folder and by file. */
export function renderDiffHtml(report: DiffReport, before: string, after: string): string {
  const subject = diffName(before, after);
  const newer = report.sides?.after;
  return htmlDocument(report, subject, [
    headerSection(report, subject, diffFacts(report)),
    highlightsSection(report.highlights),
    findingsSection(report),
    ...(newer ? [packageSection(newer.package, newer.origin), smokeSection(newer.origin)] : []),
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

function highlightsSection(highlights: readonly Highlight[] = []): string {
  if (highlights.length === 0) return '';
  const rows = highlights
    .slice(0, MOST_ROWS)
    .map((highlight) => [
      `<td class="${TONES[highlight.change]}">${highlight.change}</td>`,
      `<td class="wide">${text(describeHighlight(highlight))}</td>`,
    ]);
  const rest = highlights.length - rows.length;
  return `<section id="highlights"><h2>What users will notice</h2>${table([heading('Change'), heading('What')], rows, 'plain')}
${rest > 0 ? hint(`Not shown: ${rest} more. The JSON report has them all.`) : ''}</section>`;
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
      // What shrank may have been lost, so it is never green.
      tone: growthOf(change) > 0 ? 'warn' : change.after === null ? 'fail' : 'skip',
    }),
  ]);
  const amounts = ['Before', 'After', 'Change'].map((label) => heading(label, 'amount'));
  const rest = changes.length - rows.length;
  return `<section id="${noun}s"><h2>${title}</h2>${table([heading(''), heading('Path'), ...amounts, heading('')], rows, 'plain')}
${rest > 0 ? hint(`Not shown: ${counted(rest, noun)} that changed less. The JSON report has them all.`) : ''}${remark === undefined ? '' : hint(remark)}</section>`;
}
