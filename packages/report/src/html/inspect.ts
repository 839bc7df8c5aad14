import type { ListedEntry } from '../reports/files.js';
import type { InspectReport } from '../reports/inspect.js';
import { inspectFacts, packageName } from '../wording/facts.js';
import { mapRows } from '../wording/map-rows.js';
import type { PageCosts } from './page/costs.js';
import { htmlDocument } from './page/document.js';
import { mapsSection } from './page/maps.js';
import { smokeSection } from './page/release.js';
import { spaceSection } from './page/space.js';
import { findingsSection, headerSection } from './page/verdict.js';

/**
 * A report as one page that loads nothing: verdict, findings, maps and a treemap of `entries`, which are
 * those of `list`. A container is replaced by the files in it when they are among the entries. Small files are
 * folded together, to keep the page under 10 MB.
 */
export function renderHtml(report: InspectReport, entries: Iterable<ListedEntry>, costs?: PageCosts): string {
  const name = packageName(report.path);
  return htmlDocument(report, name, [
    headerSection(report, name, inspectFacts(report)),
    findingsSection(report),
    mapsSection(mapRows(report.package, report.findings), costs),
    smokeSection(report.origin),
    spaceSection(entries, costs),
  ]);
}
