// The public API of @carla/pak-inspector. Generated: see docs/releasing.md.

import { IdsOf } from '@carla/report';
import { Layout } from '@carla/rules';
import { PageCosts } from '@carla/report/html';
import { ProjectName } from '@carla/rules';
import { Readable } from 'node:stream';
import { RootedGraph } from '@carla/unreal-assets';
import { TaskOptions, Environment } from '@carla/report';
import {
  VerdictOptions,
  Depth,
  InspectReport,
  ListedEntry,
  DiffReport,
  ExtractReport,
  InstallReport,
  ListReport,
  Finding,
  Report,
  TaskOptions,
  RecordedContainer,
  SizeReport,
  WhyReport,
  Receipt,
} from '@carla/report';
import { unproven, Finding, TaskOptions, PackageSummary, PackagedMap } from '@carla/report';

declare module '@carla/pak-inspector' {
  export { AssetGraph } from '@carla/unreal-assets';
  export { CHECKS };
  export { Decoder };
  export { Depth } from '@carla/report';
  export { DiffOptions };
  export { DiffReport } from '@carla/report';
  export { Expectations };
  export { ExtractOptions };
  export { ExtractReport } from '@carla/report';
  export { Finding } from '@carla/report';
  export { GlobOptions };
  export { HttpSettings };
  export { InspectOptions };
  export { InspectReport } from '@carla/report';
  export { InstallOptions };
  export { InstallReport } from '@carla/report';
  export { ListOptions };
  export { ListReport } from '@carla/report';
  export { ListedEntry } from '@carla/report';
  export { OodleDecoder };
  export { OodleOptions };
  export { OpenPackage };
  export { PackageReader };
  export { PackageSummary } from '@carla/report';
  export { PackagedMap } from '@carla/report';
  export { PackagingError } from '@carla/report';
  export { ReadOptions };
  export { RootedGraph } from '@carla/unreal-assets';
  export { SizeOptions };
  export { SizeReport } from '@carla/report';
  export { UrlOptions };
  export { VerifyOptions };
  export { VerifyReport };
  export { WhyOptions };
  export { WhyReport } from '@carla/report';
  export { assertAesKey };
  export { createOodleDecoder };
  export { describeRelease };
  export { diff };
  export { extract };
  export { inspect };
  export { inspectAndRecord };
  export { inspectWithContents };
  export { install };
  export { launchedBinary };
  export { list };
  export { loadOodleDecoder };
  export { neededLibraries };
  export { openPackage };
  export { recordContainers };
  export { ros2In };
  export { size };
  export { why };
}

declare module '@carla/pak-inspector/add-on' {
  export { CHECKS };
  export { ContentPack };
  export { FileChanges };
  export { Member };
  export { NewContent };
  export { PackageHandle };
  export { inspectAddOn };
  export { inspectChange };
  export { notFollowed };
  export { openAddOn };
  export { parsePackManifest };
  export { withPackage };
}

declare module '@carla/pak-inspector/checks' {
  export { CHECKS };
}

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}

/** The findings on an add-on, before `ignore` and `strict`. */
interface AddOnInspection {
  findings: Finding[];
  /** Null when the add-on is too damaged to tell. */
  summary: PackageSummary | null;
  /** The package paths of the props that it declares. */
  props: string[];
}

interface AddOnOptions extends TaskOptions {
  /** Other add-ons that are installed together with it. */
  beside?: readonly PackageHandle[];
  /** Folders of the release that are about to be removed, each with a trailing slash. */
  without?: readonly string[];
}

/** Throws a `usage` error unless the text can be an `aesKey`, for callers who want to know before a long job. */
declare function assertAesKey(text: string): void;

/** What `inspect` would say of the part of a release that a change affects, once the change is made. */
interface ChangeInspection {
  /** Every finding, before `ignore` and `strict`. */
  findings: Finding[];
  /** The failures, warnings and unproven checks that the release does not have now. */
  added: Finding[];
  /** The release's maps. Only the data of the maps that the change touches has been read. */
  maps: PackagedMap[];
}

