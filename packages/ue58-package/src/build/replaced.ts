import type { ReplacedFolder } from '@carla/build-runner';
import type { Ue58Checkout } from '../facts/checkout.js';
import { stagedCopyOf } from './artifact.js';
import type { Request } from './request.js';

// Since 1.0 a build replaces these whole. Before, it only copied over them.
const REPLACED_WHOLE = /^(?:Linux|Windows|CarlaUnreal|Engine|PythonAPI|Tools|Skills|Util)\//;

/**
 * The package folder and the engine's staging folders that a build deletes or writes into.
 *
 * @param written the package folder as CARLA names it
 */
export function replacedFolders(
  written: string,
  { replacesOldPackage }: Pick<Ue58Checkout, 'replacesOldPackage'>,
  { clean, ending }: Pick<Request, 'clean' | 'ending'>,
): ReplacedFolder[] {
  const own = written + ending;
  const isRemoved = clean || ending !== '';
  return [
    { folder: own, spares: (path) => !isRemoved && !(replacesOldPackage && REPLACED_WHOLE.test(path)) },
    ...[...new Set([written, own])].map((folder) => ({ folder: stagedCopyOf(folder) })),
  ];
}
