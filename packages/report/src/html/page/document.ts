import { createHash } from 'node:crypto';
import type { Report } from '../../reports/report.js';
import { escapeMarkup } from '../markup.js';
import { SCRIPT } from './script.js';
import { STYLE } from './style.js';

/** A page that may load nothing, and may run no script but its own. */
export function htmlDocument({ ok }: Report, subject: string, sections: readonly string[]): string {
  const policy = `default-src 'none'; style-src ${hashSource(STYLE)}; script-src ${hashSource(SCRIPT)}`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${ok ? 'Passed' : 'Failed'}: ${escapeMarkup(subject)}</title>
<style>${STYLE}</style>
</head>
<body><main>
${sections.join('\n')}
</main></body>
</html>
`;
}

function hashSource(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}
