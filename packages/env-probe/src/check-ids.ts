import type { CheckTables, IdsOf } from '@carla/report';

/** The checks of a machine and a checkout, including those that each engine line makes in its own way. */
export const CHECKS = {
  build: {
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
    'root-user': {
      meaning: 'Unreal refuses uid 0, at times only after compiling',
      fix: 'Build as an ordinary user',
    },
    'file-ownership': {
      meaning: 'An earlier `sudo` left files that the build must write. The top 20,000 entries are searched',
      fix: '`chown` them back',
    },
    'path-characters': {
      meaning:
        "CARLA's UE4 scripts break at spaces, `+` and shell characters; on UE 5.8 `;`, quotes, _spaces_",
      fix: 'Move the checkout or engine',
    },
    'disk-space': {
      meaning: '_Under 30 GiB (UE4), 150 GiB (UE 5.8), 15 GiB at `--dest`, or few inodes_',
      fix: 'Free space',
    },
    memory: { meaning: '_Under 16 GB of memory and swap_', fix: 'Add swap' },
    'server-running': {
      meaning:
        'A process runs from the folder to be replaced or holds its containers; _Unreal had to retry copies_',
      fix: 'Stop that server',
    },
    ros2: {
      meaning:
        "It was asked for and cannot or did not arrive, or the plugin would be built with another preset's options; _it would be dropped, or may not reach the plugin_",
      fix: '`--ros2` or `--no-ros2`; delete intermediates',
    },
  },
} satisfies CheckTables;

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}
