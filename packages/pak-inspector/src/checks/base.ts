import { counted } from '@carla/kit';
import { fail, pass, skip, warn, type CheckId, type Finding } from '@carla/report';
import { tagInName, type Platform } from '@carla/rules';
import type { MaterialFacts } from '../carla/contents/materials.js';
import type { PackageFacts } from '../carla/facts.js';
import { platformIn } from '../carla/server.js';
import { isSameCommit } from '../carla/version-file.js';

/** The check ids for the findings on platform and version. `import` uses other ids than `inspect`. */
export interface BaseIds {
  platform: CheckId;
  tag: CheckId;
}

const ID = 'base-package';
const RECOOK = 'Use the add-on that was made for this release, or cook it again against this release.';

// Shader files are named for their format. A Windows cook may have Vulkan ones too, so Direct3D is tried first.
const PLATFORM_MARKS = [
  ['Windows', /Shader[^/]*-PCD3D_[^/]*$|(?:^|\/)Binaries\/Win64\/|^Manifest_\w+_Win64\.txt$/],
  ['Linux', /Shader[^/]*-(?:SF_VULKAN|GLSL)_[^/]*$|(?:^|\/)Binaries\/Linux\/|^Manifest_\w+_Linux\.txt$/],
] as const;

/** Compares an add-on with the package that it is to be added to. */
export function checkBase(
  addOn: PackageFacts,
  base: PackageFacts,
  materials: MaterialFacts | undefined,
  ids: BaseIds = { platform: ID, tag: ID },
): Finding[] {
  const pack = addOn.kind === 'content-pack' ? addOn.packs[0] : undefined;
  const origin = checkOrigin('The add-on', addOn.engine, pack?.baseRelease, base);
  if (addOn.engine !== null && base.engine !== null && addOn.engine !== base.engine) return origin;
  const platform = addOn.platform ?? platformOfNames(addOn);
  const byShaders =
    materials && base.platform && checkMaterials(ids.platform, materials, platform, base.platform);
  return [
    ...origin,
    byShaders ?? checkPlatform(ids.platform, 'The add-on', platform, base.platform),
    ...(addOn.kind === 'asset-package' ? [checkTag(ids.tag, addOn.names, base.versionFile?.version)] : []),
  ];
}

/** Compares each installed pack with the release that holds it. */
export function checkInstalledPacks(release: PackageFacts): Finding[] {
  return release.packs
    .filter(({ fault }) => fault === undefined)
    .flatMap(({ name, platform, baseRelease }) => [
      ...checkOrigin(`Pack ${name}`, null, baseRelease, release),
      checkPlatform(ID, `Pack ${name}`, platformIn(platform), release.platform),
    ]);
}

function checkOrigin(
  subject: string,
  engine: PackageFacts['engine'],
  baseRelease: string | undefined,
  base: PackageFacts,
): Finding[] {
  const stamp = base.baseRelease ?? (base.kind === 'release' ? 'of no named release' : undefined);
  const aspects = [
    { name: 'engine', ours: engine?.toUpperCase(), theirs: base.engine?.toUpperCase() },
    { name: 'base release', ours: baseRelease, theirs: stamp },
  ].flatMap(({ name, ours, theirs }) =>
    ours === undefined || theirs === undefined ? [] : [{ name, ours, theirs }],
  );
  const mismatches = aspects
    .filter(({ ours, theirs }) => ours !== theirs)
    .map(({ name, ours, theirs }) =>
      fail(ID, `${subject} is for ${name} ${ours}, but the base is ${theirs}`, RECOOK),
    );
  if (mismatches.length > 0 || aspects.length === 0) return mismatches;
  return [
    pass(
      ID,
      `${subject} and its base agree on ${aspects.map(({ name, ours }) => `${name} (${ours})`).join(', ')}`,
    ),
  ];
}

function checkPlatform(
  id: CheckId,
  subject: string,
  ours: Platform | undefined,
  theirs: Platform | null,
): Finding {
  if (ours === undefined || theirs === null)
    return skip(id, 'The platforms were not compared: one is not recorded');
  return ours === theirs
    ? pass(id, `${subject} is for ${ours}, like its base`)
    : fail(id, `${subject} is for platform ${ours}, but the base is ${theirs}`, `Cook it for ${theirs}.`);
}

function platformOfNames({ layout, loose }: PackageFacts): Platform | undefined {
  const [marked] = PLATFORM_MARKS.find(([, mark]) => loose.some(({ path }) => mark.test(path))) ?? [];
  return marked ?? platformIn(/\w+NoEditor\/$/.exec(layout.top + layout.level)?.[0]);
}

/**
 * Direct3D shaders prove a Windows cook, whatever the add-on's names say. Vulkan shaders alone are only a hint,
 * because Windows can be cooked for Vulkan too.
 */
function checkMaterials(
  id: CheckId,
  { read, direct3d, vulkan }: MaterialFacts,
  named: Platform | undefined,
  base: Platform,
): Finding | undefined {
  const sign = (count: number, kind: string): string =>
    `${count} of its ${counted(read, 'material')} ${count > 1 ? 'hold' : 'holds'} ${kind} shaders`;
  const fix = `Cook it on ${base}, or its materials may show grey or crash the server.`;
  if (direct3d > 0) {
    return base === 'Windows'
      ? pass(id, `The add-on is for Windows, like its base: ${sign(direct3d, 'Direct3D')}`)
      : fail(id, `The add-on is for Windows, but the base is ${base}: ${sign(direct3d, 'Direct3D')}`, fix);
  }
  if (named !== undefined || vulkan === 0) return undefined;
  return base === 'Linux'
    ? pass(id, `The add-on seems to be for Linux, like its base: ${sign(vulkan, 'Vulkan')}`)
    : warn(id, `The add-on seems to be for Linux, but the base is ${base}: ${sign(vulkan, 'Vulkan')}`, fix);
}

/** Only an asset package's name tells which CARLA it was cooked with. */
function checkTag(id: CheckId, names: readonly string[], theirs: string | undefined): Finding {
  if (theirs === undefined) return skip(id, 'The base has no VERSION to compare with');
  const parsed = names.map(tagInName);
  const ours = parsed.findLast(({ tag }) => tag !== undefined)?.tag;
  // A tag can also be a branch name, which has no fixed form. So we look for the base's tag in the add-on's name.
  const isTheirs =
    ours === undefined ? parsed.some(({ name }) => `${name}_`.includes(`_${theirs}_`)) : ours === theirs;
  if (isTheirs || isSameCommit(ours ?? '', theirs))
    return pass(id, `The add-on is tagged ${theirs}, like its base`);
  if (ours === undefined) return skip(id, `The add-on's name shows no tag to compare with ${theirs}`);
  return warn(
    id,
    `The add-on is tagged ${ours} and its base ${theirs}: assets of another version can crash the server`,
    `Cook it from ${theirs}, or import it into a release of ${ours}.`,
  );
}
