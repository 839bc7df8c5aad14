// The public API of @carla/pak-inspector. Generated: see docs/releasing.md.

import { InspectReport, ListedEntry, Finding, PackageSummary, TaskOptions } from '@carla/report';
import { Layout } from '@carla/rules';
import { Layout, ProjectName } from '@carla/rules';
import { PageCosts } from '@carla/report/html';
import { Readable } from 'node:stream';
import { RootedGraph } from '@carla/unreal-assets';
import {
  TaskOptions,
  PackagingError,
  Finding,
  Depth,
  VerdictOptions,
  InspectReport,
  RecordedContainer,
} from '@carla/report';
import {
  VerdictOptions,
  DiffReport,
  ExtractReport,
  ListReport,
  ListedEntry,
  Finding,
  Depth,
  Report,
  SizeReport,
  WhyReport,
} from '@carla/report';

declare module '@carla/pak-inspector' {
  export { AssetGraph } from '@carla/unreal-assets';
  export { Decoder };
  export { Depth } from '@carla/report';
  export { DiffOptions };
  export { DiffReport } from '@carla/report';
  export { Expectations };
  export { ExtractOptions };
  export { ExtractReport } from '@carla/report';
  export { Finding } from '@carla/report';
  export { GlobOptions };
  export { InspectOptions };
  export { InspectReport } from '@carla/report';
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
  export { VerifyOptions };
  export { VerifyReport };
  export { WhyOptions };
  export { WhyReport } from '@carla/report';
  export { assertAesKey };
  export { diff };
  export { extract };
  export { inspect };
  export { list };
  export { loadOodleDecoder };
  export { openPackage };
  export { recordContainers };
  export { size };
  export { why };
}

declare module '@carla/pak-inspector/internal' {
  export { ADD_ON_DIGESTERS };
  export { AddOnInspection };
  export { ContentPack };
  export { Digester };
  export { Digestion };
  export { FileView };
  export { LooseFile };
  export { OpenedPackage };
  export { PackageFile };
  export { Progress };
  export { ReadPlan };
  export { Store };
  export { StoredFile };
  export { byPosition };
  export { describeRelease };
  export { eachPiece };
  export { inReadOrder };
  export { inspectAddOn };
  export { inspectAndRecord };
  export { inspectWithContents };
  export { isInUse };
  export { isPacked };
  export { launchedBinary };
  export { neededLibraries };
  export { open };
  export { parsePackManifest };
  export { safePath };
  export { sha256Digester };
  export { withPackage };
}

declare module '@carla/pak-inspector/map-rules' {
  export { MapData } from '@carla/rules';
  export { MapDataIndex } from '@carla/rules';
  export { indexMapData } from '@carla/rules';
  export { isPlayableMap } from '@carla/rules';
}

/** What it may take to read a container. */
interface Access {
  key: Buffer | undefined;
  decoder: Decoder | undefined;
}

/** Open an add-on with these, and judging it does not inflate it again. */
declare const ADD_ON_DIGESTERS: Digesters;

/** The findings on an add-on, before `ignore` and `strict`. */
interface AddOnInspection {
  findings: Finding[];
  /** Null when the add-on is too damaged to tell. */
  summary: PackageSummary | null;
}

/** Throws a `usage` error unless the text can be an `aesKey`, for callers who want to know before a long job. */
declare function assertAesKey(text: string): void;

declare function byPosition(a: StoredFile, b: StoredFile): number;

/** The bytes that a digester asks for. It gets fewer only where the file ends. */
type ByteRange = readonly [offset: number, length: number];

