import type { CheckTable } from './check.js';

/** Checks made when an add-on is built, installed or removed. */
export const IMPORT_CHECKS = {
  'import-target': {
    meaning: 'Asset packages go only into an extracted UE4 release',
    fix: 'Give the folder with `CarlaUE4.sh`',
  },
  'import-platform': {
    meaning: 'Content cooked for another platform crashes the server',
    fix: 'Cook on the target platform',
  },
  'import-tag': {
    meaning: '_The package and the release are of different versions_',
    fix: 'Build both from one commit',
  },
  'import-files': {
    meaning: 'A file cannot be installed; _a differing file is kept because it is newer_',
    fix: 'Clear the obstacle; `--force`',
  },
} satisfies CheckTable;
