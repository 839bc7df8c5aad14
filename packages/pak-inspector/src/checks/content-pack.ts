import { briefList, counted, LFS_FIX } from '@carla/kit';
import { about, fail, pass, skip, type Finding } from '@carla/report';
import type { PackFiles } from '../carla/content-pack.js';
import type { ContentPack } from '../carla/pack-manifest.js';
import { folderOf } from '../io/paths.js';

const REINSTALL = 'Download or build the pack again.';

/** @param containers of the whole package */
export function checkContentPack(
  pack: ContentPack,
  { missing, changed, unlisted, hashed }: PackFiles,
  containers: readonly string[],
): Finding[] {
  const failure = (problem: string): Finding =>
    about(
      pack.name,
      fail(
        'content-pack',
        `Pack ${pack.name}: ${problem}`,
        problem.endsWith('LFS pointer') ? LFS_FIX : REINSTALL,
        pack.path,
      ),
    );
  if (pack.fault !== undefined) return [failure(`its manifest cannot be read: ${pack.fault}`)];
  const findings = [
    ...(missing.length > 0 ? [failure(`files of its manifest are missing: ${briefList(missing)}`)] : []),
    ...(changed.length > 0
      ? [failure(`files do not match the SHA-256 in its manifest: ${briefList(changed)}`)]
      : []),
    ...(unlisted.length > 0 ? [failure(`its manifest does not list ${briefList(unlisted)}`)] : []),
  ];
  if (findings.length > 0) return findings;
  if (pack.hashes.size === 0 && !containers.some((path) => path.startsWith(folderOf(pack.path)))) {
    const message = `Pack ${pack.name} has not been built: it has no container, and its manifest lists no file`;
    return [
      fail(
        'content-pack',
        message,
        'Build it with the pack command ("carla-package help pack" shows how), and use what that writes.',
        pack.path,
      ),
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
