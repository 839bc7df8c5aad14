import { briefList, counted } from '@carla/kit';
import { pass, warn, type Finding } from '@carla/report';
import type { PackageFacts } from '../carla/facts.js';
import { activeBinary } from '../carla/server.js';
import type { StagedComparison } from '../carla/staged-copy.js';
import { releaseNumber } from '../carla/version-file.js';
import { nameOf } from '../io/paths.js';

const CLEAN = 'Run carla-package build --clean, or delete the package folder first.';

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

function looseContent({ loose, containers }: PackageFacts): string[] {
  if (!containers.some((path) => path.startsWith('CarlaUnreal/Content/'))) return [];
  return loose
    .map(({ path }) => path)
    .filter((path) => /^CarlaUnreal\/Content\/(?:Carla\/|.*\.(?:umap|uasset)$)/i.test(path));
}

/**
 * Finds containers from more than one build. A single build names them either by chunk or by project, and for one
 * platform.
 */
function mixedContainers({ containers }: PackageFacts): string[] {
  const families = new Map<string, string>();
  for (const path of containers) {
    const found = /^[^/]+\/Content\/Paks\/(pakchunk|CarlaUnreal)[^-/]*-(Linux|Windows)\.pak$/i.exec(path);
    if (found !== null) families.set(found.slice(1).join().toLowerCase(), path);
  }
  return families.size > 1 ? [...families.values()] : [];
}

/**
 * Finds repeated members that show that a build appended to an old `.tar`. Packages that share an archive have files in
 * common, so for them only a repeated definition counts. There is one exception: if the archive is named after one
 * package, CARLA 0.9.16 always adds the packages that sort before it twice.
 */
function repeatedMembers({ repeated, definitions, names }: PackageFacts): Finding[] {
  const packages = definitions.map(({ path }) => ({
    path,
    name: nameOf(path)
      .toLowerCase()
      .replace(/\.package\.json$/, ''),
  }));
  const target =
    packages.findLast(({ name }) => names.some((own) => own.toLowerCase().startsWith(`${name}_`)))?.name ??
    '';
  const isStale =
    packages.length > 1
      ? packages.some(({ path, name }) => name >= target && repeated.includes(path))
      : repeated.length > 0;
  if (!isStale) return [];
  const message = `The archive holds ${counted(repeated.length, 'file')} twice, so an old .tar was appended to: ${briefList(repeated, 3)}`;
  return [
    warn('leftovers', message, 'Delete the old .tar and the staging folder from Dist, then build again.'),
  ];
}