/** The checks that this library owns. */
declare const CHECKS: {
  artifact: {
    'release-size': {
      meaning: string;
      fix: string;
    };
    launcher: {
      meaning: string;
      fix: string;
    };
    'server-binary': {
      meaning: string;
      fix: string;
    };
    'version-file': {
      meaning: string;
      fix: string;
    };
    wheel: {
      meaning: string;
      fix: string;
    };
    'container-integrity': {
      meaning: string;
      fix: string;
    };
    'container-times': {
      meaning: string;
      fix: string;
    };
    maps: {
      meaning: string;
      fix: string;
    };
    'sub-levels': {
      meaning: string;
      fix: string;
    };
    props: {
      meaning: string;
      fix: string;
    };
    'opendrive-host': {
      meaning: string;
      fix: string;
    };
    'post-process': {
      meaning: string;
      fix: string;
    };
    leftovers: {
      meaning: string;
      fix: string;
    };
    'project-store': {
      meaning: string;
      fix: string;
    };
    'content-pack': {
      meaning: string;
      fix: string;
    };
    imports: {
      meaning: string;
      fix: string;
    };
    'base-package': {
      meaning: string;
      fix: string;
    };
    receipt: {
      meaning: string;
      fix: string;
    };
    assets: {
      meaning: string;
      fix: string;
    };
    'boot-files': {
      meaning: string;
      fix: string;
    };
    libraries: {
      meaning: string;
      fix: string;
    };
    depth: {
      meaning: string;
      fix: string;
    };
    checksum: {
      meaning: string;
      fix: string;
    };
    expectation: {
      meaning: string;
      fix: string;
    };
  };
  diff: {
    differences: {
      meaning: string;
      fix: string;
    };
    losses: {
      meaning: string;
      fix: string;
    };
    growth: {
      meaning: string;
      fix: string;
    };
  };
  addOn: {
    'import-platform': {
      meaning: string;
      fix: string;
    };
    'import-tag': {
      meaning: string;
      fix: string;
    };
    'import-conflict': {
      meaning: string;
      fix: string;
    };
  };
};

/** A CARLA 1.0 content pack, on its own or installed. */
interface ContentPack {
  /** The path of the pack's manifest. */
  path: string;
  name: string;
  /** Why the manifest could not be read. */
  fault: string | undefined;
  version: string | undefined;
  baseRelease: string | undefined;
  platform: string | undefined;
  maps: PackMap[];
  /** SHA-256 by path relative to the package. */
  hashes: Map<string, string>;
}

/** As {@link loadOodleDecoder}, but it looks only once a container needs it. Without `ooz-wasm` it has no `methods`. */
declare function createOodleDecoder({ searchFrom }?: OodleOptions): OodleDecoder;

/** Decodes compression methods that are not built in, such as Oodle. */
interface Decoder {
  /** The names of the methods, in any letter case. */
  readonly methods: readonly string[];
  /**
   * Decodes one block, or throws. `block` is only valid until the result is given.
   * Wrong output is caught by the container's hashes.
   */
  decode(block: Uint8Array, decodedSize: number, method: string): Uint8Array | Promise<Uint8Array>;
}

/** The package paths of a release's maps, installed add-ons' included. It reads no content. */
declare function describeRelease(
  folder: string,
  options: ReadOptions,
): Promise<{
  isComplete: boolean;
  cookedMaps: string[];
  playableMaps: string[];
}>;

/**
 * Compares two packages, archives or containers by decoded content. The files inside containers are compared,
 * not the containers, so another compression is no change. Differences fail the report only under `strict`.
 * Either side may be a receipt, and then all but the files are compared.
 */
declare function diff(a: string, b: string, options?: DiffOptions): Promise<DiffReport>;

/** Options of {@link diff}. With a `glob`, files and sizes are those that it chooses. */
interface DiffOptions extends ReadOptions, VerdictOptions, GlobOptions {
  /** Fails `growth` when the second package is larger by more than this: `5%`, `200MB` or a number of bytes. */
  maxGrowth?: string | number;
  /** `losses` fails in place of warning, and is unproven where a side does not tell. */
  failOnLoss?: boolean;
  /** Give the SHA-256 of the second package, if it is an archive, in its `origin`. */
  sha256?: boolean;
}

