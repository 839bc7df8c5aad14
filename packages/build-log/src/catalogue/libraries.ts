import { isBundledLibrary } from '@carla/rules';
import { entries, type Entry, type RunFacts } from './entry.js';

const LIBRARY = /[\w.+-]{1,100}\.(?:so(?:\.\d+)*(?=: cannot open)|dll\b)/i;
const MODULE = /(?:module|plugin|runtime) ['"]([\w.-]+)/i;
const EDITOR_MODULE = /(?:UE4|Unreal)Editor-/;

export const INSTALL_DIRECTX =
  'Install Microsoft’s DirectX End-User Runtime (June 2010); DirectX 12 does not include it.';
export const INSTALL_VISUAL_CPP = 'Install Microsoft’s Visual C++ Redistributable for x64.';

const WINDOWS_RUNTIMES: [RegExp, string][] = [
  [/^(?:xinput1_3|x3daudio|xapofx)/i, INSTALL_DIRECTX],
  [/^(?:vcruntime|msvcp)/i, INSTALL_VISUAL_CPP],
  [
    /^lib(?:intl3|iconv2)/i,
    'GnuWin32’s make needs it. Unpack make’s "Dependencies" download beside make.exe.',
  ],
];

const MISSING_LIBRARY = {
  cause: 'library-missing',
  summary: (_, message) => {
    const name = libraryIn(message);
    if (name === undefined) return 'A shared library is missing.';
    return `${name}, a library ${isBundledLibrary(name) ? 'that CARLA ships' : 'of the system'}, is missing.`;
  },
  fix: libraryFix,
} as const satisfies Partial<Entry>;

/** Shared libraries and plug-ins that will not load. */
export const LIBRARIES = entries([
  {
    ...MISSING_LIBRARY,
    signs: [
      /error while loading shared libraries|^(?:Import|OS)Error: .{1,400}cannot open shared object/,
      /^ImportError: DLL load failed|execution cannot proceed because \S+ was not found/,
    ],
    echoes: [/dlopen failed: .{1,400}cannot open shared object/],
    when: (_, message) => !EDITOR_MODULE.test(libraryIn(message) ?? ''),
  },
  {
    // Windows words this in the user's language. A path before the name, or "!" after it, is a listing or a stack.
    ...MISSING_LIBRARY,
    signs: [],
    echoes: [
      /(?<![\\/])XINPUT1_3\.dll(?!!)|(?<![\\/])X3DAudio1_7\.dll(?!!)|(?<![\\/])XAPOFX1_5\.dll(?!!)/i,
      /(?<![\\/])VCRUNTIME140(?:_1)?\.dll(?!!)|(?<![\\/])MSVCP140(?:_\d)?\.dll(?!!)|(?<![\\/])libintl3\.dll|(?<![\\/])libiconv2\.dll/i,
    ],
    holds: ({ building }) => !building,
  },
  {
    // The editor tries many optional libraries, so this counts only right before a module that failed.
    ...MISSING_LIBRARY,
    understated: true,
    latest: true,
    signs: [/dlopen failed: .{1,400}cannot open shared object|Missing import: \S+\.dll/],
    when: ({ moduleUnloadable }, message) =>
      !moduleUnloadable && !EDITOR_MODULE.test(libraryIn(message) ?? ''),
    holds: ({ moduleUnloadable }) => moduleUnloadable,
  },
  {
    cause: 'library-missing',
    summary: 'A library of the system is older than the one that the program was built against.',
    fix: 'Use a newer system or a container, or build on this one. In conda, its own libstdc++ may hide a newer one.',
    signs: [/version [`'‘]?(?:GLIBC|GLIBCXX|CXXABI)_[\d.]+['’]? not found/],
  },
  {
    cause: 'plugin-missing',
    summary: (_, message) =>
      `The plug-in or module ${MODULE.exec(message)?.[1] ?? 'that the project needs'} is absent or was not built.`,
    fix: (facts, message) => {
      if (!facts.building && facts.booted)
        return 'Extract the release again into an empty folder, or package it again.';
      if (/Houdini|StreetMap/.test(message))
        return 'CARLA’s scripts clone it into the project’s Plugins folder, and that failed. Delete what is there of it, check the network and build again.';
      return 'If it is the engine’s, build the whole engine again. If it is the project’s, fetch and build it. Or disable it in the .uproject.';
    },
    signs: [
      /Plugin ['"]?[\w.-]*['"]? ?failed to load because|Could not find definition for module/,
      /Unable to find plugin '|game module '\w+' could not be|requires the '\w+' plugin, which/,
      /modules are missing or built with a different engine/,
    ],
  },
]);

function libraryIn(message: string): string | undefined {
  return LIBRARY.exec(message)?.[0];
}

function libraryFix({ building }: RunFacts, message: string): string {
  const name = libraryIn(message);
  return name === undefined
    ? 'Install the runtime that it needs: on Windows, Visual C++ and DirectX.'
    : howToGetLibrary(name, building);
}

/** The fix for a shared library that is missing. */
export function howToGetLibrary(name: string, building = false): string {
  if (isBundledLibrary(name)) {
    return building
      ? 'No system package has it. Build CARLA’s dependencies again, with the same options as the package.'
      : 'No system package has it. Extract the whole release again; if it is still absent, "carla-package inspect" will confirm that the package was built without it.';
  }
  // Debian nearly always names a package after its library: libomp.so.5 is in libomp5.
  const [, stem, version = ''] = /^(.+)\.so(?:\.(\d+))?/.exec(name.toLowerCase().replaceAll('_', '-')) ?? [];
  if (stem === undefined) {
    return (
      WINDOWS_RUNTIMES.find(([pattern]) => pattern.test(name))?.[1] ?? `Install the runtime that has ${name}.`
    );
  }
  const debian = `${stem}${version !== '' && /\d$/.test(stem) ? '-' : ''}${version}`;
  return `Install the system package that has ${name}. On Debian and Ubuntu that is usually ${debian}.`;
}
