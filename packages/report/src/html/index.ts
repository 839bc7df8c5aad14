import { createHash } from 'node:crypto';
import { type ListedEntry } from '../reports/files.js';
import type { InspectReport } from '../reports/inspect.js';
import { escapeMarkup } from './markup.js';
import { SCRIPT } from './page/script.js';
import { spaceSection } from './page/space.js';
import { STYLE } from './page/style.js';
import { findingsSection, headerSection, mapsSection, packageName } from './page/verdict.js';

/**
 * A report as one page that loads nothing: verdict, findings, maps and a treemap of `entries`, which are
 * those of `list`. A container is replaced by the files in it when they are among the entries.
 */
export function renderHtml(report: InspectReport, entries: readonly ListedEntry[]): string {
  const policy = `default-src 'none'; style-src ${hashSource(STYLE)}; script-src ${hashSource(SCRIPT)}`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${report.ok ? 'Passed' : 'Failed'}: ${escapeMarkup(packageName(report))}</title>
<style>${STYLE}</style>
</head>
<body><main>
${headerSection(report)}
${findingsSection(report)}
${mapsSection(report.package?.maps ?? [])}
${spaceSection(entries)}
</main></body>
</html>
`;
}

function hashSource(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}
