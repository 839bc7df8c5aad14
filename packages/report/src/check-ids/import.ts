/** Checks made when an asset package is installed into a release. */
export const IMPORT_CHECK_IDS = ['import-target', 'import-platform', 'import-tag', 'import-files'] as const;