/** Bytes that can be read at any position. A compressed stream is cheap only in ascending order. */
interface ByteSource {
  readonly size: number;
  /** Fills `target` from `offset` and returns the count, which is short only at the end. */
  read(target: Buffer, offset: number): Promise<number>;
  /** Reads a few bytes at once, where that is possible and cheaper than a promise. */
  readNow?(target: Buffer, offset: number, length: number): number;
  /** Bytes that are in memory already, as a view that is good until the next read; undefined if they are not. */
  peek?(offset: number, length: number): Buffer | undefined;
  /** Says that a range will be read later, so that a compressed stream keeps it when it goes by. */
  expect?(offset: number, length: number): void;
  /** Where the bytes lie on disk, if they do so as they are. */
  readonly place?: {
    path: string;
    offset: number;
  };
  /** Whether reading here would mean inflating an archive again. */
  isFar(offset: number): boolean;
  /** Frees what the source holds. A later read takes it again. */
  release(): Promise<void>;
}

/** A `.pak`, or a `.utoc` with its `.ucas` files. */
interface Container {
  readonly format: 'pak' | 'iostore';
  readonly version: number;
  readonly entries: readonly ContainerEntry[];
  /** Paths that this container hides in those of lower priority. */
  readonly deleted: readonly string[];
  /** Why `entries` is not the whole list, when it is not. */
  readonly unlisted: PackagingError | undefined;
  /** Whether it was written without names, which does not make it unsound. */
  readonly isNameless: boolean;
  /** What was noticed on opening. */
  readonly problems: readonly Problem[];
  /** Where an entry's bytes start: the number of the data file and the offset in it. */
  locate(id: number): [file: number, offset: number];
  /** Why an entry cannot be decoded with the key and decoder at hand. */
  obstacle(id: number): PackagingError | undefined;
  storedHash(id: number): Promise<StoredHash | undefined>;
  /** Decoded content. Its hash is checked at the end, so an error can follow the last piece. */
  read(id: number): AsyncGenerator<Buffer>;
  /** Says that the first `length` stored bytes of an entry will be read, so that a pass over an archive keeps them. */
  expect(id: number, length?: number): void;
  verify(job: VerifyJob): Promise<Verifying>;
}

/** A named file in a container. */
interface ContainerEntry {
  /** Mount point and name, less any leading `../`. */
  path: string;
  /** Decoded size. */
  size: number;
  /** What the container's methods take to find it. */
  id: number;
}

/** A CARLA 1.0 content pack, on its own or installed. */
interface ContentPack {
  /** Of its manifest. */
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
 */
declare function diff(a: string, b: string, options?: DiffOptions): Promise<DiffReport>;

/** Options of {@link diff}. With a `glob`, files and sizes are those that it chooses. */
interface DiffOptions extends ReadOptions, VerdictOptions, GlobOptions {
  /** Fails `growth` when the second package is larger by more than this: `5%`, `200MB` or a number of bytes. */
  maxGrowth?: string | number;
}

/** Boils files of one kind down to a small result, the same way wherever they are stored. */
interface Digester<T> {
  /** An archive asks before the package's top folder is known, so go by the end of the path. */
  wants: (path: string, size: number) => boolean;
  /** A `PackagingError` that it throws becomes the file's result. Digesters with the same function share results. */
  digest: (size: number, path: string) => Digestion<T>;
}

type Digesters = readonly Digester<unknown>[];

/**
 * Yields ranges and is given their bytes, which are good until it yields again. No range may start before the
 * one before it, because an archive cannot go back.
 */
type Digestion<T> = Generator<ByteRange, T, Buffer>;

/** What digesters made of a store's files, by the files' positions. */
declare class Digests {
  private readonly digesters;
  private readonly results;
  /** @param digesters those that see every file that is read to the end of an archive */
  constructor(digesters?: readonly Digester<unknown>[]);
  of<T>({ digest }: Pick<Digester<T>, 'digest'>): Map<number, T | PackagingError>;
  /**
   * Shows a file to the digesters that want it.
   *
   * @param others run in the same reading
   * @returns the results of `others`
   */
  take(
    file: {
      path: string;
      size: number;
      position: number;
    },
    content: ByteSource,
    others?: readonly Digestion<unknown>[],
    progress?: Progress,
  ): Promise<unknown[]>;
}

/** Shows a file from `start` to its end, piece by piece, until `visit` returns false. Use it with `yield*`. */
declare function eachPiece(size: number, visit: (piece: Buffer) => unknown, start?: number): Digestion<void>;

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
  /** False passes over the receipt and the `.sha256` that lie beside the package. */
  receipt?: boolean;
}

