import { unproven, type CheckId, type Finding, type PackageSummary } from '@carla/report';
import type { Evidence } from '../carla/evidence.js';

type Condition = (evidence: Evidence) => boolean;

/** Each needed check, with the condition under which a package needs it. */
type Needs = Partial<Record<CheckId, Condition>>;

const FIX = 'Mend the other findings first. If there is none, copy or build the package again.';

const always = (): boolean => true;
const hasContainers = ({ facts }: Evidence): boolean => facts.containers.length > 0;
const hasPlayableMaps = ({ facts }: Evidence): boolean => facts.playableMaps.length > 0;
const hasPacks = ({ facts }: Evidence): boolean => facts.packs.length > 0;

const CONTENT: Needs = {
  'container-integrity': hasContainers,
  maps: hasPlayableMaps,
  'map-roads': hasPlayableMaps,
  // An add-on's imports can be judged only with the base that supplies most of them.
  imports: (evidence) =>
    hasPlayableMaps(evidence) && (evidence.facts.kind === 'release' || evidence.base !== undefined),
};

/** The checks that must have given an answer before each kind of input may be called OK. */
export const NEEDED_CHECKS: Record<PackageSummary['kind'], Needs> = {
  release: {
    ...CONTENT,
    launcher: always,
    'server-binary': always,
    'boot-files': always,
    maps: always,
    'post-process': ({ facts }) => facts.layout.line?.usesContainers === true && facts.containers.length > 0,
    'content-pack': hasPacks,
  },
  'asset-package': CONTENT,
  'content-pack': { ...CONTENT, 'content-pack': always },
  container: { 'container-integrity': always },
};

/**
 * Marks a needed check as unproven if it gave no finding, or only said that it does not apply. A check that gives up
 * quietly therefore cannot lead to an OK.
 */
export function withNeeds(findings: readonly Finding[], evidence: Evidence): Finding[] {
  const answers = findings.filter(({ status, skipped }) => status !== 'skip' || skipped !== undefined);
  const needs = Object.entries(NEEDED_CHECKS[evidence.facts.kind]) as [CheckId, Condition][];
  const unanswered = needs
    .filter(([id, isNeeded]) => isNeeded(evidence) && !answers.some((answer) => answer.id === id))
    .map(([id]) => {
      const reason = findings.find((finding) => finding.id === id)?.message;
      return unproven(id, reason ?? 'This check is needed, and found nothing that it could judge', FIX);
    });
  return [...findings.filter(({ id }) => !unanswered.some((need) => need.id === id)), ...unanswered];
}
