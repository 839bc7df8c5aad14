import { basename } from 'node:path';
import type { Ue58Checkout } from '@carla/env-probe';
import { pass, warn, type Finding } from '@carla/report';

/** `old-package`: before 1.0, a build copies over the old folder and deletes nothing. */
export function checkOldPackage(
  { replacesOldPackage }: Ue58Checkout,
  folder: string | undefined,
  clean: boolean,
): Finding[] {
  if (folder === undefined) return [];
  if (clean) return [pass('old-package', `--clean removes ${basename(folder)} and its archive`, folder)];
  const consequence = replacesOldPackage
    ? 'this build replaces most of it, installed content packs included'
    : 'this build copies over it and keeps whatever it does not replace';
  return [
    warn(
      'old-package',
      `${basename(folder)} is left from an earlier build: ${consequence}`,
      'Pass --clean to remove it first.',
      folder,
    ),
  ];
}
