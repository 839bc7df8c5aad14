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
        "CARLA's UE4 scripts break at spaces, `+` and shell characters; on UE 5.8 `;`, quotes, _spaces_. On Windows also `!`, `%`, `^`, `&` and brackets",
      fix: 'Move the checkout or engine',
    },
    'path-length': {
      meaning: 'Windows: the cooked path of a map, _or of another asset_, would have 260 characters or more',
      fix: 'Move the checkout near the root of its drive',
    },
    'native-tools': {
      meaning:
        'Windows: a first build in a prompt that does not compile for x64, _or any other prompt but x64 Native Tools_',
      fix: 'Open the x64 Native Tools prompt',
    },
    'visual-studio': {
      meaning: 'Windows: no Visual Studio has the C++ tools, _or none of the expected version was found_',
      fix: 'Install it with the C++ workload',
    },
    'windows-sdk': {
      meaning: '_Windows: no SDK was found, or not the one that the engine names_',
      fix: 'Add it in the Visual Studio Installer',
    },
    make: {
      meaning: 'UE4 on Windows: make does not run or is of MSYS or Cygwin, _or an `sh.exe` is on `PATH`_',
      fix: "Put GnuWin32's make first on `PATH`",
    },
    'seven-zip': {
      meaning: '_UE4 on Windows: 7-Zip is not in its default folder, the only place where CARLA looks_',
      fix: 'Install the 64-bit 7-Zip there',
    },
    'symbolic-links': {
      meaning:
        'UE 5.8 on Windows: you may not make symbolic links, _which only warns once the checkout is configured_',
      fix: 'Turn on Developer Mode',
    },
    'disk-space': {
      meaning:
        '_Under 30 GiB (UE4), 150 GiB (UE 5.8), 15 GiB at `--dest`, 10 GiB for `ingest`, or few inodes_',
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
