import { pass, warn, type Finding } from '@carla/report';
import { briefList, counted } from '@carla/report/internal';
import type { PackageFacts } from '../carla/facts.js';
import { activeBinary } from '../carla/server.js';
import type { StagedComparison } from '../carla/staged-copy.js';
import { releaseNumber } from '../carla/version-file.js';
import { nameOf } from '../io/paths.js';

const CLEAN = 'Build with --clean, or delete the package folder first.';

export function checkLeftovers(facts: PackageFacts, staged: StagedComparison | undefined): Finding[] {
  const { layout, server, wheels } = facts;
  const active = activeBinary(server, facts.names);
  const versions = new Set(wheels.map(({ version }) => releaseNumber(version)));
  const findings = [
    ...leftover(
      'A second server tree lies beside the one in use',
      layout.staleTree === undefined ? [] : [layout.staleTree],
    ),
    ...leftover('Loose content lies beside the containers', looseContent(facts)),
    ...leftover(
      'There are binaries of another build',
      server.binaries.filter((binary) => binary !== active).map(({ file }) => file.path),
    ),
    ...leftover('There are containers of two builds', mixedContainers(facts)),
    ...leftover(
      'There are wheels of several versions',
      versions.size > 1 ? wheels.map(({ path }) => nameOf(path)) : [],
    ),
    ...leftover('This build did not stage', staged?.extra ?? []),
    ...leftover('These differ from the containers that this build staged', staged?.different ?? []),
    ...repeatedMembers(facts),
  ];
  return findings.length > 0 ? findings : [pass('leftovers', 'No sign of an earlier build')];
}

function leftover(lead: string, paths: readonly string[]): Finding[] {
  if (paths.length === 0) return [];
  const sorted = paths.toSorted();
  return [warn('leftovers', `${lead}: ${briefList(sorted, 3)}`, CLEAN, sorted[0])];
}

function looseContent({ engine, loose, containers }: PackageFacts): string[] {
  if (engine !== 'ue5' || !containers.some((path) => path.startsWith('CarlaUnreal/Content/'))) return [];
  return loose
    .map(({ path }) => path)
    .filter((path) => /^CarlaUnreal\/Content\/(?:Carla\/|.*\.(?:umap|uasset)$)/i.test(path));
}

/** One build names its containers either by chunk or by project, and for one platform. */
function mixedContainers({ containers }: PackageFacts): string[] {
  const families = new Map<string, string>();
  for (const path of containers) {
    const found = /^[^/]+\/Content\/Paks\/(pakchunk|CarlaUnreal)[^-/]*-(Linux|Windows)\.pak$/i.exec(path);
    if (found !== null) families.set(found.slice(1).join().toLowerCase(), path);
  }
  return families.size > 1 ? [...families.values()] : [];
}

/** Packages that share an archive overlap, so there only a repeated definition gives a stale `.tar` away. */
function repeatedMembers({ repeated, definitions }: PackageFacts): Finding[] {
  const isStale =
    definitions.length > 1 ? definitions.some(({ path }) => repeated.includes(path)) : repeated.length > 0;
  if (!isStale) return [];
  const message = `The archive holds ${counted(repeated.length, 'file')} twice, so an old .tar was appended to: ${briefList(repeated, 3)}`;
  return [
    warn('leftovers', message, 'Delete the old .tar and the staging folder from Dist, then build again.'),
  ];
}
