import { PackagingError } from '@carla/report';

/**
 * The error for bytes that would need an archive to be inflated again. Its code is `usage`, because the user chose less
 * depth.
 */
export const NOT_REREAD: PackagingError = new PackagingError(
  'usage',
  'quick depth does not inflate the archive a second time',
);
