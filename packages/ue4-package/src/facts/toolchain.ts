import type { EngineNeed } from '@carla/env-probe';
import type { Sources } from './sources.js';

/** What this checkout's scripts compile with. */
export interface Toolchain {
  /** The host's programs, by name or path. */
  programs: string[];
  /** From 0.9.15 on, the compiler is the engine's own. */
  engineCompilers: EngineNeed[];
  /** The Boost that Setup.sh compiles, once for each version of Python. */
  boostVersion: string | undefined;
  /** The Python modules that building the wheel needs. */
  wheelModules: string[];
  /** Whether building the wheel compiles C++ against Python's headers. */
  compilesClient: boolean;
  pythonRange: { least?: string; most?: string };
}

const ALWAYS_CALLED = ['bash', 'make', 'git', 'getopt', 'rsync', 'tar', 'gzip', 'find'];
const ENGINE_COMPILER = /\$\{?UE4_ROOT\}?"?\/(Engine\/[\w./-]+\/bin\/clang(?:\+\+)?)(?![\w+/-])/g;
// One that is indented may depend on the host.
const HOST_COMPILER = /^export (?:CC|CXX)="?([\w./+-]+)"?\s*$/gm;

export function describeToolchain(sources: Sources): Toolchain {
  const compiling = {
    'Setup.sh': sources.setup,
    'BuildLibCarla.sh': sources.library,
    'BuildPythonAPI.sh': sources.wheel,
  };
  const captures = (text: string, pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].map(([, found = '']) => found);
  const engineCompilers = Object.entries(compiling).flatMap(([namedBy, text]) =>
    captures(text, ENGINE_COMPILER).map((path) => ({ kind: 'compiler' as const, path, namedBy })),
  );
  return {
    programs: [
      ...ALWAYS_CALLED,
      ...['cmake', 'ninja'].filter((name) => sources.library.split(/[\s;&|()]/).includes(name)),
      ...(/^\s*python\s/m.test(`${sources.package}\n${sources.editor}`) ? ['python'] : []),
      ...captures(sources.setup, HOST_COMPILER),
      // 0.9.14 asks the host's clang for its version, and compiles with that.
      ...(engineCompilers.length === 0 && /\bclang --version/.test(sources.setup) ? ['clang'] : []),
    ],
    engineCompilers,
    boostVersion: /^\s*BOOST_VERSION="?([\d.]+)/m.exec(sources.setup)?.[1],
    wheelModules: wheelModules(sources),
    compilesClient: /\bExtension\s*\(/.test(sources.setupPy),
    pythonRange: pythonRange(`${sources.setupPy}\n${sources.pyproject}`),
  };
}

function wheelModules({ wheel, setupPy }: Sources): string[] {
  // `build` fetches what setup.py imports into an environment of its own.
  if (!wheel.includes('bdist_') || /-m\s+build/.test(wheel)) return ['build'];
  const imports = (name: string): boolean => new RegExp(`^\\s*(?:import|from) ${name}\\b`, 'm').test(setupPy);
  return [
    ...(imports('setuptools') ? ['setuptools', 'wheel'] : []),
    ...(imports('distro') ? ['distro'] : []),
  ];
}

function pythonRange(text: string): Toolchain['pythonRange'] {
  const declared = /(?:python_requires|requires-python)\s*=\s*["']([^"']*)/.exec(text)?.[1] ?? '';
  const [, inclusive, minor] = /<(=?)\s*3\.(\d+)/.exec(declared) ?? [];
  return {
    least: />=\s*([\d.]+)/.exec(declared)?.[1],
    most: minor === undefined ? undefined : `3.${Number(minor) - (inclusive ? 0 : 1)}`,
  };
}
