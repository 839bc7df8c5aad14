// The public API of @carla/env-probe. Generated: see docs/releasing.md.

import { Environment, Checkout, Finding } from '@carla/report';
import { IdsOf } from '@carla/report';
import { Platform } from '@carla/rules';

declare module '@carla/env-probe' {
  export { CHECKS };
  export { CheckoutSearch };
  export { Content };
  export { DiskSpace };
  export { Engine };
  export { EngineNeed };
  export { Machine };
  export { PACKAGING_SECTION };
  export { PackagingSettings };
  export { Python };
  export { RunningServer };
  export { WindowsMachine };
  export { WindowsNeeds };
  export { batchBreakerIn };
  export { checkDisk };
  export { checkEngine };
  export { checkMachine };
  export { checkNotInUse };
  export { checkPythonForBoost };
  export { checkPythonRange };
  export { checkTools };
  export { checkWindows };
  export { checkoutNamedBy };
  export { declaredEngineVersion };
  export { describeServers };
  export { findCheckout };
  export { findForkHeaders };
  export { findLfsPointers };
  export { findPackageUsers };
  export { findServers };
  export { hasRos2Symbols };
  export { isOlder };
  export { isPointerFile };
  export { mapFileOf };
  export { minorVersion };
  export { missingFromEngine };
  export { parsePackagingSettings };
  export { probeEngine };
  export { probeMachine };
  export { probePython };
  export { probeWindows };
  export { readCommits };
  export { resolveMap };
  export { scanContent };
}

declare module '@carla/env-probe/checks' {
  export { CHECKS };
}

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}

/** The first character of a path that `cmd.exe` acts on where a batch file leaves it unquoted, in words for a message. */
declare function batchBreakerIn(path: string): string | undefined;

/** `disk-space`: bytes and inodes. */
declare function checkDisk({ path, freeBytes, freeInodes }: DiskSpace, bytesNeeded: number): Finding;

/**
 * `engine`: it is there, built, and the one that this checkout is written for.
 *
 * @param unmet what the checkout names inside the engine and would not find
 * @param declared the version that the checkout asks for. Default: the usual one of its line.
 */
declare function checkEngine(
  engine: Engine | undefined,
  line: Checkout['engine'],
  unmet?: readonly EngineNeed[],
  declared?: Engine['version'],
): Finding;

/** `root-user`, `file-ownership`, `disk-space` and `memory`. */
declare function checkMachine(machine: Machine, bytesNeeded: number): Finding[];

/** `server-running`: no other process runs from these folders, which `what` names and `risk` is about. */
declare function checkNotInUse(folders: readonly string[], what: string, risk: string): Finding;

/** The checkout that a path stands for, when the path is its root, its project or its `Content` folder. */
declare function checkoutNamedBy(path: string): Checkout | undefined;

/** Where to look for a checkout. */
interface CheckoutSearch {
  /** The checkout. It beats everything else. */
  root?: string;
  /** The folder to search upwards from, and to resolve relative paths against. */
  cwd?: string;
  env?: Environment;
}

/**
 * `python`, for a build that still has to compile against this interpreter: it has headers, and a NumPy that
 * Boost.Python can use.
 *
 * @param boostVersion undefined when no Boost is to be compiled, or its version is unknown
 */
declare function checkPythonForBoost(
  { name, path, version, numpy, hasHeaders }: Python,
  boostVersion: string | undefined,
): Finding[];

/** `python`: its version lies in the range that the checkout declares. `most` includes its patch releases. */
declare function checkPythonRange(
  { name, path, version }: Python,
  {
    least,
    most,
  }: {
    least?: string;
    most?: string;
  },
): Finding[];

/** The checks of a machine and a checkout, including those that each engine line makes in its own way. */
declare const CHECKS: {
  build: {
    checkout: {
      meaning: string;
      fix: string;
    };
    engine: {
      meaning: string;
      fix: string;
    };
    content: {
      meaning: string;
      fix: string;
    };
    tools: {
      meaning: string;
      fix: string;
    };
    python: {
      meaning: string;
      fix: string;
    };
    'root-user': {
      meaning: string;
      fix: string;
    };
    'file-ownership': {
      meaning: string;
      fix: string;
    };
    'path-characters': {
      meaning: string;
      fix: string;
    };
    'path-length': {
      meaning: string;
      fix: string;
    };
    'native-tools': {
      meaning: string;
      fix: string;
    };
    'visual-studio': {
      meaning: string;
      fix: string;
    };
    'windows-sdk': {
      meaning: string;
      fix: string;
    };
    make: {
      meaning: string;
      fix: string;
    };
    'seven-zip': {
      meaning: string;
      fix: string;
    };
    'symbolic-links': {
      meaning: string;
      fix: string;
    };
    'disk-space': {
      meaning: string;
      fix: string;
    };
    memory: {
      meaning: string;
      fix: string;
    };
    'server-running': {
      meaning: string;
      fix: string;
    };
    ros2: {
      meaning: string;
      fix: string;
    };
  };
};

