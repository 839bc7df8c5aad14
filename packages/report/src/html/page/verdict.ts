import type { Finding, Status } from '../../finding.js';
import type { InspectReport, PackagedMap } from '../../reports/inspect.js';
import { escapeMarkup as text } from '../markup.js';

const TALLIES: Record<Status, string> = {
  fail: 'failed',
  warn: 'warned',
  skip: 'not checked',
  pass: 'passed',
};
const STATUSES = Object.keys(TALLIES) as Status[];

/** The last part of the inspected path, so that a shared page does not show the machine's folders. */
export function packageName({ path }: InspectReport): string {
  return path.split(/[\\/]/).findLast((segment) => segment !== '') ?? path;
}

/** The verdict, and what the package is. */
export function headerSection(report: InspectReport): string {
  const { ok, findings, depth, package: summary } = report;
  const tally = STATUSES.flatMap((status) => {
    const { length } = withStatus(findings, status);
    return length === 0 ? [] : `${length} ${TALLIES[status]}`;
  });
  const facts = [
    ['Kind', summary?.kind],
    ['Engine', summary?.engine?.toUpperCase()],
    ['Platform', summary?.platform],
    ['Configuration', summary?.config],
    ['Version', summary?.version],
    ['Depth checked', depth],
    ...Object.entries(summary?.commits ?? {}).map(([name, hash]) => [`Commit (${name})`, hash.slice(0, 12)]),
  ].flatMap(([label, value]) =>
    label && value ? `<div><dt>${text(label)}</dt><dd>${text(value)}</dd></div>` : [],
  );
  return `<header class="${ok ? 'pass' : 'fail'}">
<p class="verdict">${ok ? 'Passed' : 'Failed'}</p>
<div><h1>${text(packageName(report))}</h1><p class="soft">${tally.join(' · ')}</p></div>
<dl>${facts.join('')}</dl>
</header>`;
}

/** The findings, the worst first, with those that passed folded away. */
export function findingsSection({ findings, notes }: InspectReport): string {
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

/** The table of maps; nothing for a package without any. */
export function mapsSection(maps: readonly PackagedMap[]): string {
  if (maps.length === 0) return '';
  const cell = (present: boolean, absence: Status): string =>
    present ? '<td class="pass">✓ yes</td>' : `<td class="${absence}">✗ missing</td>`;
  const rows = maps.map(
    ({ name, path, roads, navigation, traffic }) =>
      `<tr><td>${text(name)}</td><td><code class="soft">${text(path)}</code></td>` +
      `${cell(roads, 'fail')}${cell(navigation, 'warn')}${cell(traffic, 'warn')}</tr>`,
  );
  return `<section id="maps"><h2>Maps</h2><div class="scroll"><table>
<thead><tr><th>Name</th><th>Package path</th><th>Roads</th><th>Navigation</th><th>Traffic</th></tr></thead>
<tbody>${rows.join('\n')}</tbody>
</table></div></section>`;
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
