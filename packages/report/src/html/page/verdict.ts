import type { Finding } from '../../reports/finding.js';
import type { Report, Verdict } from '../../reports/report.js';
import { packageName, VERDICT_WORDS, type Fact } from '../../wording/facts.js';
import { OUTCOMES, tally, withOutcome, type Outcome } from '../../wording/tally.js';
import { escapeMarkup as text } from '../markup.js';

const TONES: Record<Verdict, string> = { ok: 'pass', failed: 'fail', unproven: 'warn' };

/** The verdict, and what it is about. */
export function headerSection(report: Report, subject: string, facts: readonly Fact[]): string {
  // A comparison that found a loss passes unless it is a gate, but it must not look like good news.
  const hasLoss = report.findings.some(({ id, status }) => id === 'losses' && status === 'warn');
  const tone = report.ok && hasLoss ? 'warn' : TONES[report.verdict];
  const details = tally({ ...report, excusedBy: report.excusedBy && packageName(report.excusedBy) });
  return `<header class="${tone}">
<p class="verdict">${VERDICT_WORDS[report.verdict]}</p>
<div><h1>${text(subject)}</h1><p class="soft">${text(details)}</p></div>
${factList(facts)}
</header>`;
}

export function factList(facts: readonly Fact[]): string {
  const known = facts.flatMap(([label, value]) =>
    value ? `<div><dt>${text(label)}</dt><dd>${text(value)}</dd></div>` : [],
  );
  return `<dl>${known.join('')}</dl>`;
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
  const badge = `<span class="status">${(skipped === 'unproven' ? skipped : status).toUpperCase()}</span>`;
  return `<li class="finding ${skipped === 'unproven' ? 'warn' : status}">${badge}<code>${text(id)}</code><div><p>${text(message)}</p>${where}${remedy}</div></li>`;
}