/**
 * Writes the decoded files of a package, archive or container under `out`, and never outside it.
 * A file appears only once it is whole and its hash, where it has one, has matched.
 */
declare function extract(path: string, options: ExtractOptions): Promise<ExtractReport>;

/** Options of {@link extract}. */
interface ExtractOptions extends ReadOptions, VerdictOptions, GlobOptions {
  /** The folder to write into. It is made if need be. With `write`, it is only a name for the report. */
  out: string;
  /** Replaces files that exist. Without it, one such file stops the job before anything is written. */
  force?: boolean;
  /**
   * Takes the content of the one file that `glob` selects, in place of the folder. A hash is checked at the
   * end, so the report can fail after pieces were given.
   */
  write?: (pieces: AsyncIterable<Uint8Array>) => Promise<void>;
}

/** One list of files over a folder or archive and the containers in it, as the engine would see them. */
declare class FileView {
  readonly store: Store;
  readonly loose: readonly LooseFile[];
  /** The loose files that make up the mounts. */
  readonly containerFiles: readonly LooseFile[];
  readonly mounts: readonly Mount[];
  private readonly sources;
  private readonly task;
  readonly files: Overlay['files'];
  readonly deleted: Overlay['deleted'];
  private constructor();
  /** Takes over the store, which `close` closes. */
  static open(store: Store, rules: ViewRules, access: Access, task: TaskOptions): Promise<FileView>;
  /** Whether every file is in the list, so that a path that is absent from it is absent from the package. */
  get isComplete(): boolean;
  /** A file's decoded content, in pieces that the caller may keep. */
  read(file: PackageFile, progress?: Progress): AsyncGenerator<Buffer>;
  /**
   * What a digester makes of each of the files that it wants. An archive that was opened with the digester
   * has the results at hand; anything else is read now, in one pass.
   */
  digest<T>(
    digester: Digester<T>,
    files?: readonly PackageFile[],
  ): Promise<Map<PackageFile, T | PackagingError>>;
  /** The whole of a small loose file. */
  bytes(file: LooseFile): Promise<Buffer>;
  /** In hex. An archive that was opened with a `sha256Digester` for the file has it at hand. */
  sha256(file: PackageFile, progress?: Progress): Promise<string>;
  /** Says that files in containers will be read, so that the next pass over an archive keeps them, up to a budget. */
  expect(files: readonly PackageFile[]): void;
  /** Reads what a container file holds from a copy of it from now on, which saves going back in an archive. */
  readFromCopy(file: LooseFile, path: string): Promise<void>;
  close(): Promise<void>;
  private digestNow;
}

/** Chooses files by path. */
interface GlobOptions {
  /**
   * A pattern such as `**\/Maps/*.umap`, in any letter case. One with no slash is matched against file
   * names, and a folder selects everything below it.
   */
  glob?: string;
}

/** Entries or chunks to hash. */
interface HashTask {
  whereabouts: Whereabouts;
  algorithm: 'blake3' | 'sha1';
  /** For each item its number of blocks, then for each block its offset, stored size, decoded size and method. */
  layout: number[];
  /** Lower-case names, by the numbers in `layout`. */
  methods: string[];
  /** Whether a block must be padded to 16 bytes with its own first bytes. */
  checksPadding: boolean;
  /** Decrypts every block, in ECB mode. */
  key?: Uint8Array;
  /** The URL of `ooz-wasm`. */
  oodleModule?: string;
}

/**
 * Hashes on all cores. The threads only ever confirm: what they cannot hash, or hash wrongly, the caller reads
 * again by itself, and so finds and words each fault in one place.
 */
