import type { Finding, Status } from '../../finding.js';
import type { Report } from '../../report.js';
import { escapeMarkup as text } from '../markup.js';

const TALLIES: Record<Status, string> = {
  fail: 'failed',
  warn: 'warned',
  skip: 'not checked',
  pass: 'passed',
};
const STATUSES = Object.keys(TALLIES) as Status[];

/** The last part of a package's path, so that a shared page does not show the machine's folders. */
export function packageName(path: string): string {
  return path.split(/[\\/]/).findLast((segment) => segment !== '') ?? path;
}

/** A label and its value. One with no value is left out. */
export type Fact = [label: string, value: string | null | undefined];

/** The verdict, and what it is about. */
export function headerSection({ ok, findings }: Report, subject: string, known: readonly Fact[]): string {
  const tally = STATUSES.flatMap((status) => {
    const { length } = withStatus(findings, status);
    return length === 0 ? [] : `${length} ${TALLIES[status]}`;
  });
  const facts = known.flatMap(([label, value]) =>
    value ? `<div><dt>${text(label)}</dt><dd>${text(value)}</dd></div>` : [],
  );
  return `<header class="${ok ? 'pass' : 'fail'}">
<p class="verdict">${ok ? 'Passed' : 'Failed'}</p>
<div><h1>${text(subject)}</h1><p class="soft">${tally.join(' · ')}</p></div>
<dl>${facts.join('')}</dl>
</header>`;
}

/** The findings, the worst first, with those that passed folded away. */
export function findingsSection({ findings, notes }: Report): string {
  const rows = (statuses: Status[]): string =>
    `<ul>${statuses.flatMap((status) => withStatus(findings, status).map(findingRow)).join('\n')}</ul>`;
  const passed = withStatus(findings, 'pass').length;
  const open = passed === findings.length ? ' open' : '';
  return `<section id="findings"><h2>Findings</h2>
${rows(['fail', 'warn', 'skip'])}
${passed === 0 ? '' : `<details${open}><summary>${passed} passed</summary>${rows(['pass'])}</details>`}
<ul class="notes soft">${notes.map((note) => `<li>${text(note)}</li>`).join('')}</ul>
</section>`;
}

function withStatus(findings: readonly Finding[], wanted: Status): Finding[] {
  return findings.filter(({ status }) => status === wanted);
}

function findingRow({ id, status, message, path, fix }: Finding): string {
  const where = path === undefined ? '' : `<p><code class="soft">${text(path)}</code></p>`;
  const remedy = fix === undefined ? '' : `<p class="fix"><b>Fix</b> ${text(fix)}</p>`;
  const badge = `<span class="status">${status.toUpperCase()}</span>`;
  return `<li class="finding ${status}">${badge}<code>${text(id)}</code><div><p>${text(message)}</p>${where}${remedy}</div></li>`;
}
