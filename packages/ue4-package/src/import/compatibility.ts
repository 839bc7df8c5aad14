import { basename } from 'node:path';
import { fail, pass, skip, warn, type Finding, type InspectReport } from '@carla/report';
import type { Release } from './release.js';

// `<name>_<tag>[_<suffix>]`: a version, perhaps as `git describe` extends it, or a short commit.
const TAG = /^(?:\d+(?:\.\d+)+(?:-[\w.-]+)?|(?=.*\d)[0-9a-f]{7,40}(?:-dirty)?)$/;

// Shader files are named for their format. A Windows cook may have Vulkan ones too, so Direct3D is tried first.
const PLATFORM_MARKS = [
  ['Windows', /Shader[^/]*-PCD3D_[^/]*$|(^|\/)(Binaries\/Win64|WindowsNoEditor)\/|^Manifest_\w+_Win64\.txt$/],
  [
    'Linux',
    /Shader[^/]*-(SF_VULKAN|GLSL)_[^/]*$|(^|\/)(Binaries\/Linux|LinuxNoEditor)\/|^Manifest_\w+_Linux\.txt$/,
  ],
] as const;

/** Refuses an archive that is a package of another kind. */
export function checkArchiveKind({ package: summary, path }: InspectReport): Finding | undefined {
  if (summary === null || summary.kind === 'asset-package') return undefined;
  const fix =
    summary.kind === 'release'
      ? 'Extract a release into a folder of its own. Build an asset package with --packages NAME.'
      : 'Give a UE4 asset package. CARLA 1.0 installs content packs with Tools/carla_pack.py.';
  return fail(
    'import-files',
    `The archive is a ${summary.kind.replace('-', ' ')}, not an asset package`,
    fix,
    path,
  );
}

/** Cooked assets load only on the platform that they were cooked for. */
export function checkPlatform(paths: readonly string[], release: Release): Finding {
  const [platform] = PLATFORM_MARKS.find(([, mark]) => paths.some((path) => mark.test(path))) ?? [];
  if (!platform) return skip('import-platform', 'The archive does not show which platform it was cooked for');
  if (platform === release.platform)
    return pass('import-platform', `Cooked for ${platform}, like the release`);
  return fail(
    'import-platform',
    `The archive was cooked for ${platform} and the release is for ${String(release.platform)}: its maps would load, then crash`,
    `Cook the package on ${String(release.platform)}.`,
  );
}

/** Only an archive's file name tells which CARLA it was cooked with. */
export function checkTag(archive: string, { tag }: Release): Finding {
  if (tag === null) return skip('import-tag', 'The release has no VERSION to compare with');
  // A browser saves a second download as `Name (1).tar.gz` or `Name.tar(1).gz`.
  const name = basename(archive)
    .replace(/ ?\(\d+\)/, '')
    .replace(/\.(tar\.gz|tgz|tar|zip)$/i, '');
  if (`${name}_`.includes(`_${tag}_`)) return pass('import-tag', `Tagged ${tag}, like the release`);
  const other = name
    .split('_')
    .slice(1)
    .find((part) => TAG.test(part));
  if (other === undefined)
    return skip('import-tag', `The archive's name shows no tag to compare with ${tag}`);
  if (isSameCommit(other, tag)) return pass('import-tag', `Of commit ${tag}, like the release`);
  return warn(
    'import-tag',
    `The archive is tagged ${other} and the release ${tag}: assets of another version can crash the server`,
    `Cook the package from ${tag}, or import it into a release of ${other}.`,
    archive,
  );
}

// How far git shortens a commit depends on the clone.
function isSameCommit(a: string, b: string): boolean {
  return /^[0-9a-f]{7,} [0-9a-f]{7,}$/.test(`${a} ${b}`) && (a.startsWith(b) || b.startsWith(a));
}
