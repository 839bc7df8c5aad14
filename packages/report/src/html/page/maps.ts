import prettyBytes from 'pretty-bytes';
import type { Status } from '../../reports/finding.js';
import type { PackagedMap } from '../../reports/inspect.js';
import { escapeMarkup as text } from '../markup.js';
import type { PageCosts } from './costs.js';
import { amountCell, barCell, heading, hint, table } from './tables.js';

const MEANING =
  'Whole counts every asset that a map uses. Exclusive counts those that nothing else uses: removing the map saves that much.';

/** The table of maps; nothing for a package without any. */
export function mapsSection(maps: readonly PackagedMap[], costs: PageCosts | undefined): string {
  if (maps.length === 0) return '';
  const cell = (present: boolean | null, absence: Status): string => {
    if (present === null) return '<td class="skip">? unknown</td>';
    return present ? '<td class="pass">✓ yes</td>' : `<td class="${absence}">✗ missing</td>`;
  };
  const costCells = costCellsOf(costs);
  const rows = maps.map(({ name, path, roads, navigation, traffic }) => [
    `<td>${text(name)}</td><td><code class="soft">${text(path)}</code></td>`,
    cell(roads, 'fail'),
    cell(navigation, 'warn'),
    cell(traffic, 'warn'),
    ...costCells(path),
  ]);
  const headings = ['Name', 'Package path', 'Roads', 'Navigation', 'Traffic'].map((label) => heading(label));
  if (costs !== undefined)
    headings.push(heading('Whole', 'amount'), heading('Exclusive', 'amount'), heading(''));
  const gaps = costs?.findings.map(({ message, fix = '' }) => `These are lower bounds. ${message}. ${fix}`);
  return `<section id="maps"><h2>Maps</h2>${table(headings, rows)}
${gaps === undefined ? '' : [MEANING, ...gaps].map(hint).join('')}</section>`;
}

function costCellsOf(costs: PageCosts | undefined): (map: string) => string[] {
  if (costs === undefined) return () => [];
  const byPath = new Map(costs.maps.map((cost) => [cost.path, cost]));
  const most = costs.maps.reduce((largest, { total }) => Math.max(largest, total), 0);
  const atLeast = costs.findings.length > 0 ? '≥ ' : '';
  return (map) => {
    const cost = byPath.get(map);
    if (cost === undefined) return ['<td colspan="3"></td>'];
    const { total, exclusive } = cost;
    return [
      amountCell(atLeast + prettyBytes(total)),
      amountCell(prettyBytes(exclusive)),
      barCell(most, exclusive, { pale: total }),
    ];
  };
}
