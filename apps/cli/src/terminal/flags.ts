import { respellOptions, type Report } from '@carla/report';

// Every other flag is its option's name in kebab case.
const FLAG_NAMES: Record<string, string> = {
  configureArgs: 'configure-arg',
  expectMaps: 'expect-map',
  soakSeconds: 'soak',
  stallTimeoutSeconds: 'stall-timeout',
  timeoutSeconds: 'timeout',
};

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

/** The text with each option that a library named spelt as its command-line flag. */
export function withFlags(text: string): string {
  return respellOptions(text, (name, value) => {
    const flag = FLAG_NAMES[name] ?? name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (value === undefined) return `--${flag}`;
    return value === 'false' ? `--no-${flag}` : `--${flag} ${value}`;
  });
}
