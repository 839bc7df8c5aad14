import { PackagingError } from '@carla/report';

export const KiB = 2 ** 10;
export const MiB = 2 ** 20;

/** The limits that docs/formats.md states. */
const LIMITS = {
  entries: 4_000_000,
  blocks: 2 ** 24,
  'characters in a path': 4096,
  'folders in a path': 64,
  'characters in overlong paths': 16 * MiB,
  'symbolic links': 50_000,
  'extra files seen through links': 100_000,
  'extension headers of a member': 8,
  'records in a pax header': 256,
  'bytes of index': 1024 * MiB,
  'bytes in a block': 64 * MiB,
  'bytes of metadata': 16 * MiB,
  partitions: 4096,
} as const;

/** Returns `amount`, or refuses it when it is past its limit. */
export function withinLimit(amount: number, of: keyof typeof LIMITS): number {
  if (amount <= LIMITS[of]) return amount;
  throw new PackagingError('limit-exceeded', `${amount} ${of} is past the limit of ${LIMITS[of]}`, {
    fix: 'No real package comes near this limit: check that the file is intact.',
  });
}
