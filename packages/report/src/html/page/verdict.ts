import type { Finding } from '../../reports/finding.js';
import type { Report, Verdict } from '../../reports/report.js';
import { OUTCOMES, tally, withOutcome, type Outcome } from '../../wording/tally.js';
import { escapeMarkup as text } from '../markup.js';

const VERDICTS: Record<Verdict, { word: string; tone: string }> = {
  ok: { word: 'Passed', tone: 'pass' },
  failed: { word: 'Failed', tone: 'fail' },
  unproven: { word: 'Unproven', tone: 'warn' },
};

/** The last part of a package's path, so that a shared page does not show the machine's folders. */
export function packageName(path: string): string {
  return path.split(/[\\/]/).findLast((segment) => segment !== '') ?? path;
}

/** A label and its value. One with no value is left out. */
export type Fact = [label: string, value: string | null | undefined];

/** The verdict, and what it is about. */
export function headerSection(report: Report, subject: string, known: readonly Fact[]): string {
  const { word, tone } = VERDICTS[report.verdict];
  const details = tally({ ...report, excusedBy: report.excusedBy && packageName(report.excusedBy) });
  const facts = known.flatMap(([label, value]) =>
    value ? `<div><dt>${text(label)}</dt><dd>${text(value)}</dd></div>` : [],
  );
  return `<header class="${tone}">
<p class="verdict">${word}</p>
<div><h1>${text(subject)}</h1><p class="soft">${text(details)}</p></div>
<dl>${facts.join('')}</dl>
</header>`;
}

/** The findings, the worst first, with those that passed folded away. */
export function findingsSection({ findings, notes }: Report): string {
  const rows = (outcomes: Outcome[]): string =>
    `<ul>${outcomes.flatMap((outcome) => withOutcome(findings, outcome).map(findingRow)).join('\n')}</ul>`;
  const passed = withOutcome(findings, 'pass').length;
  const open = passed === findings.length ? ' open' : '';
  return `<section id="findings"><h2>Findings</h2>
${rows(OUTCOMES.filter((outcome) => outcome !== 'pass'))}
${passed === 0 ? '' : `<details${open}><summary>${passed} passed</summary>${rows(['pass'])}</details>`}
<ul class="notes soft">${notes.map((note) => `<li>${text(note)}</li>`).join('')}</ul>
</section>`;
}

function findingRow({ id, status, skipped, message, path, fix }: Finding): string {
  const where = path === undefined ? '' : `<p><code class="soft">${text(path)}</code></p>`;
  const remedy = fix === undefined ? '' : `<p class="fix"><b>Fix</b> ${text(fix)}</p>`;
  const badge = `<span class="status">${status.toUpperCase()}</span>`;
  return `<li class="finding ${skipped === 'unproven' ? 'warn' : status}">${badge}<code>${text(id)}</code><div><p>${text(message)}</p>${where}${remedy}</div></li>`;
}
