import type { PackageSummary } from '../reports/inspect.js';
import type { Origin } from '../reports/origin.js';
import type { Report } from '../reports/report.js';
import {
  packageName,
  SMOKE_HEADINGS,
  smokeRow,
  VERDICT_WORDS,
  yesOrNo,
  type Fact,
} from '../wording/facts.js';
import { mapRows } from '../wording/map-rows.js';
import { tally, withOutcome } from '../wording/tally.js';
import { blocks, inline, section, table } from './syntax.js';

// This comment does not show on a page. It tells our own file from one that must not be replaced.
const MARK = '<!-- Written by carla-package. Delete this line to keep it from replacing your edits. -->';

/** The verdict, the body, and then the findings that need attention. */
export function page(report: Report, subject: string, ...body: string[]): string {
  const details = tally({ ...report, excusedBy: report.excusedBy && packageName(report.excusedBy) });
  const findings = (['fail', 'unproven', 'warn'] as const).flatMap((outcome) =>
    withOutcome(report.findings, outcome).map(({ id, message, fix = '' }) => [outcome, id, message, fix]),
  );
  return `${blocks(
    MARK,
    `## ${inline(subject)}`,
    `**${VERDICT_WORDS[report.verdict]}**: ${inline(details)}`,
    ...body,
    section('Findings', table(['Status', 'Check', 'Finding', 'Fix'], findings)),
  )}\n`;
}

export function factTable(facts: readonly Fact[]): string {
  return table(
    ['Fact', 'Value'],
    facts.flatMap(([label, value]) => (value ? [[label, value]] : [])),
  );
}

/** The maps of a package, and how they loaded if it was booted. */
export function mapSections(
  { findings }: Report,
  summary: PackageSummary | null,
  origin: Origin | undefined,
): string {
  const maps = mapRows(summary, findings).map(({ name, roads, navigation, traffic }) => [
    name,
    ...[roads, navigation, traffic].map(yesOrNo),
  ]);
  return blocks(
    section('Maps', table(['Map', 'Roads', 'Navigation', 'Traffic'], maps)),
    section('Smoke test', table(SMOKE_HEADINGS, (origin?.smoke?.maps ?? []).map(smokeRow))),
  );
}
