import type { CheckTable } from './check.js';

/** Checks made before a build. */
export const BUILD_CHECKS = {
  checkout: {
    meaning: 'It is incomplete, of UE 5.5, not a git clone, or lacks an option that you asked for',
    fix: 'Use a whole clone of a supported branch',
  },
  engine: {
    meaning:
      "The engine is unset, unbuilt, of another version, not CARLA's fork, or lacks the clang that the checkout names",
    fix: "Point the variable at CARLA's built engine",
  },
  content: {
    meaning:
      'A map to cook is absent or a Git LFS pointer, a file copied after the cook is missing, _or the revision is wrong_',
    fix: 'Download the content',
  },
  tools: {
    meaning: 'A program is not on `PATH`, or CMake is older than the checkout declares',
    fix: 'Install it',
  },
  python: {
    meaning:
      "The wheel cannot be built: a module or the headers are missing, NumPy is too new for the checkout's Boost, or the Python is outside the active environment or the checkout's range. UE 5.8: `BUILD_PYTHON_API` is off and there is no wheel",
    fix: 'Activate the right environment, or install what the message names',
  },
  downloads: {
    meaning:
      '_The build still has to download from an address that is known to be dead. Nothing is contacted_',
    fix: 'Put the new address into the script',
  },
  'root-user': {
    meaning: 'Unreal refuses uid 0, at times only after compiling',
    fix: 'Build as an ordinary user',
  },
  'file-ownership': {
    meaning: 'An earlier `sudo` left files that the build must write. The top 20,000 entries are searched',
    fix: '`chown` them back',
  },
  'path-characters': {
    meaning: "CARLA's UE4 scripts break at spaces, `+` and shell characters; on UE 5.8 `;`, quotes, _spaces_",
    fix: 'Move the checkout or engine',
  },
  'disk-space': {
    meaning: '_Under 30 GiB (UE4), 150 GiB (UE 5.8), 15 GiB at `--dest`, or few inodes_',
    fix: 'Free space',
  },
  memory: { meaning: '_Under 16 GB of memory and swap_', fix: 'Add swap' },
  'build-lock': {
    meaning: "Two builds overwrite each other's files. Ignoring this does not get past the lock",
    fix: 'Wait, or cancel the other',
  },
  'server-running': {
    meaning:
      'A process runs from the folder to be replaced or holds its containers; _Unreal had to retry copies_',
    fix: 'Stop that server',
  },
  destination: {
    meaning: '`--dest` cannot be written, or already holds the artifact',
    fix: 'Another folder, or `--force`',
  },
  'user-files': {
    meaning: "The build would delete files that someone added to an earlier build's folder",
    fix: 'Move the folder away, or `--ignore user-files`',
  },
  ros2: {
    meaning:
      "It was asked for and cannot or did not arrive, or the plugin would be built with another preset's options; _it would be dropped, or may not reach the plugin_",
    fix: '`--ros2` or `--no-ros2`; delete intermediates',
  },
  'optional-modules': {
    meaning: '_UE4: the cook would switch off Chrono, PyTorch or CarSim, or the checkout has no such module_',
    fix: 'Pass its option after `--`',
  },
  'package-definition': {
    meaning:
      'UE4: it is absent, ambiguous, unreadable to CARLA, or names what would not ship; _a sub-level is absent or left out_',
    fix: 'Write it with `define`',
  },
  'stale-tar': { meaning: 'UE4: the build would append to an old `.tar`', fix: '`--clean`' },
  'old-package': { meaning: '_Files of an earlier build would be packaged again_', fix: '`--clean`' },
  configured: {
    meaning:
      "UE 5.8: there is no cache, it is another checkout's, or a setting did not take; _an option has no effect in this checkout_",
    fix: 'Pass `--maps`',
  },
  'cook-scope': {
    meaning: 'UE 5.8: the scope has `;`, file paths or maps that do not exist',
    fix: '`scope --maps`',
  },
  'cook-errors': {
    meaning: '_UE 5.8: `CARLA_IGNORE_COOK_ERRORS` lets a broken cook through_',
    fix: 'Turn it off',
  },
  town15: { meaning: 'UE 5.8: Town15 cannot be cooked before CARLA 1.0', fix: 'Leave it out of `--maps`' },
  'road-staging': {
    meaning:
      'A map would be cooked without its `.xodr`, or with one that will not load; _one that loads wrongly_',
    fix: '`scope --fix`, or add the file or the ini line',
  },
  'ofpa-mount': { meaning: '_UE 5.8: a World Partition map would load empty_', fix: 'Update the checkout' },
  'ingest-sources': {
    meaning: 'The `Import` folder, or a file for it, cannot be imported; _the import would lose part of it_',
    fix: 'Mend the file that the finding names',
  },
  references: {
    meaning: 'Something that the cook would load cannot be loaded; _it names an asset that does not exist_',
    fix: 'Restore the asset, or mend the one that names it',
  },
} satisfies CheckTable;
