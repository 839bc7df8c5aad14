import type { Report } from '../report.js';
import { withFlags } from './options.js';

interface Advice {
  message?: string;
  fix?: string;
}

/** A report whose messages, fixes and notes name command-line flags where the libraries named options. */
export function reportWithFlags<Any extends Report & { error?: Advice; diagnosis?: Advice | null }>(
  report: Any,
): Any {
  return {
    ...report,
    notes: report.notes.map(withFlags),
    findings: report.findings.map(respelt),
    ...(report.error && { error: respelt(report.error) }),
    ...(report.diagnosis && { diagnosis: respelt(report.diagnosis) }),
  };
}

export function respelt<Any extends Advice>(advice: Any): Any {
  const { message, fix } = advice;
  return { ...advice, ...(message && { message: withFlags(message) }), ...(fix && { fix: withFlags(fix) }) };
}
