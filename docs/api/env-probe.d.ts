// The public API of @carla/env-probe. Generated: see docs/releasing.md.

import * as wording from '@carla/report/internal';
import { AssetFault, AssetHeader, ImportedObject, LoadedAsset, AssetGraph } from '@carla/unreal-assets';
import { Checkout, Finding, Environment } from '@carla/report';
import { Environment, Checkout, Finding } from '@carla/report';
import { FileVerdict } from '@carla/rules';
import { Finding, CheckId, Environment, TaskOptions } from '@carla/report';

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

declare module '@carla/env-probe/internal' {
  export { CheckoutGraph };
  export { ContentSource };
  export { CookRoots };
  export { DeadAddress };
  export { EngineNeed };
  export { GraphOptions };
  export { MapFiles };
  export { Python };
  export { ReferenceVerdict };
  export { ask };
  export { checkDownloads };
  export { checkMapFiles };
  export { checkNotInUse };
  export { checkPythonForBoost };
  export { checkPythonRange };
  export { checkReferences };
  export { checkoutGraph };
  export { findDeadAddresses };
  export { findForkHeaders };
  export { findProgram };
  export { flock };
  export { iniList };
  export { iniValue };
  export { isCmakeTrue };
  export { isFile };
  export { isFolder };
  export { isOlder };
  export { isPointerFile };
  export { isSamePlace };
  export { listFolder };
  export { matchPaths };
  export { mayAccess };
  export { minorVersion };
  export { missingFromEngine };
  export { nearestExisting };
  export { noteUnshippedMaps };
  export { probeMapFiles };
  export { probePython };
  export { readText };
  export { readdressCommand };
  export { releaseRoots };
  export { subLevelsOf };
}

/** What a short command said. */
interface Answer {
  ok: boolean;
  /** Standard output, trimmed. */
  output: string;
  /** Standard error, or why it did not run. */
  complaint: string;
}

/** @deprecated Not part of this library's job. It keeps working. */
declare const ask: typeof ask$1;

/**
 * Runs a short, read-only command. Failing, or not being installed, is an answer too.
 * Once `signal` is aborted, it ends the command with all that it started, and throws.
 */
declare function ask(
  program: string,
  args: readonly string[],
  {
    cwd,
    env,
    signal,
  }: {
    cwd: string;
    env: Environment;
    signal?: AbortSignal;
  },
): Promise<Answer>;

/** A `.uasset` or `.umap` on disk. Its paths are spelt out when asked for, so that a walk keeps less. */
declare class AssetFile {
  readonly folder: PackageFolder;
  private readonly place;
  private readonly name;
  /** Another file that has the same package path but for letter case or its ending. */
  twin: string | undefined;
  constructor(folder: PackageFolder, place: Place, name: string);
  /** Its package path, as the disk spells it. */
  get path(): string;
  get file(): string;
}

/**
 * Reads an editor's files. It is synchronous and has one buffer, which makes it several times faster on small
 * files, so a header's methods are good only until the next read.
 */
declare class AssetReader {
  #private;
  constructor({ engine }: Pick<ContentSource, 'engine'>);
  read(file: string): SourceAsset;
  /** Reads only the version numbers. */
  isNewerThanEngine(file: string): boolean;
  /** Throws the error again unless it says something about a file. */
  flawOf(error: unknown): Flaw;
}

/** @deprecated Not part of this library's job. It keeps working. */
declare const briefList: typeof wording.briefList;

/** `disk-space`: bytes and inodes. */
declare function checkDisk({ path, freeBytes, freeInodes }: DiskSpace, bytesNeeded: number): Finding;

/** `downloads`, for a script whose download is still to come. */
declare function checkDownloads(file: string, addresses: readonly DeadAddress[]): Finding[];

/**
 * `engine`: it is there, built, and the one that this checkout is written for.
 *
 * @param unmet what the checkout names inside the engine and would not find
 */
declare function checkEngine(
  engine: Engine | undefined,
  line: Checkout['engine'],
  unmet?: readonly EngineNeed[],
): Finding;

/** `root-user`, `file-ownership`, `disk-space` and `memory`. */
declare function checkMachine(machine: Machine, bytesNeeded: number): Finding[];

/**
 * What is wrong inside each map's data files. Only roads can fail: a map runs without the rest. Sound and absent
 * files give no finding.
 *
 * @param roadsId the check that answers for the roads
 */
declare function checkMapFiles(maps: readonly MapFiles[], roadsId: CheckId): Finding[];

/** `server-running`: no other process runs from these folders, which `what` names and `risk` is about. */
declare function checkNotInUse(folders: readonly string[], what: string, risk: string): Finding;

