// The public API of @carla/env-probe. Generated: see docs/releasing.md.

import { Environment, Checkout, Finding } from '@carla/report';

declare module '@carla/env-probe' {
  export { CheckoutSearch };
  export { CmakeCache };
  export { Content };
  export { DiskSpace };
  export { Engine };
  export { Machine };
  export { PACKAGING_SECTION };
  export { PackagingSettings };
  export { Ue58Checkout };
  export { ask };
  export { briefList };
  export { checkDisk };
  export { checkEngine };
  export { checkMachine };
  export { checkTools };
  export { findCheckout };
  export { findLfsPointers };
  export { findPackageUsers };
  export { findProgram };
  export { hasRos2Symbols };
  export { isCmakeTrue };
  export { isFile };
  export { isFolder };
  export { isOlder };
  export { isSamePlace };
  export { listFolder };
  export { listProcesses };
  export { mayAccess };
  export { nearestExisting };
  export { parsePackagingSettings };
  export { probeDisk };
  export { probeEngine };
  export { probeMachine };
  export { probeMemory };
  export { probeUe58Checkout };
  export { readCmakeCache };
  export { readCommits };
  export { readText };
  export { resolveMap };
  export { scanContent };
  export { suggest };
}

/** What a short command said. */
interface Answer {
  ok: boolean;
  /** Standard output, trimmed. */
  output: string;
  /** Standard error, or why it did not run. */
  complaint: string;
}

/** Runs a short, read-only command. Failing, or not being installed, is an answer too. */
declare function ask(
  program: string,
  args: readonly string[],
  {
    cwd,
    env,
  }: {
    cwd: string;
    env: Environment;
  },
): Promise<Answer>;

/** The first few items, and how many more there are. */
declare function briefList(items: readonly string[], most?: number): string;

/** `disk-space`: bytes and inodes. */
declare function checkDisk({ path, freeBytes, freeInodes }: DiskSpace, bytesNeeded: number): Finding;

/** `engine`: it is there, built, and the version that this checkout is written for. */
declare function checkEngine(engine: Engine | undefined, line: Checkout['engine']): Finding;

/** `root-user`, `file-ownership`, `disk-space` and `memory`. */
declare function checkMachine(machine: Machine, bytesNeeded: number): Finding[];

/** Where to look for a checkout. */
interface CheckoutSearch {
  /** The checkout. It beats everything else. */
  root?: string;
  /** The folder to search upwards from, and to resolve relative paths against. */
  cwd?: string;
  env?: Environment;
}

/** `tools`: every program that the build calls is on `PATH`. */
declare function checkTools(found: Record<string, string | undefined>): Finding;

/** The entries of a `CMakeCache.txt`, whatever their types. */
type CmakeCache = ReadonlyMap<string, string>;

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

/** Those of these maps whose `.umap` is still the Git LFS pointer that a clone without LFS leaves. */
declare function findLfsPointers(content: Content, maps: readonly string[]): string[];

/**
 * Finds servers by what they execute and hold open. Names cannot tell one install from another,
 * and someone who reads a log inside the folder is no server.
 *
 * @param folders real paths
 */
declare function findPackageUsers(folders: readonly string[]): PackageUser[];

/** Where a program is on the `PATH` of `env`. */
declare function findProgram(name: string, env: Environment): string | undefined;

/** Whether a library was compiled with CARLA's ROS 2 code; undefined when there is no such file. */
declare function hasRos2Symbols(library: string): Promise<boolean | undefined>;

/** CMake's idea of true. Booleans are cached as they were typed. */
declare function isCmakeTrue(value: string | undefined): boolean;

/** Whether the path leads to a regular file. */
declare function isFile(path: string): boolean;

/** Whether the path leads to a folder. */
declare function isFolder(path: string): boolean;

/** Whether a version such as `3.25.1` or `1.0` comes before another. */
declare function isOlder(version: string, than: string): boolean;

/** Whether two paths lead to the same file or folder, through links and bind mounts. */
declare function isSamePlace(first: string, second: string): boolean;