/** `tools`: every program that the build calls is on `PATH`. */
declare function checkTools(found: Record<string, string | undefined>): Finding;

/** The prerequisites of a build on Windows. Only what surely dooms the build fails, and the rest warns. */
declare function checkWindows(machine: WindowsMachine, needs: WindowsNeeds): Finding[];

/** The files of a project's `Content` folder that packaging turns on. Paths are relative to it. */
interface Content {
  folder: string;
  /** Package paths of the `.umap` files, sorted. */
  maps: string[];
  /** `.xodr` and `.bin` files. */
  mapData: string[];
  /** `*.Package.json` files, in any letter case. */
  definitions: string[];
  /** Post-process profiles. */
  profiles: string[];
  /** Symbolic links to folders, which `find` does not enter. The empty path is `Content` itself. */
  links: string[];
}

/**
 * The version of the engine that a checkout's `.uproject` asks for. It is undefined when the file names none of its own
 * line, as when the editor has put the id of a source build there.
 */
declare function declaredEngineVersion({ root, engine }: Checkout): Engine['version'];

/** The subject of a sentence about the first of these servers, and the fix that stops them all. */
declare function describeServers(servers: readonly RunningServer[]): {
  who: string;
  fix: string;
};

/** Room on a file system. */
interface DiskSpace {
  path: string;
  freeBytes: number;
  /** Infinite where the file system has no fixed number. */
  freeInodes: number;
}

/** What a folder holds of Unreal Engine. */
interface Engine {
  path: string;
  /** Whether it has an `Engine` folder. */
  present: boolean;
  version:
    | {
        major: number;
        minor: number;
      }
    | undefined;
  /** The editor and scripts that a build runs and that are absent or not executable. */
  missingPrograms: string[];
}

/** A file inside the engine that the checkout's scripts or sources name. */
interface EngineNeed {
  /** `fork`: only CARLA's fork of the engine has it. */
  kind: 'compiler' | 'fork';
  /** Relative to the engine. `*` stands for any part of one name. */
  path: string;
  /** The file of the checkout that names it. */
  namedBy: string;
}

/**
 * Finds the checkout: `root`; else the one at or above `cwd`, unless its own line's variable names another;
 * else the one variable that is set.
 *
 * @returns the checkout, with the variable that named it, or undefined when nothing points at one
 */
declare function findCheckout(search: CheckoutSearch):
  | {
      checkout: Checkout;
      variable?: string;
    }
  | undefined;

/** The headers of CARLA's fork without which the project's plug-in does not compile. */
declare function findForkHeaders(project: string): EngineNeed[];

/** Those of these maps whose `.umap` is still the Git LFS pointer that a clone without LFS leaves. */
declare function findLfsPointers(content: Content, maps: readonly string[]): string[];

/**
 * Finds servers by what they execute and hold open. Names cannot tell one install from another,
 * and someone who reads a log inside the folder is no server.
 *
 * @param folders real paths
 */
declare function findPackageUsers(folders: readonly string[]): PackageUser[];

/** The servers that run from these folders, which are real paths. */
declare function findServers(folders: readonly string[]): RunningServer[];

/** Whether a library was compiled with CARLA's ROS 2 code; undefined when there is no such file. */
declare function hasRos2Symbols(library: string): Promise<boolean | undefined>;

/** Whether a version such as `3.25.1` or `1.0` comes before another. */
declare function isOlder(version: string, than: string): boolean;

/** Whether a path leads to a Git LFS pointer. */
declare function isPointerFile(path: string): boolean;

/** The machine as a build would find it. */
interface Machine {
  /** Left out, it is Linux. */
  platform?: Platform;
  userId: number | undefined;
  unwritable: string[];
  disk: DiskSpace;
  memory: Memory;
}

/** The file of a map below `/Game`. Its ending may be in any letter case, as it may for {@link scanContent}. */
declare function mapFileOf({ folder }: Pick<Content, 'folder'>, packagePath: string): string;

/** A map's package path, or why there is none. */
type MapLookup =
  | {
      path: string;
    }
  | {
      problem: string;
      fix: string;
    };

/** Memory and swap together, in bytes. */
interface Memory {
  total: number;
  available: number;
}

/** `3.10` for `3.10.12`. */
declare function minorVersion(version: string): string;

/** Those of the needs that the engine does not meet. */
declare function missingFromEngine(engine: Engine | undefined, needs: readonly EngineNeed[]): EngineNeed[];

/** A process that runs from a package or holds one of its containers open. */
interface PackageUser {
  pid: number;
  file: string;
}

/** The section that says what is cooked and staged. */
declare const PACKAGING_SECTION = '/Script/UnrealEd.ProjectPackagingSettings';

