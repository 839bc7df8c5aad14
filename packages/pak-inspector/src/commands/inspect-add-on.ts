import type { Finding, PackageSummary, TaskOptions } from '@carla/report';
import { openedOf, type PackageHandle } from '../carla/handle.js';
import { gatherEvidence } from '../carla/evidence.js';
import { summarize } from '../carla/summary.js';
import { judgePackage } from '../checks/judge.js';
import { faultsOfUnusable } from './inspect.js';
import { createSafeReport } from './report.js';

/** The findings on an add-on, before `ignore` and `strict`. */
export interface AddOnInspection {
  findings: Finding[];
  /** Null when the add-on is too damaged to tell. */
  summary: PackageSummary | null;
  /** The package paths of the props that it declares. */
  props: string[];
}

interface AddOnOptions extends TaskOptions {
  /** Other add-ons that are installed together with it. */
  beside?: readonly PackageHandle[];
  /** Folders of the release that are about to be removed, each with a trailing slash. */
  without?: readonly string[];
}

/**
 * Judges an add-on at full depth against the release that it is about to go into. It says nothing of the release's
 * own state.
 */
export async function inspectAddOn(
  archive: PackageHandle,
  release: PackageHandle,
  { beside, without, signal, onProgress, logger }: AddOnOptions = {},
): Promise<AddOnInspection> {
  const addOn = openedOf(archive);
  const faults = faultsOfUnusable(addOn);
  if (faults.length > 0) return { findings: createSafeReport(faults, {}).findings, summary: null, props: [] };
  const evidence = await gatherEvidence(
    addOn,
    { base: openedOf(release), beside: beside?.map(openedOf), without },
    { signal, onProgress, logger, depth: 'full', isImport: true, receipt: false },
  );
  const findings = judgePackage(evidence, {}, { platform: 'import-platform', tag: 'import-tag' });
  return {
    findings: createSafeReport(findings, {}).findings,
    summary: summarize(evidence),
    props: evidence.facts.definitions.flatMap(({ props }) =>
      props.map(({ path }) => path.replace(/\.[^./]*$/, '')),
    ),
  };
}
