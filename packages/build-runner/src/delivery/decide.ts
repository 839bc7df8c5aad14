import { createReport, isBinding, skip, type Finding, type VerdictOptions } from '@carla/report';
import { BINDING_CHECKS } from '../check-ids.js';

/** What is known of one artifact once it has been inspected. */
export interface ArtifactFacts {
  /** This run wrote what the user gets: the archive, or the folder when no archive is due. */
  written: boolean;
  findings: readonly Finding[];
}

/** What is known of a finished cook. */
export interface DeliveryFacts {
  artifacts: readonly ArtifactFacts[];
  /** Those that concern no single artifact. */
  findings: readonly Finding[];
  hasDestination: boolean;
}

/** What to do with the artifacts. */
export interface DeliveryDecision {
  /** For each artifact, whether it gets a checksum file and a receipt. */
  record: boolean[];
  /** Either all of them go to the destination, or none does. */
  place: boolean;
  /** Why a destination gets nothing. */
  findings: Finding[];
}

/** Whether a build with these findings may go on. Only a failure stops it: what is unproven is still worth having. */
export function passes(findings: readonly Finding[], verdict: VerdictOptions): boolean {
  return createReport(findings, verdict, [], BINDING_CHECKS).verdict !== 'failed';
}

/** Findings from before the cook, where a check that could not run is a plain skip: the package itself is judged later. */
export function asForecasts(findings: readonly Finding[]): Finding[] {
  return findings.map(({ skipped, ...finding }) =>
    skipped === 'excused' ? { ...finding, skipped } : finding,
  );
}

/** A whole artifact is recorded, faults and all. Nothing is placed unless all are whole and proven. */
export function decideDelivery(
  { artifacts, findings, hasDestination }: DeliveryFacts,
  verdict: VerdictOptions,
): DeliveryDecision {
  // A checksum beside a damaged file would vouch for it.
  const record = artifacts.map(
    (artifact) =>
      artifact.written && !artifact.findings.some((finding) => isBinding(finding, BINDING_CHECKS)),
  );
  if (!hasDestination) return { record, place: false, findings: [] };

  const all = [...findings, ...artifacts.flatMap((artifact) => artifact.findings)];
  const outcome = record.every(Boolean) ? createReport(all, verdict, [], BINDING_CHECKS).verdict : 'failed';
  if (outcome === 'ok') return { record, place: true, findings: [] };
  const reason = outcome === 'failed' ? 'a check failed' : 'the package is unproven';
  return { record, place: false, findings: [skip('destination', `Nothing was placed, because ${reason}`)] };
}