declare class HashThreads {
  /** Two for each thread, so that none waits for its next batch. */
  readonly lanes: readonly Lane[];
  private readonly threads;
  /** @param total bytes to hash */
  constructor(total: number);
  /**
   * @param describe undefined when the bytes are out of a thread's reach
   * @param size the bytes that the task reads
   * @returns the first 20 bytes of each item's hash, in hex; empty or absent for one that was not hashed
   */
  hash(describe: (() => HashTask) | undefined, size: number): Promise<string[]>;
  close(): Promise<void>;
}

/**
 * Orders files as they lie in an archive. A container's own file comes just before the files in it.
 *
 * @returns groups of files that are the same bytes on disk, as links and deduplicated chunks are
 */
declare function inReadOrder(files: readonly PackageFile[]): [PackageFile, ...PackageFile[]][];

/**
 * Judges a package folder, a `.tar.gz`, `.tar` or `.zip` of one, a folder of containers or a lone container.
 * A damaged input gives a failing report; only one that is missing or of no known kind throws.
 */
declare function inspect(path: string, options?: InspectOptions): Promise<InspectReport>;

/** Judges an add-on against the release that it is about to go into, and says nothing of the release's own state. */
declare function inspectAddOn(
  addOn: OpenedPackage,
  release: OpenedPackage,
  { beside, without, signal, onProgress, logger }: TaskOptions & Omit<Surroundings, 'base'>,
): Promise<AddOnInspection>;

/**
 * `inspect`, and from the same pass all that a receipt records.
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

/** A verdict, with what its HTML page shows beside it. */
interface InspectedContents {
  report: InspectReport;
  entries: Iterable<ListedEntry>;
  costs?: PageCosts;
}

/** Options of {@link inspect}. */
interface InspectOptions extends ReadOptions, VerdictOptions, Expectations {
  /** Default: `quick` for an archive, which is then read once, and `structural` for anything else. */
  depth?: Depth;
  /** The package that this one is an add-on to. Their platforms, versions and imports are then compared. */
  base?: string;
}

/** `inspect`, and the package's files and costs from the same reading of it. */
declare function inspectWithContents(path: string, options: InspectOptions): Promise<InspectedContents>;

/**
 * False for a file of a second server tree, for what an importer keeps for itself, and for the `._` twin that
 * macOS gives each file it archives.
 */
declare function isInUse({ path, storedPath }: StoredFile, { top, staleTree }: Layout): boolean;

declare function isPacked(file: PackageFile): file is PackedFile;

/** Room for one batch. It is used again and again, since shared memory is freed only when every thread has collected it. */
declare class Lane {
  private shared;
  memory(size: number): Buffer;
}

/** Reads which binary a shell launcher starts. */
declare function launchedBinary(script: string, project: ProjectName | undefined): string | undefined;

/** Lists the files of a package, archive or container, those inside containers included, by path. */
declare function list(path: string, options?: ListOptions): Promise<ListReport>;

/** Options of {@link list}. */
interface ListOptions extends ReadOptions, VerdictOptions, GlobOptions {
  /** Hashes each file's decoded content. A file that cannot be decoded has no hash, and fails the report. */
  sha256?: boolean;
}

/**
 * Finds `ooz-wasm`, which is GPL-licensed and which users therefore install themselves.
 * Nothing is loaded until the first block is decoded.
 *
 * @returns undefined when it is not installed
 */
declare function loadOodleDecoder({ searchFrom }?: OodleOptions): Promise<OodleDecoder | undefined>;

/** A file that lies in the folder or archive itself. Its path is relative to the package. */
type LooseFile = StoredFile;

