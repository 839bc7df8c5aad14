import type { Finding } from '../reports/finding.js';
import { escapeMarkup } from '../html/markup.js';
import type { Report } from '../reports/report.js';
import { withOutcome } from '../wording/tally.js';

/** Options of {@link renderJunit}. */
export interface JunitOptions {
  /** The name of the suite. Default: `carla-package`. */
  name?: string;
  /** Warnings are failures. Default: only when nothing else explains a report that has failed. */
  strict?: boolean;
}

/** A report as JUnit XML: one test case for each finding, named after its check. An unproven one is an error. */
export function renderJunit(report: Report, options: JunitOptions = {}): string {
  const { findings, notes, verdict } = report;
  const {
    name = 'carla-package',
    strict = verdict === 'failed' && findings.every(({ status }) => status !== 'fail'),
  } = options;
  const fails = ({ status }: Finding): boolean => status === 'fail' || (strict && status === 'warn');
  const totals = attributes({
    name,
    tests: findings.length,
    failures: findings.filter(fails).length,
    errors: withOutcome(findings, 'unproven').length,
    skipped: withOutcome(findings, 'skip').length,
  });

  // Dashboards merge cases of one name, and a check can give several findings.
  const seen = new Map<string, number>();
  const cases = findings.flatMap((finding) => {
    const count = (seen.get(finding.id) ?? 0) + 1;
    seen.set(finding.id, count);
    const title = count === 1 ? finding.id : `${finding.id} (${count})`;
    return [
      `    <testcase ${attributes({ classname: name, name: title })}>`,
      `      ${outcome(finding, fails(finding))}`,
      '    </testcase>',
    ];
  });

  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals}>`,
    ...cases,
    ...(notes.length > 0 ? [`    <system-out>${escapeMarkup(notes.join('\n'))}</system-out>`] : []),
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

function outcome({ status, skipped, message, path, fix }: Finding, failed: boolean): string {
  if (status === 'skip' && skipped !== 'unproven') return `<skipped ${attributes({ message })}/>`;
  const lines = [
    status === 'warn' ? `Warning: ${message}` : message,
    path && `Path: ${path}`,
    fix && `Fix: ${fix}`,
  ];
  const details = escapeMarkup(lines.filter(Boolean).join('\n'));
  if (skipped === 'unproven') return `<error ${attributes({ type: skipped, message })}>${details}</error>`;
  return failed
    ? `<failure ${attributes({ type: status, message })}>${details}</failure>`
    : `<system-out>${details}</system-out>`;
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([key, value]) => `${key}="${escapeMarkup(String(value))}"`)
    .join(' ');
}
