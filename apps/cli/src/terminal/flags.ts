import { withFlags, type Report } from '@carla/report';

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
    findings: report.findings.map(adviceWithFlags),
    ...(report.error && { error: adviceWithFlags(report.error) }),
    ...(report.diagnosis && { diagnosis: adviceWithFlags(report.diagnosis) }),
  };
}

export function adviceWithFlags<Any extends Advice>(advice: Any): Any {
  const { message, fix } = advice;
  return { ...advice, ...(message && { message: withFlags(message) }), ...(fix && { fix: withFlags(fix) }) };
}
