import { basename } from 'node:path';
import { option, pass, warn, type Finding } from '@carla/report';
import type { Request } from '../build/request.js';
import type { Ue58Checkout } from '../facts/checkout.js';

/** `old-package`: before 1.0, a build copies over the old folder and deletes nothing. */
export function checkOldPackage(
  { replacesOldPackage }: Pick<Ue58Checkout, 'replacesOldPackage'>,
  folder: string | undefined,
  { clean, ending }: Pick<Request, 'clean' | 'ending'>,
): Finding[] {
  if (folder === undefined) return [];
  if (clean) return [pass('old-package', `${basename(folder)} and its archive are removed first`, folder)];
  const consequence =
    replacesOldPackage || ending !== ''
      ? 'replaces it, installed content packs included'
      : 'copies over it and keeps whatever it does not replace';
  return [
    warn(
      'old-package',
      `${basename(folder)} is left from an earlier build: this build ${consequence}`,
      `Pass ${option('clean')} to remove it first, or keep it by naming this build with ${option('archiveSuffix')}.`,
      folder,
    ),
  ];
}
