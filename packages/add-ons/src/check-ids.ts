import type { CheckId, CheckTables, IdsOf } from '@carla/report';

/** The checks that this library owns. */
export const CHECKS = {
  addOn: {
    'import-target': {
      meaning: 'Add-ons go only into an extracted release of their own engine line',
      fix: 'Give the folder with `CarlaUE4.sh` or `CarlaUnreal.sh`',
    },
    'import-lock': {
      meaning: 'Another import or removal is changing the release',
      fix: 'Wait for it',
    },
    'import-files': {
      meaning: 'A file cannot be installed or removed; _a differing file is kept because it is newer_',
      fix: 'Clear the obstacle; `--force`',
    },
    'changed-files': {
      meaning: '_A file was changed since it was installed, so `import` or `remove` keeps it and says where_',
      fix: 'Copy it back, or delete it by hand',
    },
  },
} satisfies CheckTables;

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}

/** The failures that `ignore` cannot excuse in an import or a removal, because the job is then not done. */
export const BINDING_CHECKS: readonly string[] = [
  'archive',
  'import-target',
  'import-files',
  'import-lock',
] satisfies CheckId[];
