import { fail, pass, skip, type Finding } from '@carla/report';
import { briefList, counted } from '@carla/report/internal';
import type { PackFiles } from '../carla/content-pack.js';
import type { PackageFacts } from '../carla/facts.js';
import type { ContentPack } from '../carla/pack-manifest.js';
import { platformIn } from '../carla/server.js';
import { folderOf } from '../io/paths.js';

const REINSTALL = 'Download or build the pack again.';
const RECOOK = 'Use the add-on that was made for this release, or cook it again against this release.';

/** @param containers of the whole package */
export function checkContentPack(
  pack: ContentPack,
  { missing, changed, hashed }: PackFiles,
  containers: readonly string[],
): Finding[] {
  const failure = (problem: string): Finding =>
    fail('content-pack', `Pack ${pack.name}: ${problem}`, REINSTALL, pack.path);
  if (pack.fault !== undefined) return [failure(`its manifest cannot be read: ${pack.fault}`)];
  const findings = [
    ...(missing.length > 0 ? [failure(`files of its manifest are missing: ${briefList(missing)}`)] : []),
    ...(changed.length > 0
      ? [failure(`files do not match the SHA-256 in its manifest: ${briefList(changed)}`)]
      : []),
  ];
  if (findings.length > 0) return findings;
  if (pack.hashes.size === 0 && !containers.some((path) => path.startsWith(folderOf(pack.path)))) {
    const message = `Pack ${pack.name} has not been built: it has no container, and its manifest lists no file`;
    return [
      fail('content-pack', message, 'Build it with carla-pack build, and use what that writes.', pack.path),
    ];
  }
  if (pack.hashes.size === 0)
    return [skip('content-pack', `Pack ${pack.name}: its manifest lists no file to compare`, pack.path)];
  const compared =
    hashed === pack.hashes.size
      ? 'match their checksums'
      : `are present, and ${hashed} were compared by checksum at this depth`;
  return [
    pass(
      'content-pack',
      `Pack ${pack.name}: all ${counted(pack.hashes.size, 'file')} of its manifest ${compared}`,
      pack.path,
    ),
  ];
}

/** Compares an add-on with the package that it is to be added to. */
export function checkBase(addOn: PackageFacts, base: PackageFacts): Finding[] {
  const pack = addOn.kind === 'content-pack' ? addOn.packs[0] : undefined;
  return compare('The add-on', base, {
    engine: addOn.engine,
    platform: addOn.platform ?? platformOfShaders(addOn),
    baseRelease: pack?.baseRelease,
  });
}

/** Compares each installed pack with the release that holds it. */
export function checkInstalledPacks(release: PackageFacts): Finding[] {
  return release.packs
    .filter(({ fault }) => fault === undefined)
    .flatMap(({ name, platform, baseRelease }) =>
      compare(`Pack ${name}`, release, { engine: null, platform: platformIn(platform) ?? null, baseRelease }),
    );
}

function compare(
  subject: string,
  base: PackageFacts,
  addOn: Pick<PackageFacts, 'engine' | 'platform' | 'baseRelease'>,
): Finding[] {
  const baseRelease = base.baseRelease ?? (base.kind === 'release' ? 'of no named release' : undefined);
  const aspects = [
    { name: 'engine', ours: addOn.engine?.toUpperCase(), theirs: base.engine?.toUpperCase() },
    { name: 'platform', ours: addOn.platform ?? undefined, theirs: base.platform ?? undefined },
    { name: 'base release', ours: addOn.baseRelease, theirs: baseRelease },
  ].flatMap(({ name, ours, theirs }) =>
    ours === undefined || theirs === undefined ? [] : [{ name, ours, theirs }],
  );
  const mismatches = aspects
    .filter(({ ours, theirs }) => ours !== theirs)
    .map(({ name, ours, theirs }) =>
      fail('base-package', `${subject} is for ${name} ${ours}, but the base is ${theirs}`, RECOOK),
    );
  if (mismatches.length > 0) return mismatches;
  const unknown = aspects.some(({ name }) => name === 'platform')
    ? []
    : [skip('base-package', 'The platforms were not compared: one is not recorded')];
  const agreed = aspects.map(({ name, ours }) => `${name} (${ours})`).join(', ');
  return [
    ...(agreed === '' ? [] : [pass('base-package', `${subject} and its base agree on ${agreed}`)]),
    ...unknown,
  ];
}

/** An asset package records no platform, but only a cook for Windows has Direct3D shaders. */
function platformOfShaders({ loose }: PackageFacts): PackageFacts['platform'] {
  const caches = loose.filter(({ path }) => path.startsWith('Engine/GlobalShaderCache-'));
  if (caches.length === 0) return null;
  return caches.some(({ path }) => path.includes('D3D')) ? 'Windows' : 'Linux';
}
