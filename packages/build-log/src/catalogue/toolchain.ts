import { byLine, entries, joined } from './entry.js';
import { ROOTLESS_TOOLCHAIN } from './machine.js';

const INSTALL_VISUAL_STUDIO =
  'Install the Visual Studio version that this CARLA asks for, with its C++ tools, and build in its x64 Native Tools prompt. CARLA 0.9.15 also builds with 2022, given GENERATOR="Visual Studio 17 2022".';

/** Configuring, compiling and linking. */
export const TOOLCHAIN = entries([
  {
    cause: 'argument-refused',
    summary: 'The build tool does not know one of the arguments that it was given.',
    fix: byLine({
      ue4: 'Check its spelling. The options of CARLA’s scripts go inside ARGS="…".',
      ue5: 'Leave it out. Arguments after -- go to "cmake --build", which takes none of UE4’s, such as --chrono: CARLA’s options are set when it is configured.',
    }),
    signs: [
      /^(?:CMake Error: )?Unknown argument:? -/,
      /^(?:ninja|g?make): unrecognized option|^(?:ninja|g?make): invalid option/,
    ],
  },
  {
    cause: 'stock-engine',
    summary: 'The engine is Epic’s own, which lacks what CARLA’s fork of it adds.',
    fix: byLine({
      ue4: 'Build the "carla" branch of github.com/CarlaUnreal/UnrealEngine, and point UE4_ROOT at it.',
      ue5: 'Build the branch of github.com/CarlaUnreal/UnrealEngine that this checkout names, and point CARLA_UNREAL_ENGINE_PATH at it.',
    }),
    signs: [/^(?=.*(?:error|not found|No such file|C1083)).*GBufferView\.h['"”’]?(?![(\w]|:\d)/i],
    echoes: [/FoliageEdMode\.h.{0,5}(?:file not found|No such file)/],
  },
  {
    cause: 'compiler-missing',
    summary: (_, message) => `The compiler that the build asks for is not installed: ${message}`,
    fix: (_, message) =>
      /Visual Studio|'cl[.']/.test(message)
        ? INSTALL_VISUAL_STUDIO
        : /ThirdPartyNotUE|SDK|valid platform/.test(message)
          ? 'It comes with the engine. Run Setup.sh in the engine’s folder, which downloads it, and check that the engine is the branch that this checkout names.'
          : `Install ${wantedCompiler(message)} and put it on PATH, then build again.`,
    signs: [
      /(?:clang|gcc|g\+\+)\S{0,9}(?: [\d.]+)? is required, but/i,
      /requested but '\S{1,200}' not found|provided command '[^']{1,300}' not found/,
      /Could not find compiler set in environment variable|_COMPILER could be found|_COMPILER not set, after/,
      /is not a full path (?:and was not found in the PATH|to an existing compiler)/,
      /\bclang(?:\+\+)?(?:-[\d.]+)?: (?:(?:command )?not found|No such file|未找到命令)/i,
      /(?:\bg\+\+|\bgcc|\bc\+\+|\bcc)(?:-\d+)?: (?:command )?not found|'cl(?:\.exe)?' is not recognized/i,
      /unable to execute '\S{0,300}(?:clang|gcc|g\+\+)\S{0,9}': No such|command '\S{0,300}(?:clang|gcc|g\+\+)\S{0,9}' failed: No such/,
      /could not find any instance of Visual Studio|Visual Studio \d+ (?:\S+ ){0,4}must be installed/i,
      /Linux is not a valid platform to build|Unable to find valid SDK\(s\) for Linux/,
    ],
    when: (_, message) => !ROOTLESS_TOOLCHAIN.test(message),
  },
  {
    cause: 'editor-not-built',
    summary: 'The Unreal editor, which cooks and imports, has not been built.',
    fix: (facts) =>
      byLine({
        ue4:
          facts.platform === 'windows'
            ? 'Run Setup.bat and GenerateProjectFiles.bat in the engine’s folder, and build UE4.sln. Check that UE4_ROOT names that folder.'
            : 'Run Setup.sh, GenerateProjectFiles.sh and make in the engine’s folder. Check that UE4_ROOT names that folder.',
        ue5: 'Build the carla-unreal-editor target first.',
      })(facts),
    signs: [
      /Needs to be built first/i,
      /(?:UE4|Unreal)Editor(?:-Cmd)?: No such file|(?:UE4|Unreal)Editor(?:-Cmd)?: not found|Win64[\\/]+(?:UE4|Unreal)Editor\S{0,12} ?['"]* is not recognized/,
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
    fix: joined(
      'Build from clean, and from the real path of the checkout, not a symlink.',
      byLine({
        ue4: 'Run "make clean" first.',
        ue5: 'First delete the project’s and the plugin’s Intermediate/ and Binaries/.',
      }),
    ),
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
    fix: byLine({
      ue4: 'An earlier configure of LibCarla failed and left its folder behind. Delete Build/libcarla-*-build* and build again, to see that error.',
      ue5: 'Check the folder and the target’s name. Configure with a valid engine path: without one CARLA defines no package targets.',
    }),
    signs: [
      /error: unknown target '|^Error: .{1,400} is not a directory|^Error: could not load cache/,
      /error: loading 'build\.ninja'/,
    ],
  },
]);

function wantedCompiler(message: string): string {
  const version = /clang(?:\+\+)?[ -](\d+)/i.exec(message)?.[1];
  return version === undefined ? 'that compiler' : `clang ${version} (clang-${version} and lld-${version})`;
}
