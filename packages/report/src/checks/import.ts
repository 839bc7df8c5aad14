import type { CheckTable } from './check.js';

/** Checks made when an add-on is built, installed or removed. */
export const IMPORT_CHECKS = {
  'import-target': {
    meaning: 'Add-ons go only into an extracted release of their own engine line',
    fix: 'Give the folder with `CarlaUE4.sh` or `CarlaUnreal.sh`',
  },
  'import-lock': {
    meaning: 'Another import or removal is changing the release',
    fix: 'Wait for it',
  },
  'import-platform': {
    meaning:
      'Content cooked for another platform crashes the server; _where only its Vulkan shaders suggest so_',
    fix: 'Cook on the target platform',
  },
  'import-tag': {
    meaning: '_The package and the release are of different versions_',
    fix: 'Build both from one commit',
  },
  'import-conflict': {
    meaning:
      "Another add-on has the same map, a pack has a map of the release, another version of the pack is installed, or the server would use the base's roads in place of a pack's; _the same for its `Nav` or `TM` data_",
    fix: '`remove` the other; `--force` for a new version; rename a map whose files the base has',
  },
  'import-files': {
    meaning: 'A file cannot be installed or removed; _a differing file is kept because it is newer_',
    fix: 'Clear the obstacle; `--force`',
  },
  'changed-files': {
    meaning: '_A file was changed since it was installed, so `import` or `remove` keeps it and says where_',
    fix: 'Copy it back, or delete it by hand',
  },
  'pack-tool': {
    meaning: "The checkout's `carla_pack.py` does not run, or lacks an option that this pack needs",
    fix: 'Install Python; update the checkout',
  },
  'pack-name': {
    meaning: "A pack's name is reserved or not valid, or its version is",
    fix: 'Choose another',
  },
  'pack-sources': {
    meaning: 'Your own sources of this pack hold other maps, props or another version than were asked for',
    fix: 'Ask for what they hold, or choose another name',
  },
  'pack-maps': {
    meaning: 'A map does not exist, or the base has it already',
    fix: 'Leave it out, or build a base without it',
  },
  'release-metadata': {
    meaning: "The base's release metadata is unreadable, or is another build's",
    fix: 'Use the one that was built with the package',
  },
} satisfies CheckTable;