/** Follows a checkout's references from what a cook is asked for. */
declare function checkoutGraph(
  source: ContentSource,
  cook: CookRoots,
  options?: GraphOptions,
): Promise<CheckoutGraph>;

/** The references of a checkout's content. An asset's size is that of its source file. */
interface CheckoutGraph extends Pick<Walk, 'graph' | 'roots'> {
  /** Assets whose references are not known. The reason follows the path: `is a Git LFS pointer`. */
  unreadable: {
    path: string;
    reason: string;
  }[];
  /** The package path of a file that is in the graph. */
  packagePathOf: (file: string) => string | undefined;
}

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

/** The `references` check: reads the header of everything that a build's cooks would load. */
declare function checkReferences(
  source: ContentSource,
  cooks: readonly CookRoots[],
  task?: TaskOptions,
): Promise<ReferenceVerdict>;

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

/** Where a cook takes its assets from. */
interface ContentSource {
  /** The folder of the `.uproject`. */
  project: string;
  /** Without one, references into the engine's content are not checked, nor is an asset's age. */
  engine?: Pick<Engine, 'path' | 'version'>;
  /** The content packs of `Plugins/Packs` that this cook sees. */
  packs?: readonly string[];
  /** False for a checkout that does not mount `Content/<folder>/__ExternalActors__`. */
  mountsExternalActors?: boolean;
}

/** What one cook is asked for, as package paths. Whether `maps` and `others` exist is the caller's to judge. */
interface CookRoots {
  maps: readonly string[];
  /** Such as props. */
  others?: readonly string[];
  /** Every asset below these is cooked. */
  folders?: readonly string[];
  /** What `DefaultEngine.ini` names, by its key. */
  settings?: Readonly<Record<string, string>>;
  /** An asset package is cooked with `-cooksinglepackage`, which passes over soft references. */
  hardOnly?: boolean;
}

/** What the `[CoreRedirects]` sections of the ini files rename. */
interface CoreRedirects {
  /** A package's present name: its own when nothing renames it, undefined when it is marked as removed. */
  rename: (path: string) => string | undefined;
  /** Whether a redirect names this object or one of its outers, given as `/Game/Map.Map.Object`. */
  renamesObject: (path: string) => boolean;
}

