import type { BuildReport } from '../reports/build.js';
import { buildName, checkedNow } from '../wording/facts.js';
import { mapRows } from '../wording/map-rows.js';
import { htmlDocument } from './page/document.js';
import { mapsSection } from './page/maps.js';
import { packageSection, smokeSection } from './page/release.js';
import { findingsSection, headerSection } from './page/verdict.js';

/** A build as one page that loads nothing: the verdict, each package that it wrote, and the findings. */
export function renderBuildHtml(report: BuildReport): string {
  const { packages, origins = [], diagnosis } = report;
  const name = buildName(report);
  return htmlDocument(report, name, [
    headerSection(report, name, [checkedNow(), ['Cause', diagnosis?.cause]]),
    ...packages.flatMap((summary, index) => [
      packageSection(summary, origins[index]),
      mapsSection(mapRows(summary, report.findings), undefined),
      smokeSection(origins[index]),
    ]),
    findingsSection(report),
  ]);
}
