import type { Finding, PackageSummary, TaskOptions } from '@carla/report';
import { assetHeaders } from './cooked-assets.js';
import type { OpenedPackage } from './open.js';
import type { Digester } from '../io/digest.js';
import { inspectOpened } from '../commands/inspect.js';

/** The findings on an add-on, before `ignore` and `strict`. */
export interface AddOnInspection {
  findings: Finding[];
  /** Null when the add-on is too damaged to tell. */
  summary: PackageSummary | null;
}

/** Open an add-on with these, and {@link inspectAddOn} does not inflate it again. */
export const ADD_ON_DIGESTERS: readonly Digester<unknown>[] = [assetHeaders];

/** Judges an add-on against the release that it is about to go into. */
export async function inspectAddOn(
  addOn: OpenedPackage,
  release: OpenedPackage,
  options: TaskOptions & { beside?: OpenedPackage[]; without?: string[] },
): Promise<AddOnInspection> {
  const [report] = await inspectOpened(addOn, release, { ...options, depth: 'quick', receipt: false });
  return { findings: report.findings, summary: report.package };
}