/** What a project's ini files ask of a package. */
interface PackagingSettings {
  /** Package paths. */
  mapsToCook: string[];
  /** Folders, relative to `Content/`, that are copied whole. */
  stagedFolders: string[];
  /** Package folders whose assets are all cooked. */
  alwaysCook?: string[];
}

/** @param layers the texts of the ini files, from the default to the most specific */
declare function parsePackagingSettings(layers: readonly string[]): Required<PackagingSettings>;

/** Looks at an engine folder with the needs of one engine line in mind. */
declare function probeEngine(path: string, line: Checkout['engine']): Engine;

/** Gathers the user, the room and the permissions that a build depends on. */
declare function probeMachine(
  { output, project, engine, created, trees }: WritePlaces,
  env: Environment,
): Machine;

/**
 * Asks an interpreter, given by name or path, about itself and about whether it can load some modules.
 *
 * @param launcherArgs what a launcher needs to choose its interpreter, such as the `-3` of `py -3`
 */
declare function probePython(
  name: string,
  modules: readonly string[],
  {
    env,
    signal,
  }: {
    env: Environment;
    signal?: AbortSignal;
  },
  launcherArgs?: readonly string[],
): Promise<Python>;

/** Gathers the facts for the checks that only a Windows build needs. On any other system it gives undefined. */
declare function probeWindows(
  {
    content,
    engine,
  }: {
    content: string;
    engine: string | undefined;
  },
  task: Task,
): Promise<WindowsMachine | undefined>;

/** A Python interpreter. What it did not say is undefined. */
interface Python {
  name: string;
  /** Undefined when it is not on `PATH`. */
  path: string | undefined;
  /** Such as `3.10.12`. Undefined when it does not run. */
  version: string | undefined;
  /** The asked-for modules that it cannot load. */
  missingModules: string[];
  /** The version of its NumPy, if it has one. */
  numpy?: string;
  /** Whether `Python.h` is installed. */
  hasHeaders?: boolean;
  /** The interpreter that answered, which differs from `path` when that is a launcher. */
  executable?: string;
  /** 32 or 64. */
  bits?: number;
}

/** The commit of each folder that is a clone of its own, by the name given. */
declare function readCommits(
  folders: Record<string, string | undefined>,
  env: Environment,
  signal?: AbortSignal,
): Promise<Record<string, string>>;

/**
 * Finds a map by its name, the end of its path or its whole package path, in any letter case.
 *
 * @param maps the package paths that exist
 */
declare function resolveMap(name: string, maps: readonly string[]): MapLookup;

/** A process that uses a file of a package. Windows does not tell its id. */
interface RunningServer {
  pid?: number;
  file: string;
}

/** Walks a `Content` folder once, following links as the engine does. */
declare function scanContent(folder: string): Content;

interface Task {
  env: Environment;
  signal?: AbortSignal;
}

/** What a build needs of a Windows machine, as it was found. */
interface WindowsMachine {
  /** What Visual Studio's developer prompt sets. All are undefined in an ordinary prompt. */
  prompt: {
    host?: string;
    target?: string;
    version?: string;
    compiler?: string;
  };
  /** The versions of Visual Studio that have the C++ tools. Undefined when `vswhere` could not be asked. */
  studios: string[] | undefined;
  /** The versions of the installed Windows SDKs. */
  sdks: string[];
  /** The SDK that the engine's HoloLens scripts refer to, which every packaging run compiles. */
  sdkOfEngine: string | undefined;
  /** What `make --version` printed, which is empty if it did not run. Undefined when there is no make. */
  make:
    | {
        path: string;
        banner: string;
      }
    | undefined;
  /** An `sh.exe` on `PATH`. */
  shell: string | undefined;
  sevenZip: {
    path: string;
    isThere: boolean;
  };
  /** Undefined when it could not be tried. */
  mayLink: boolean | undefined;
  /** The longest path of an asset, relative to `Content`. */
  longestAsset: string;
}

/** What one build asks of a Windows machine. */
interface WindowsNeeds {
  /** The major versions of Visual Studio that the checkout can use, such as 17 for 2022. */
  studios: readonly number[];
  /** Whether the dependencies have yet to be set up. Once they are, the build may get by without the prompt or links. */
  isFirstBuild: boolean;
  make: boolean;
  sevenZip: boolean;
  links: boolean;
  /** The folder in which the cook writes the counterpart of `Content`. */
  cookedContent: string;
  /** The package paths of the maps that are certain to be written there. */
  cookedMaps: readonly string[];
}

/** Where a build writes. */
interface WritePlaces {
  /** Where the packages go. */
  output: string;
  /** The Unreal project folder. */
  project: string;
  engine: string | undefined;
  /** Further files that it writes. */
  created?: string[];
  /** Further folders that it writes all over. */
  trees: string[];
}
