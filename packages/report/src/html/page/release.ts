import type { PackageSummary } from '../../reports/inspect.js';
import type { Origin } from '../../reports/origin.js';
import { packageFacts, SMOKE_HEADINGS, smokeRow } from '../../wording/facts.js';
import { escapeMarkup as text } from '../markup.js';
import { heading, table } from './tables.js';
import { factList } from './verdict.js';

/** What a package is, for a page whose header is about something else. */
export function packageSection(summary: PackageSummary, origin: Origin | undefined): string {
  return `<section><h2>${text(origin?.name ?? 'Package')}</h2>${factList(packageFacts(summary, origin))}</section>`;
}

/** How each map loaded; nothing for a package that was not booted. */
export function smokeSection(origin: Origin | undefined): string {
  const rows = (origin?.smoke?.maps ?? []).map((map) =>
    smokeRow(map).map((cell) => `<td>${text(cell)}</td>`),
  );
  if (rows.length === 0) return '';
  const headings = SMOKE_HEADINGS.map((label) => heading(label));
  return `<section id="smoke"><h2>Smoke test</h2>${table(headings, rows)}</section>`;
}