/** What the caller knows about a package from outside it. */
interface Expectations {
  /** Maps that must be cooked: names, or package paths such as `/Game/Carla/Maps/Town01`. */
  expectMaps?: readonly string[];
  /** Props that must be cooked: object paths, as in a `*.Package.json`. */
  expectProps?: readonly string[];
  /** Post-process profiles that must be staged: file names such as `Default.json`. */
  expectProfiles?: readonly string[];
  /** The build configuration that the server must have, such as `Shipping`, in any letter case. */
  expectConfig?: string;
  /** The CARLA commit that it must be built from: at least 7 hex digits. */
  expectCommit?: string;
  /** The server must have ROS 2. */
  expectRos2?: boolean;
  /** The UE5 `StagedBuilds/<name>` folder. Files that it lacks are leftovers. */
  stagedCopy?: string;
  /** Whether the server can list and switch to nested maps, as its checkout shows. Default: from CARLA 1.0 on. */
  switchesMaps?: boolean;
  /** Set this to false to ignore the receipt and the `.sha256` that lie beside the package. */
  receipt?: boolean;
}

/**
 * Writes the decoded files of a package, archive or container under `out`, and never outside it.
 * A file appears only once it is whole and its hash, where it has one, has matched. Times and empty folders are kept.
 */
declare function extract(path: string, options: ExtractOptions): Promise<ExtractReport>;

/** Options of {@link extract}. */
interface ExtractOptions extends ReadOptions, VerdictOptions, GlobOptions {
  /** The folder to write into. It is made if need be. With `write`, it is only a name for the report. */
  out: string;
  /** Replaces files that exist, except those that are being read. Without it, one such file stops the job before anything is written. */
  force?: boolean;
  /**
   * Takes the content of the one file that `glob` selects, in place of the folder. A hash is checked at the
   * end, so the report can fail after pieces were given.
   */
  write?: (pieces: AsyncIterable<Uint8Array>) => Promise<void>;
}

/** What each changed path of a release will hold. Null stands for a file that is removed. */
type FileChanges = ReadonlyMap<string, NewContent | null>;

/** Chooses files by path. */
interface GlobOptions {
  /**
   * A pattern such as `**\/Maps/*.umap`, in any letter case. One with no slash is matched against file
   * names, and a folder selects everything below it. On Windows a backslash counts as a slash.
   */
  glob?: string;
}

/** How patient a reader of URLs is. */
interface HttpSettings {
  /** How long a server may stay silent before the request is made again. Default: 30. */
  timeoutSeconds?: number;
  /** How often a request is made again while no new byte arrives. Default: 5. */
  retries?: number;
  /** The wait before the first retry. Each further wait is twice as long. Default: 1. */
  backOffSeconds?: number;
}

/**
 * Judges a package folder, a `.tar.gz`, `.tar` or `.zip` of one, a folder of containers or a lone container.
 * A damaged input gives a failing report; only one that is missing or of no known kind throws.
 */
declare function inspect(path: string, options?: InspectOptions): Promise<InspectReport>;

/**
 * Judges an add-on at full depth against the release that it is about to go into. It says nothing of the release's
 * own state.
 */
declare function inspectAddOn(
  archive: PackageHandle,
  release: PackageHandle,
  { beside, without, signal, onProgress, logger }?: AddOnOptions,
): Promise<AddOnInspection>;

/**
 * Runs `inspect`, and gathers what a receipt records in the same pass.
 *
 * @returns `sha256` is that of an archive's own file; a damaged archive has no containers
 */
declare function inspectAndRecord(
  path: string,
  options?: InspectOptions & RecordOptions,
): Promise<{
  report: InspectReport;
  sha256: string | undefined;
  containers: RecordedContainer[];
}>;

/**
 * Judges a release as it would be after some changes, without writing anything.
 *
 * @param alsoJudged files that stay as they are, and are to be read as if they changed
 */
declare function inspectChange(
  release: PackageHandle,
  changes: FileChanges,
  alsoJudged: readonly string[],
  options?: ReadOptions,
): Promise<ChangeInspection>;

/** A verdict, with what its HTML page shows beside it. */
interface InspectedContents {
  report: InspectReport;
  entries: Iterable<ListedEntry>;
  costs?: PageCosts;
}

/** Options of {@link inspect}. */
interface InspectOptions extends ReadOptions, VerdictOptions, Expectations {
  /** Default: `full`, which compares every hash. The others prove less, and the report says so. */
  depth?: Depth;
  /** The package that this one is an add-on to. Their platforms, versions and imports are then compared. */
  base?: string;
  /** Give an archive's SHA-256 in `origin`, even when no check needs it. */
  sha256?: boolean;
}

/** `inspect`, and the package's files and costs from the same reading of it. */
declare function inspectWithContents(path: string, options: InspectOptions): Promise<InspectedContents>;

