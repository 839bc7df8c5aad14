import type { Entry } from './entry.js';

/** Configuring, compiling and linking. */
export const TOOLCHAIN: Entry[] = [
  {
    cause: 'editor-not-built',
    summary: 'The Unreal editor, which does the cooking, has not been built.',
    fix: 'Build the editor first (the carla-unreal-editor target on UE5, make in the engine folder on UE4), then package.',
    signs: [
      /Needs to be built first/i,
      /Engine\/Binaries\/Linux\/(?:UE4|Unreal)Editor(?:-Cmd)?: (?:No such file|not found)/,
    ],
  },
  {
    cause: 'link-error',
    summary: 'An example that uses Qt cannot link against the system’s libpng.',
    fix: 'Configure with -DCMAKE_DISABLE_FIND_PACKAGE_Qt5=ON and -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON.',
    signs: [/undefined reference to .png_\w+@+PNG16/],
  },
  {
    cause: 'link-error',
    summary: 'The linker could not resolve a symbol or a library, which stale intermediates often cause.',
    fix: 'Clean (make clean, or delete the project’s and the plugin’s Intermediate/ and Binaries/) and build from the real path of the checkout, not a symlink.',
    signs: [
      /(?:error|\bld[\w.]*): undefined (?:\w+ )?symbol|undefined reference to|^Undefined symbols for/,
      /error: duplicate symbol|multiple definition of|error: unable to find library|: cannot find -l/,
      /error LNK(?:2001|2005|2019|1120|1181)|unresolved external symbol/,
      /Nicht definierter Verweis auf|référence indéfinie vers|referencia a .{1,300} sin definir|未定义的引用/,
    ],
    echoes: [/linker command failed|ld returned \d+ exit status/],
  },
  {
    cause: 'conflicting-build',
    summary: 'Another Unreal build was running with the same engine.',
    fix: 'Let the other build finish, or stop it, then build again.',
    signs: [/\(ConflictingInstance\)|conflicting instance of/i],
  },
  {
    cause: 'dlss-sdk-missing',
    summary: 'The NVIDIA DLSS SDK, or its libraries, could not be found.',
    fix: 'Set CARLA_DLSS_SDK_PATH to a complete SDK, or to "disabled", and configure again.',
    signs: [/Could not resolve the NVIDIA DLSS SDK|Expected the DLSS and DLSS-RR/],
  },
  {
    cause: 'preset-invalid',
    summary: 'CMake has no such preset.',
    fix: 'Use Release, Development or Debug; "cmake --list-presets" names them.',
    signs: [/No such preset in|Cannot use hidden (?:configure )?preset/],
  },
  {
    cause: 'not-configured',
    summary: 'The build folder is not configured, or has no such target.',
    fix: 'Check the folder and the target’s name. Configure with a valid engine path: without one CARLA defines no package targets.',
    signs: [
      /error: unknown target '|^Error: .{1,400} is not a directory|^Error: could not load cache/,
      /error: loading 'build\.ninja'/,
    ],
  },
];