/** A container of a package. */
interface Mount {
  /** Of the `.pak` or `.utoc`, relative to the package. */
  path: string;
  /** The files that hold its data: the `.pak`, or the `.ucas` files that are present. */
  dataFiles: StoredFile[];
  /** The container, or why it could not be opened. */
  container: Container | PackagingError;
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

/** A decoder that holds a worker thread. The thread never keeps the process alive. */
interface OodleDecoder extends Decoder {
  /** Stops the thread. A later block starts another. */
  close(): Promise<void>;
}

/** Options of {@link loadOodleDecoder}. */
interface OodleOptions {
  /** Folders from which to look for `ooz-wasm`, before looking beside this library. Name none inside a package: its code would run. */
  searchFrom?: readonly string[];
}

/** Opens anything that `inspect` takes. An archive is opened even when it holds no package. */
declare function open(path: string, options: ReadOptions & ReadPlan): Promise<OpenedPackage>;

/** A package, folder of containers or lone container, opened. Close its `view`. */
interface OpenedPackage {
  /** As given. */
  path: string;
  /** What the package may be called, the most telling first: its top folder, the input, the folder above. */
  names: string[];
  layout: Layout;
  view: FileView;
  isLoneContainer: boolean;
}

/** Opens anything that `inspect` takes, for listing, reading and verifying. The options hold until `close`. */
declare function openPackage(path: string, options?: ReadOptions): Promise<OpenPackage>;

/** What {@link openPackage} gives. `await using` closes it. */
interface OpenPackage extends PackageReader, AsyncDisposable {
  /** The references between its assets, as `why` and `size` see them. The graph stays usable after `close`. */
  graph(): Promise<RootedGraph>;
}

/** The files that the engine would see. */
interface Overlay {
  /** Loose files and container entries. A path appears once: a patch hides its base, and both a loose file. */
  files: PackageFile[];
  /** Paths that a deleted record hides. */
  deleted: string[];
}

type PackageFile = LooseFile | PackedFile;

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

/** A file inside a container. */
interface PackedFile extends ContainerEntry {
  mount: Mount;
  container: Container;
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

/** Something wrong with a container. A `suspect` one may still be sound. */
interface Problem {
  severity: 'damaged' | 'suspect';
  /** Continues "NAME: ". */
  message: string;
  fix?: string;
}

/** Counts the work of a long job, which it also keeps cancellable and from starving the event loop. */
declare class Progress {
  private readonly task;
  private readonly label;
  private readonly total;
  private done;
  private lastBreath;
  /** @param total bytes expected; 0 when unknown, and then no event is sent */
  constructor(task: TaskOptions, label?: string, total?: number);
  /** Await the result. It is no promise between breaths, which keeps tight loops cheap. */
  advance(bytes?: number): Promise<void> | undefined;
  finish(): void;
  throwIfCancelled(): void;
  private breathe;
  private report;
}

/** Options of everything that reads a package. */
interface ReadOptions extends TaskOptions {
  /** The AES-256 key of encrypted containers, in hex or base64. */
  aesKey?: string;
  /** Decodes Oodle, or any method other than Zlib and Gzip. Indexes are read without one. */
  decoder?: Decoder;
}

/** What a job is going to read, which decides how an archive is opened. */
interface ReadPlan {
  /** They see an archive's members as it streams past, so that `view.digest` need not inflate it again. */
  digesters?: readonly Digester<unknown>[];
  /** The job gives no verdict on the archive, so one with an index is read only where it is needed. */
  isPartial?: boolean;
  /** `store.sha256` will be asked for, so it is taken in the same pass. */
  hashesArchive?: boolean;
}

/** Hashes the container files of a package folder or archive, for a receipt that `inspect` can use later. */
declare function recordContainers(path: string, options?: RecordOptions): Promise<RecordedContainer[]>;

/** Options of {@link recordContainers}. */
interface RecordOptions extends TaskOptions {
  /** Hashes that the caller has of files in a folder, by absolute path. Those files are not hashed again. */
  knownSha256?: ReadonlyMap<string, string>;
}

/** A name as a plain relative path; undefined when, on any system, it could lead out of its folder. */
declare function safePath(name: string): string | undefined;

/** The SHA-256 of the files that `wants` chooses, in hex. A file that several of these want is hashed once. */
declare function sha256Digester(wants: Digester<string>['wants']): Digester<string>;

/** What each map and folder of a package, archive or container costs. */
declare function size(path: string, options?: SizeOptions): Promise<SizeReport>;

/** Options of {@link size}. */
interface SizeOptions extends ReadOptions, VerdictOptions {}

/** A folder or an archive, as a list of files that can be read. */
interface Store {
  kind: 'folder' | 'archive';
  files: StoredFile[];
  folders: string[];
  /** An archive's symbolic links, with their targets as written. What they lead to is in `files` under their names too. */
  links: ReadonlyMap<string, string>;
  /** An archive's members that were passed over: devices, pipes, and names that are not UTF-8. */
  special: string[];
  /** Files that an archive holds more than once. The last counts. */
  repeated: string[];
  /** Faults of the archive, or of the folder's links. */
  findings: Finding[];
  /** Whether the list is incomplete or the content cannot be trusted. */
  isBroken: boolean;
  digests: Digests;
  /** Of an archive's own file, in hex. */
  sha256?(): Promise<string>;
  /** The caller releases the source. */
  open(file: StoredFile): ByteSource;
  close(): Promise<void>;
}

/** A file of a folder or a member of an archive. */
interface StoredFile {
  /** From the store's root, with forward slashes. */
  path: string;
  /** What the store takes to find it, which stays the same when `path` is made relative to a package. */
  storedPath: string;
  size: number;
  /** Undefined where permissions are not kept, as in a zip made on Windows. */
  mode: number | undefined;
  modifiedMs: number;
  /** Files are cheapest to read in ascending position. Links to one file share its position. */
  position: number;
}

/** A hash that a container holds for an entry. */
interface StoredHash {
  /** `packed` is a hash of compressed or encrypted bytes, which can only prove two entries equal. */
  algorithm: 'blake3' | 'sha1' | 'packed';
  /** 20 bytes, in hex. */
  digest: string;
}

/** What an add-on goes with. */
interface Surroundings {
  base: OpenedPackage;
  /** Other add-ons that go in with it. */
  beside?: readonly OpenedPackage[];
  /** Folders of the base that are about to go, with a trailing slash. */
  without?: readonly string[];
}

/** The result of checking one container. */
interface Verification {
  /** The depth that was completed. */
  depth: Depth;
  problems: Problem[];
  /** Entries or chunks whose hash matched. */
  hashed: number;
  /** Chunks whose hash was due but could not be computed, by compression method. */
  undecoded: Map<string, number>;
  /** Whether the lack of a key cut the check short. */
  needsKey: boolean;
}

/** A check under way. The caller chooses the order of the data files, so that an archive is passed over once. */
interface Verifying {
  checkDataFile(number: number): Promise<void>;
  finish(): Verification;
}

/** What the checks of a package's containers share. */
interface VerifyJob {
  depth: Depth;
  progress: Progress;
  threads: HashThreads;
}

/** Options of {@link PackageReader.verify}. */
interface VerifyOptions extends VerdictOptions {
  /** Default: `quick` for an archive and `structural` for anything else. */
  depth?: Depth;
}

/** The soundness of an archive and of the containers in a package. */
interface VerifyReport extends Report {
  /** The depth that was reached, which can be less than the one asked for. */
  depth: Depth;
}

/** How the store's files make up the package. */
interface ViewRules {
  /** The files, with paths relative to the package. */
  loose: LooseFile[];
  /** Whether the engine would mount this container file. */
  isMounted(file: LooseFile): boolean;
}

/** Where a worker thread finds a source's bytes: offset 0 of the source is at `offset` of a file or of shared memory. */
type Whereabouts =
  | {
      path: string;
      offset: number;
    }
  | {
      bytes: Uint8Array;
      offset: number;
    };

/**
 * How an asset gets into a package, archive or container.
 *
 * @param asset a package path, one of its files, or a name that only one asset has
 */
declare function why(asset: string, path: string, options?: WhyOptions): Promise<WhyReport>;

/** Options of {@link why}. */
interface WhyOptions extends ReadOptions, VerdictOptions {}

/** Opens a package for the length of a job. */
declare function withPackage<T>(
  path: string,
  options: ReadOptions & ReadPlan,
  job: (opened: OpenedPackage) => Promise<T>,
): Promise<T>;
