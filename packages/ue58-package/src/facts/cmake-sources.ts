import { join } from 'node:path';
import type { EngineNeed } from '@carla/env-probe';
import { HOST_PLATFORM } from '@carla/host';
import { matchPaths, readText } from '@carla/kit';

/** What the checkout's own CMake files declare and need. */
export interface CmakeSources {
  /** Those of our options' cache entries that change nothing in this checkout, with the reason. */
  inertSettings: Record<string, string>;
  /** What the toolchain file takes from the engine. */
  engineNeeds: EngineNeed[];
  /** The files, relative to a DLSS SDK, without which it is passed over. */
  dlssFiles: string[];
  wheel: {
    /** The package target fails without one. */
    required: boolean;
    usesBuildModule: boolean;
    needsHeaders: boolean;
    /** The version of Boost, if its NumPy library is compiled. */
    boostForNumpy: string | undefined;
    /** The versions of Python that it names. */
    pythons: { least?: string; most?: string };
  };
}

const SYSROOTS = 'Engine/Extras/ThirdPartyNotUE/SDKs/HostLinux/Linux_x64';
const DECLARED_BY_SOME = ['ENABLE_RSS', 'ENABLE_OSM2ODR', 'ENABLE_PYTORCH', 'CARLA_BASE_RELEASE'];

export function readCmakeSources(root: string): CmakeSources {
  const read = (...patterns: string[]): string =>
    patterns
      .flatMap((pattern) => matchPaths(root, pattern))
      .map((file) => withoutComments(readText(file) ?? ''))
      .join('\n');
  const unreal = read('Unreal/CMakeLists.txt');
  const all = `${read('CMakeLists.txt', 'CMake/*.cmake', 'CMake/*/*.cmake', 'PythonAPI/CMakeLists.txt')}\n${unreal}`;

  const inertSettings = Object.fromEntries(
    DECLARED_BY_SOME.filter((name) => !all.includes(name)).map((name) => [name, `it has no ${name}`]),
  );
  if (all.includes('ENABLE_PYTORCH') && !unreal.includes('ENABLE_PYTORCH'))
    inertSettings.ENABLE_PYTORCH = 'ENABLE_PYTORCH never reaches the plugin';

  // The same files hold the branches for both systems.
  const forLinux = HOST_PLATFORM === 'Linux';
  const toolchain = 'CMake/Toolchain.cmake';
  return {
    inertSettings,
    engineNeeds:
      forLinux && read(toolchain).includes(`${SYSROOTS}/v*_clang-`)
        ? [{ kind: 'compiler', path: `${SYSROOTS}/v*_clang-*/*/bin/clang++`, namedBy: toolchain }]
        : [],
    dlssFiles:
      forLinux && all.includes('libnvsdk_ngx.a')
        ? ['include', 'lib/Linux_x86_64/libnvsdk_ngx.a', 'lib/Linux_x86_64/rel/*ngx*dlssd*']
        : [],
    wheel: {
      required: /No carla-\S+ wheel/.test(read('Unreal/Package/*.cmake')),
      usesBuildModule: /-m\s+build\b/.test(all),
      needsHeaders: /find_package\s*\(\s*Python3?\s[^)]*\bDevelopment\b/.test(all),
      boostForNumpy: all.includes('Boost::numpy')
        ? /CARLA_BOOST_VERSION\s+"[^"]*"\s+"?(\d[\d.]*)/.exec(all)?.[1]
        : undefined,
      pythons: pythonRange(all, readText(join(root, 'PythonAPI/carla/pyproject.toml.in')) ?? ''),
    },
  };
}

function withoutComments(cmake: string): string {
  return cmake.replace(/#\[\[[^]*?\]\]|#.*/g, '');
}

// As `find_package (Python3 3.10...<3.16)` or `requires-python = '>=3.10,<3.16'` says it.
function pythonRange(cmake: string, project: string): CmakeSources['wheel']['pythons'] {
  const [, least, below, minor] =
    /find_package\s*\(\s*Python3?\s+(3\.\d+)(?:\.\d+)?(?:\.\.\.(<?)3\.(\d+))?/.exec(cmake) ??
    /requires-python\s*=\s*['"]\s*>=\s*(3\.\d+)(?:\.\d+)?(?:\s*,\s*(?:<=|(<))\s*3\.(\d+))?/.exec(project) ??
    [];
  return { least, most: minor && `3.${Number(minor) - (below ? 1 : 0)}` };
}
