import { unproven, type CheckId, type Finding, type PackageSummary } from '@carla/report';
import type { Evidence } from '../carla/evidence.js';

/** Each needed check, with the condition under which a package needs it. */
type Needs = Partial<Record<CheckId, (evidence: Evidence) => boolean>>;

const always = (): boolean => true;
const hasContainers = ({ facts }: Evidence): boolean => facts.containers.length > 0;
const hasPlayableMaps = ({ facts }: Evidence): boolean => facts.playableMaps.length > 0;
const hasPacks = ({ facts }: Evidence): boolean => facts.packs.length > 0;

const CONTENT: Needs = {
  'container-integrity': hasContainers,
  maps: hasPlayableMaps,
  'map-roads': hasPlayableMaps,
  imports: hasPlayableMaps,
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
 * Marks as unproven each needed check that said nothing, or only that it does not apply. A check that gives up
 * without saying so therefore cannot lead to an OK.
 */
export function unansweredNeeds(evidence: Evidence, findings: readonly Finding[]): Finding[] {
  const answered = new Set(
    findings.filter(({ status, skipped }) => status !== 'skip' || skipped).map(({ id }) => id),
  );
  const needs = Object.entries(NEEDED_CHECKS[evidence.facts.kind]) as [CheckId, Required<Needs>[CheckId]][];
  return needs
    .filter(([id, isNeeded]) => !answered.has(id) && isNeeded(evidence))
    .map(([id]) =>
      unproven(
        id,
        `This kind of package needs the check ${id}, which found nothing that it could judge`,
        'Mend the other findings first. If there is none, please report this package.',
      ),
    );
}
