import { PackagingError } from '@carla/report';

/** Why bytes far back in an archive were not read. The code `usage` says that the user chose so. */
export const NOT_REREAD: PackagingError = new PackagingError(
  'usage',
  'quick depth does not inflate the archive a second time',
);
