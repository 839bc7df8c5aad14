import type { Checkout, Finding } from '@carla/report';
import prettyBytes from 'pretty-bytes';
import { sizeOf, surveyOutput } from './survey.js';

/** Tells a `disk-space` warning how much `clean` would free. The output is measured only when there is one. */
export async function withCleaningHint(
  findings: readonly Finding[],
  checkout: Checkout,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const lacksSpace = ({ id, status }: Finding): boolean => id === 'disk-space' && status === 'warn';
  let freed = 0;
  if (findings.some(lacksSpace)) {
    const { found } = await surveyOutput(checkout, { signal, readsArchives: false });
    for (const { path } of found) freed += await sizeOf(path, signal);
  }
  const hint = `In the checkout, this frees ${prettyBytes(freed)}: carla-package clean --delete`;
  return findings.map((finding) =>
    freed > 0 && lacksSpace(finding) ? { ...finding, fix: `${finding.fix ?? ''} ${hint}` } : finding,
  );
}