/** An address that no longer serves what CARLA's scripts ask of it. */
interface DeadAddress {
  what: string;
  /** The start of the old address, and what takes its place. */
  dead: string;
  moved: string;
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

/** A file inside the engine that the checkout's scripts or sources name. */
interface EngineNeed {
  /** `fork`: only CARLA's fork of the engine has it. */
  kind: 'compiler' | 'fork';
  /** Relative to the engine. `*` stands for any part of one name. */
  path: string;
  /** The file of the checkout that names it. */
  namedBy: string;
}

/** Checks external actors against the objects of their maps, in whatever order the two are met. */
declare class ExternalActors {
  #private;
  constructor(mounts: Mounts);
  addMap(map: AssetFile, header: AssetHeader): void;
  /** Does nothing for an asset that is not external. */
  addActor(actor: AssetFile, header: AssetHeader): void;
  lost(): LostObjects[];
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

/** The dead addresses that a script names outside its comments, without the new ones. Nothing is contacted. */
declare function findDeadAddresses(script: string): DeadAddress[];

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

/** @deprecated Not part of this library's job. It keeps working. */
declare const findProgram: typeof findProgram$1;

/** Where a program is on the `PATH` of `env`. */
declare function findProgram(name: string, env: Environment): string | undefined;

/** What is wrong with a file. */
interface Flaw {
  kind: AssetFault | 'newer-than-engine' | 'no-end-tag' | 'cooked' | 'unreadable';
  /** To follow the asset's name: `is a Git LFS pointer`. */
  predicate: string;
}

/**
 * Locks an open file or folder; false when another process holds it. Node has no flock(2), but the lock belongs
 * to the open file, so it stays ours after the helper exits.
 *
 * @param how options of flock(1)
 */
declare function flock(descriptor: number, how: string[], env: Environment): Promise<boolean>;

interface GraphOptions extends TaskOptions {
  /** Also loads the assets of the project and its plug-ins that no root reaches. */
  everything?: boolean;
}

/** Whether a library was compiled with CARLA's ROS 2 code; undefined when there is no such file. */
declare function hasRos2Symbols(library: string): Promise<boolean | undefined>;

/** The items that a key ends up with, after Unreal's `+`, `-`, `!` and `.` operators. */
declare function iniList(layers: readonly string[], section: string, key: string): string[];

/** The value that a key ends up with. */
declare function iniValue(layers: readonly string[], section: string, key: string): string | undefined;

/** @deprecated Not part of this library's job. It keeps working. */
declare const isCmakeTrue: typeof isCmakeTrue$1;

/** CMake's idea of true. Booleans are cached as they were typed. */
declare function isCmakeTrue(value: string | undefined): boolean;

/** @deprecated Not part of this library's job. It keeps working. */
declare const isFile: typeof isFile$1;

/** Whether the path leads to a regular file. */
declare function isFile(path: string): boolean;

/** @deprecated Not part of this library's job. It keeps working. */
declare const isFolder: typeof isFolder$1;

/** Whether the path leads to a folder. */
declare function isFolder(path: string): boolean;

/** @deprecated Not part of this library's job. It keeps working. */
declare const isOlder: typeof isOlder$1;

/** Whether a version such as `3.25.1` or `1.0` comes before another. */
declare function isOlder(version: string, than: string): boolean;

/** Whether a path leads to a Git LFS pointer. */
declare function isPointerFile(path: string): boolean;

/** @deprecated Not part of this library's job. It keeps working. */
declare const isSamePlace: typeof isSamePlace$1;

/** Whether two paths lead to the same file or folder, through links and bind mounts. */
declare function isSamePlace(first: string, second: string): boolean;

/** What CARLA would make of a file. */
interface JudgedFile extends FileVerdict {
  path: string;
}

/** @deprecated Not part of this library's job. It keeps working. */
declare const listFolder: typeof listFolder$1;

/** The names in a folder, sorted; none when it is not there. */
declare function listFolder(path: string): string[];

/** Every process that is running; zombies are left out. Linux only. */
declare function listProcesses(): ProcessEntry[];

/** Gives the walk a checkout's assets, and keeps what it learns of them that a graph does not hold. */
declare class Loader {
  #private;
  readonly loaded: AssetFile[];
  readonly flaws: Map<AssetFile, Flaw>;
  readonly actors: ExternalActors;
  /** For each missing path in lower case, the assets that refer to it only softly. */
  readonly softUsers: Map<string, Set<string>>;
  /** The missing paths, in lower case, that are sub-levels. */
  readonly subLevels: Set<string>;
  /** Missing assets that only the editor uses, or that are optional. */
  readonly harmless: Set<string>;
  /** Roots such as `/Engine` that are referred to and are not here. */
  readonly unseenRoots: Set<string>;
  readonly redirectors: Map<AssetFile, string>;
  /** Assets that were asked for in another letter case than their file's, with that spelling. */
  readonly misspelt: Map<AssetFile, string>;
  constructor(mounts: Mounts, reader: AssetReader, hardOnly: boolean);
  load(wanted: string): LoadedAsset | undefined;
  /** The package that a name leads to; undefined for code, for what was removed, and under an unseen root. */
  resolve(name: string): string | undefined;
}

/** The objects that a map's external actors import from it, and that it does not hold. */
interface LostObjects {
  map: AssetFile;
  objects: ImportedObject[];
  actors: AssetFile[];
}

/** The machine as a build would find it. */
interface Machine {
  userId: number | undefined;
  unwritable: string[];
  disk: DiskSpace;
  memory: Memory;
}

/** The data files that the server would use for a map. One that is absent is undefined. */
interface MapFiles {
  name: string;
  roads: JudgedFile | undefined;
  navigation: JudgedFile | undefined;
  /** The Traffic Manager's cache, if it is a Git LFS pointer. Its format is not read. */
  trafficPointer: string | undefined;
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

/** The paths below a folder that match a pattern, in which `*` stands for any part of one name. */
declare function matchPaths(folder: string, pattern: string): string[];

/** @deprecated Not part of this library's job. It keeps working. */
declare const mayAccess: typeof mayAccess$1;

/** Whether the current user may write to, or run, an existing path. */
declare function mayAccess(path: string, access: 'write' | 'execute'): boolean;

/** Memory and swap together, in bytes. */
interface Memory {
  total: number;
  available: number;
}

/** `3.10` for `3.10.12`. */
declare function minorVersion(version: string): string;

/** Those of the needs that the engine does not meet. */
declare function missingFromEngine(engine: Engine | undefined, needs: readonly EngineNeed[]): EngineNeed[];

/** From package paths to files, as the editor resolves them. */
declare class Mounts {
  #private;
  readonly redirects: CoreRedirects;
  /** `/Game` and the project's plug-ins. */
  readonly own: PackageFolder[];
  constructor({ project, engine, packs, mountsExternalActors }: ContentSource);
  /** Whether the path's root is here. If not, nothing can be said of the path. */
  sees(path: string): boolean;
  find(path: string): AssetFile | undefined;
  folder(path: string): PackageFolder | undefined;
  /** A map's actors lie exactly two folders down, which leaves out those of a map nested in its folder. */
  externalPackagesOf(map: string): string[];
}

/** @deprecated Not part of this library's job. It keeps working. */
declare const nearestExisting: typeof nearestExisting$1;

/** The path itself or, when it is yet to be made, the closest folder above it. */
declare function nearestExisting(path: string): string;

/**
 * The note on playable maps that the content holds and a build leaves out; none when there is no such map.
 *
 * @param shipped package paths
 * @param howToShip a sentence
 */
declare function noteUnshippedMaps(
  { maps }: Pick<Content, 'maps'>,
  shipped: readonly string[],
  howToShip: string,
): string[];

/**
 * A folder of package paths, listed when first asked. Unreal ignores letter case and lets mounts overlap, so
 * several folders on disk can be behind it. Names are looked up in lower case.
 */
declare class PackageFolder {
  #private;
  readonly path: string;
  readonly isOwn: boolean;
  /** @param isOwn whether it belongs to the project, and not to the engine */
  constructor(path: string, isOwn: boolean);
  get assets(): ReadonlyMap<string, AssetFile>;
  get folders(): ReadonlyMap<string, PackageFolder>;
  /** Puts a folder on disk behind this one, before it is listed. */
  add(place: Place): this;
  /** Puts a folder on disk behind the sub-folder of its name. */
  addBelow(place: Place): void;
  /** Takes a sub-folder away, and gives the folders on disk that were behind it. */
  detach(name: string): Place[];
  /** This folder and all below it, each listed only when its turn comes. */
  tree(): Generator<PackageFolder>;
}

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

/** A folder on disk, and the way that led to it. */
interface Place {
  name: string;
  /** Without symbolic links. */
  path: string;
  parent?: Place;
}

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

/** A file of presets that CMake would refuse. */
interface PresetsFault {
  path: string;
  /** Worded to follow the file's name. */
  reason: string;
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

/**
 * Reads the data of those of these maps that are playable, with the readers that `inspect` uses.
 *
 * @param maps package paths
 */
declare function probeMapFiles(
  content: Content,
  maps: readonly string[],
  signal?: AbortSignal,
): Promise<MapFiles[]>;

/** What a cook may use, within a container's limit if there is one. Linux only. */
declare function probeMemory(): Memory;

/** Asks an interpreter, given by name or path, about itself and about whether it can load some modules. */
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
): Promise<Python>;

/** Reads the facts of a UE5 checkout. */
declare function probeUe58Checkout(root: string): Ue58Checkout;

/** A live process, from `/proc`. */
interface ProcessEntry {
  pid: number;
  groupId: number;
  sessionId: number;
}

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
}

/** Reads the cache of a build folder; undefined when it was never configured. */
declare function readCmakeCache(buildFolder: string): CmakeCache | undefined;

/** The commit of each folder that is a clone of its own, by the name given. */
declare function readCommits(
  folders: Record<string, string | undefined>,
  env: Environment,
  signal?: AbortSignal,
): Promise<Record<string, string>>;

/** The command that puts the new address into a script. */
declare function readdressCommand(file: string, { dead, moved }: DeadAddress): string;

/** @deprecated Not part of this library's job. It keeps working. */
declare const readText: typeof readText$1;

/** A configuration file or script as text, without its BOM; undefined when there is none. */
declare function readText(path: string): string | undefined;

interface ReferenceVerdict {
  findings: Finding[];
  notes: string[];
}

/** A release's maps, with what the project's ini files add: the default map, game mode and always-cooked folders. */
declare function releaseRoots(project: string, maps: readonly string[]): CookRoots;

/**
 * Finds a map by its name, the end of its path or its whole package path, in any letter case.
 *
 * @param maps the package paths that exist
 */
declare function resolveMap(name: string, maps: readonly string[]): MapLookup;

/** Walks a `Content` folder once, following links as the engine does. */
declare function scanContent(folder: string): Content;

/** A header is there whenever it could be read, even beside a flaw. */
interface SourceAsset {
  size: number;
  header?: AssetHeader;
  flaw?: Flaw;
}

/** The maps that a map streams, and those that they stream. None for a map that cannot be read. */
declare function subLevelsOf(project: string, map: string): string[];

/** @deprecated Not part of this library's job. It keeps working. */
declare const suggest: typeof wording.suggest;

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
  /** The first file of presets that cannot be read. */
  presetsFault?: PresetsFault;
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

/** A walk from one cook's roots. */
interface Walk {
  graph: AssetGraph;
  /** With the folders expanded. The default map is among the maps. */
  roots: {
    maps: string[];
    others: string[];
  };
  loader: Loader;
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