/**
 * Fetches the archive of a release from a path or URL, proves it as `inspect` does, and unpacks it, less any single
 * top folder, as the new folder `folder`. The folder appears whole, and only when the verdict is `ok`.
 *
 * @throws {PackagingError} `exists` when the folder does; `io` when the disk is too small or the download fails
 */
declare function install(source: string, folder: string, options?: InstallOptions): Promise<InstallReport>;

/** Options of `install`. The proof is always made at full depth. */
type InstallOptions = Omit<InspectOptions, 'depth' | 'base' | 'receipt' | 'stagedCopy' | 'switchesMaps'>;

/** The file name of the first binary that a shell launcher starts. */
declare function launchedBinary(script: string, project: ProjectName | undefined): string | undefined;

/** Lists the files of a package, archive or container, those inside containers included, by path. */
declare function list(path: string, options?: ListOptions): Promise<ListReport>;

/** Options of {@link list}. */
interface ListOptions extends ReadOptions, VerdictOptions, GlobOptions {
  /** Hashes each file's decoded content. A file that cannot be decoded has no hash, and fails the report. */
  sha256?: boolean;
}

/**
 * Finds `ooz-wasm`, which is GPL-licensed and on which this library therefore does not depend.
 * Nothing is loaded until the first block is decoded, and then only in a process of its own.
 *
 * @returns undefined when it is not installed
 */
declare function loadOodleDecoder(options?: OodleOptions): Promise<OodleDecoder | undefined>;

/** A file of a folder or an archive. A container counts as one file. */
interface Member {
  /** Relative to the package. */
  readonly path: string;
  /** Relative to the folder or archive that was opened. */
  readonly storedPath: string;
  readonly size: number;
  /** Undefined where permissions are not kept, as in a zip made on Windows. */
  readonly mode: number | undefined;
  readonly modifiedMs: number;
}

/** The shared libraries that a server binary names. Undefined for a file that cannot be read as one. */
declare function neededLibraries(binary: string): Promise<
  | {
      bundled: string[];
      system: string[];
      searchPaths: string[];
    }
  | undefined
>;

/** Where a file's new content lies now: in an open archive, or at an absolute path on disk. */
type NewContent =
  | {
      archive: PackageHandle;
      member: Member;
    }
  | string;

/** The finding for a needed file or folder behind a link. */
declare function notFollowed(path: string, id?: Parameters<typeof unproven>[0]): Finding;

/** A decoder that holds a child process. That process never keeps yours alive, and ends when yours does. */
interface OodleDecoder extends Decoder {
  /** Stops the process. A later block starts another. */
  close(): Promise<void>;
}

/** Options of {@link loadOodleDecoder}. */
interface OodleOptions {
  /**
   * Folders from which to look for `ooz-wasm`, before looking beside this library. Name only folders of your own
   * installation: code that is found in or above them is run.
   */
  searchFrom?: readonly string[];
}

/**
 * Opens an archive that is to be installed. The same pass hashes every member and reads what `inspectAddOn` will need.
 */
declare function openAddOn(path: string, options?: ReadOptions): Promise<PackageHandle>;

/** Opens anything that `inspect` takes, for listing, reading and verifying. The options hold until `close`. */
declare function openPackage(path: string, options?: ReadOptions): Promise<OpenPackage>;

/** What {@link openPackage} gives. `await using` closes it. */
interface OpenPackage extends PackageReader, AsyncDisposable {
  /** The references between its assets, as `why` and `size` see them. The graph stays usable after `close`. */
  graph(): Promise<RootedGraph>;
}

/** An open package, as an installer sees it. Its methods take only its own members. */
interface PackageHandle {
  /** The path of the package, as the caller gave it. */
  readonly path: string;
  /** Its top folder, or else the name of the folder or archive. */
  readonly name: string;
  readonly kind: Layout['kind'];
  /** Whether the list of files is incomplete, or their content cannot be trusted. */
  readonly isBroken: boolean;
  /** The files that belong to the package, without what macOS or an installer leaves beside them. */
  members(): Member[];
  /** Every file that the folder or archive holds, whether or not it belongs to the package. */
  allFiles(): readonly Member[];
  /** The folders that it names, relative to the package. */
  folders(): string[];
  /** Members that are pipes or devices or are not named in UTF-8, and links that lead to nothing in the archive. */
  unusable(): {
    special: string[];
    brokenLinks: string[];
  };
  /**
   * The names of the package's own levels, including those in containers. Levels of installed content packs are left
   * out.
   */
  ownMaps(): string[];
  /** The members in the order that reads an archive in one pass. Those in one group share their bytes. */
  inReadOrder(members: readonly Member[]): Member[][];
  read(member: Member): AsyncIterable<Buffer>;
  /** Reads a small file into memory. */
  bytes(member: Member): Promise<Buffer>;
  /** The SHA-256 of each member, in hex and in the order of `members`. */
  sha256s(members: readonly Member[]): Promise<string[]>;
  close(): Promise<void>;
}

