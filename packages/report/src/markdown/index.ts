import { kindOfChange, signedBytes } from '@carla/kit';
import type { BuildReport } from '../reports/build.js';
import type { DiffReport } from '../reports/diff.js';
import type { InspectReport } from '../reports/inspect.js';
import {
  buildName,
  checkedNow,
  diffFacts,
  diffName,
  inspectFacts,
  packageFacts,
  packageName,
} from '../wording/facts.js';
import { describeHighlight } from '../wording/highlights.js';
import { factTable, mapSections, page } from './sections.js';
import { section, table } from './syntax.js';

/** A package's release notes, in GitHub's Markdown. */
export function renderMarkdown(report: InspectReport): string {
  const { path, package: summary, origin } = report;
  return page(
    report,
    packageName(path),
    factTable(inspectFacts(report)),
    mapSections(report, summary, origin),
  );
}

/** The release notes of what a build wrote, or why it failed. */
export function renderBuildMarkdown(report: BuildReport): string {
  const { packages, origins = [], diagnosis } = report;
  return page(
    report,
    buildName(report),
    packages.length === 0 || diagnosis ? factTable([checkedNow(), ['Cause', diagnosis?.cause]]) : '',
    ...packages.flatMap((summary, index) => [
      section(origins[index]?.name ?? 'Package', factTable(packageFacts(summary, origins[index]))),
      mapSections(report, summary, origins[index]),
    ]),
  );
}

/** The release notes of the newer package, starting with what its users will notice. */
export function renderDiffMarkdown(report: DiffReport, before: string, after: string): string {
  const { highlights = [], mapSizes = [], sides } = report;
  const changes = highlights.map((highlight) => [highlight.change, describeHighlight(highlight)]);
  const costs = mapSizes.map((map) => [map.name, kindOfChange(map), signedBytes(map)]);
  const newer = sides?.after;
  // Every release differs from the last, so that warning is no news to its readers.
  const findings = report.findings.filter(
    ({ id, status }) => !report.ok || id !== 'differences' || status !== 'warn',
  );
  return page(
    { ...report, findings },
    diffName(before, after),
    section('What users will notice', table(['Change', 'What'], changes)),
    newer ? section(newer.origin.name, factTable(packageFacts(newer.package, newer.origin))) : '',
    newer ? mapSections(report, newer.package, newer.origin) : '',
    section('Size', factTable(diffFacts(report))),
    table(['Map', 'Change', 'Size'], costs),
  );
}
