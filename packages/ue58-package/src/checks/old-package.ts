import { basename } from 'node:path';
import type { Ue58Checkout } from '@carla/env-probe';
import { pass, warn, type Finding } from '@carla/report';
import { option } from '@carla/report/internal';

/** The folders of earlier builds that are in this one's way. */
export interface OldFolders {
  /** The one that CARLA writes into. */
  written: string | undefined;
  /** The one whose name this build's folder gets. */
  replaced: string | undefined;
}

/** `old-package`: before 1.0, a build copies over the old folder and deletes nothing. */
export function checkOldPackage(
  { replacesOldPackage }: Pick<Ue58Checkout, 'replacesOldPackage'>,
  { written, replaced }: OldFolders,
  clean: boolean,
): Finding[] {
  const overwriting = replacesOldPackage
    ? 'replaces most of it, installed content packs included'
    : 'copies over it and keeps whatever it does not replace';
  const folders = [
    { folder: written, consequence: overwriting },
    { folder: replaced, consequence: 'replaces it' },
  ];
  return folders.flatMap(({ folder, consequence }) => {
    if (folder === undefined) return [];
    if (clean) return [pass('old-package', `${basename(folder)} is removed first`, folder)];
    const message = `${basename(folder)} is left from an earlier build: this build ${consequence}`;
    return [warn('old-package', message, `Pass ${option('clean')} to remove it first.`, folder)];
  });
}