/** The names in a folder, sorted; none when it is not there. */
declare function listFolder(path: string): string[];

/** Every process that is running; zombies are left out. Linux only. */
declare function listProcesses(): ProcessEntry[];

/** The machine as a build would find it. */
interface Machine {
  userId: number | undefined;
  unwritable: string[];
  disk: DiskSpace;
  memory: Memory;
}

/** A map's package path, or why there is none. */
type MapLookup =
  | {
      path: string;
    }
  | {
      problem: string;
      fix: string;
    };

/** Whether the current user may write to, or run, an existing path. */
declare function mayAccess(path: string, access: 'write' | 'execute'): boolean;

/** Memory and swap together, in bytes. */
interface Memory {
  total: number;
  available: number;
}

/** The path itself or, when it is yet to be made, the closest folder above it. */
declare function nearestExisting(path: string): string;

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
}

/** @param layers the texts of the ini files, from the default to the most specific */
declare function parsePackagingSettings(layers: readonly string[]): PackagingSettings;

/** The configure presets of a checkout. */
interface Presets {
  minimumCmake: string | undefined;
  /** Those that can be chosen, with inherited values applied. */
  usable: {
    name: string;
    buildFolder: string;
    installFolder: string | undefined;
    buildType: string | undefined;
  }[];
}

/** The room where `path` is, or will be. */
declare function probeDisk(path: string): DiskSpace;

/** Looks at an engine folder with the needs of one engine line in mind. */
declare function probeEngine(path: string, line: Checkout['engine']): Engine;

/** Gathers the user, the room and the permissions that a build depends on. Linux only. */
declare function probeMachine(
  { output, project, engine, created, trees }: WritePlaces,
  env: Environment,
): Machine;

/** What a cook may use, within a container's limit if there is one. Linux only. */
declare function probeMemory(): Memory;

/** Reads the facts of a UE5 checkout. */
declare function probeUe58Checkout(root: string): Ue58Checkout;

/** A live process, from `/proc`. */
interface ProcessEntry {
  pid: number;
  groupId: number;
  sessionId: number;
}

/** Reads the cache of a build folder; undefined when it was never configured. */
declare function readCmakeCache(buildFolder: string): CmakeCache | undefined;

/** The commit of each folder that is a clone of its own, by the name given. */
declare function readCommits(
  folders: Record<string, string | undefined>,
  env: Environment,
): Promise<Record<string, string>>;

/** A configuration file or script as text, without its BOM; undefined when there is none. */
declare function readText(path: string): string | undefined;

/**
 * Finds a map by its name, the end of its path or its whole package path, in any letter case.
 *
 * @param maps the package paths that exist
 */
declare function resolveMap(name: string, maps: readonly string[]): MapLookup;

/** Walks a `Content` folder once, following links as the engine does. */
declare function scanContent(folder: string): Content;

/** A question that offers the nearest candidates, or `otherwise` when nothing is near. */
declare function suggest(name: string, candidates: Iterable<string>, otherwise: string): string;

/** What a UE5 checkout is and does, judged by its files: 5.5 and early 5.8 trees share a version number. */
interface Ue58Checkout {
  root: string;
  /** `Unreal/CarlaUnreal`. */
  project: string;
  /** `mixed` when it has only some of the 5.8 sources. */
  flavour: '5.8' | '5.5' | 'mixed';
  /** `0.10.0`, `1.0`. */
  version: string | undefined;
  /** Undefined when `CMakePresets.json` cannot be read. */
  presets: Presets | undefined;
  /** From `cmake_minimum_required`. */
  minimumCmake: string | undefined;
  /** Configuring writes staging entries for the scoped maps. */
  generatesStaging: boolean;
  /** A package build replaces the old folder's content rather than copying over it. */
  replacesOldPackage: boolean;
  /** The rest is undefined when the source file that shows it is absent. */
  mountsExternalActors: boolean | undefined;
  findsMapsInRegistry: boolean | undefined;
  rebuildsOnOptionChange: boolean | undefined;
  stagesContainers: boolean | undefined;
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