/** An open package, archive or container. */
interface PackageReader {
  /** Its files, as `list` gives them. */
  readonly entries: readonly ListedEntry[];
  /** Faults met on opening. When one fails, `entries` is incomplete. */
  readonly findings: readonly Finding[];
  /**
   * Streams a file's decoded content. The container's hash is checked at the end, so the stream can fail
   * after its last piece. Going back in a `.tar.gz` with no index inflates it again from its start.
   *
   * @param path one of `entries`; or a package path, which gives the `.uasset` or `.umap` unless it has an extension
   */
  read(path: string): Readable;
  /** Checks the archive and the containers, and nothing that is particular to CARLA. */
  verify(options?: VerifyOptions): Promise<VerifyReport>;
  close(): Promise<void>;
}

/** A map that a pack's manifest declares. */
interface PackMap {
  name: string;
  /** Its package path. */
  package: string;
  /** Whether the manifest says that it was added without an OpenDRIVE file. */
  isRoadless: boolean;
  isPartitioned: boolean;
}

/**
 * Reads a `carla-pack.json`.
 *
 * @param folder the one that holds it, with a trailing slash; empty for a pack on its own
 */
declare function parsePackManifest(bytes: Uint8Array, folder: string, fallbackName: string): ContentPack;

/** Options of everything that reads a package. */
interface ReadOptions extends UrlOptions {
  /** The AES-256 key of encrypted containers, in hex or base64. */
  aesKey?: string;
  /** Decodes Oodle, or any method other than Zlib and Gzip. Indexes are read without one. */
  decoder?: Decoder;
  /** Also reads through a folder's symbolic links that leave the package. Reports may then quote what lies there. */
  followLinks?: boolean;
}

/** Hashes the container files of a package folder or archive, for a receipt that `inspect` can use later. */
declare function recordContainers(path: string, options?: RecordOptions): Promise<RecordedContainer[]>;

/** Options of {@link recordContainers}. */
interface RecordOptions extends TaskOptions {
  /** Hashes that the caller has of files in a folder, by absolute path. Those files are not hashed again. */
  knownSha256?: ReadonlyMap<string, string>;
}

/** Whether a receipt says that ROS 2 was asked for and arrived. */
declare function ros2In(receipt: Pick<Receipt, 'options' | 'findings'> | undefined): boolean | undefined;

/** What each map and folder of a package, archive or container costs. */
declare function size(path: string, options?: SizeOptions): Promise<SizeReport>;

/** Options of {@link size}. */
interface SizeOptions extends ReadOptions, VerdictOptions {}

/** Options of everything that can read a URL. */
interface UrlOptions extends TaskOptions {
  /** `https_proxy`, `http_proxy`, `all_proxy` and `no_proxy` are read from here, and from nowhere else. */
  env?: Environment;
  http?: HttpSettings;
}

/** Options of {@link PackageReader.verify}. */
interface VerifyOptions extends VerdictOptions {
  /** Default: `full`. */
  depth?: Depth;
}

/** The soundness of an archive and of the containers in a package. */
interface VerifyReport extends Report {
  /** The depth that was reached, which can be less than the one asked for. */
  depth: Depth;
}

/**
 * How an asset gets into a package, archive or container.
 *
 * @param asset a package path, one of its files, or a name that only one asset has
 */
declare function why(asset: string, path: string, options?: WhyOptions): Promise<WhyReport>;

/** Options of {@link why}. */
interface WhyOptions extends ReadOptions, VerdictOptions {}

/** Opens a folder or an archive for the length of a job. */
declare function withPackage<T>(
  path: string,
  options: ReadOptions,
  job: (handle: PackageHandle) => Promise<T>,
): Promise<T>;
