// The public API of @carla/pak-inspector. Generated: see docs/releasing.md.

import { Readable } from 'node:stream';
import {
  TaskOptions,
  VerdictOptions,
  DiffReport,
  ExtractReport,
  Depth,
  InspectReport,
  ListReport,
  ListedEntry,
  Finding,
  Report,
  RecordedContainer,
} from '@carla/report';

declare module '@carla/pak-inspector' {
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
  export { PackageReader };
  export { PackageSummary } from '@carla/report';
  export { PackagedMap } from '@carla/report';
  export { PackagingError } from '@carla/report';
  export { ReadOptions };
  export { VerifyOptions };
  export { VerifyReport };
  export { assertAesKey };
  export { diff };
  export { extract };
  export { inspect };
  export { list };
  export { loadOodleDecoder };
  export { openPackage };
  export { recordContainers };
}

declare module '@carla/pak-inspector/map-rules' {
  export { MapData };
  export { MapDataIndex };
  export { indexMapData };
  export { isPlayableMap };
}

/** Throws a `usage` error unless the text can be an `aesKey`, for callers who want to know before a long job. */
declare function assertAesKey(text: string): void;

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

/**
 * Compares two packages, archives or containers by decoded content. The files inside containers are compared,
 * not the containers, so another compression is no change. Differences fail the report only under `strict`.
 */
declare function diff(a: string, b: string, options?: DiffOptions): Promise<DiffReport>;

/** Options of {@link diff}. */
interface DiffOptions extends ReadOptions, VerdictOptions {}

/** What the caller knows about a package from outside it. */
interface Expectations {
  /** Maps that must be cooked: names, or package paths such as `/Game/Carla/Maps/Town01`. */
  expectMaps?: readonly string[];
  /** Props that must be cooked: object paths, as in a `*.Package.json`. */
  expectProps?: readonly string[];
  /** Post-process profiles that must be staged: file names such as `Default.json`. */
  expectProfiles?: readonly string[];
  /** The UE5 `StagedBuilds/<name>` folder. Files that it lacks are leftovers. */
  stagedCopy?: string;
  /** Whether the server can list and switch to nested maps, as its checkout shows. Default: from CARLA 1.0 on. */
  switchesMaps?: boolean;
  /** False passes over a receipt that lies beside the package. */
  receipt?: boolean;
}

/**
 * Writes the decoded files of a package, archive or container under `out`, and never outside it.
 * A file appears only once it is whole and its hash, where it has one, has matched.
 */
declare function extract(path: string, options: ExtractOptions): Promise<ExtractReport>;

/** Options of {@link extract}. */
interface ExtractOptions extends ReadOptions, VerdictOptions, GlobOptions {
  /** The folder to write into. It is made if need be. */
  out: string;
  /** Replaces files that exist. Without it, one such file stops the job before anything is written. */
  force?: boolean;
}

/** Chooses files by path. */
interface GlobOptions {
  /**
   * A pattern such as `**\/Maps/*.umap`, in any letter case. One with no slash is matched against file
   * names, and a folder selects everything below it.
   */
  glob?: string;
}

/**
 * Indexes the road, navigation and traffic files of a `Content` folder. The server searches
 * `<map folder>/OpenDrive`, `Nav` and `TM` for the map's name, or for any name when the folder
 * ends with the map's.
 *
 * @param contentFiles paths relative to `Content/`, with forward slashes
 */
declare function indexMapData(contentFiles: Iterable<string>): MapDataIndex;

/**
 * Judges a package folder, a `.tar.gz`, `.tar` or `.zip` of one, a folder of containers or a lone container.
 * A damaged input gives a failing report; only one that is missing or of no known kind throws.
 */
declare function inspect(path: string, options?: InspectOptions): Promise<InspectReport>;

/** Options of {@link inspect}. */
interface InspectOptions extends ReadOptions, VerdictOptions, Expectations {
  /** Default: `quick` for an archive, which is then read once, and `structural` for anything else. */
  depth?: Depth;
  /** The package that this one is an add-on to. Imports that neither holds then fail. */
  base?: string;
}

/**
 * Whether clients drive on this map, so that it needs roads.
 *
 * @param packagePath such as `/Game/Carla/Maps/Town01`
 * @param requested whether it was scoped, declared or expected, which counts wherever it lies
 */
declare function isPlayableMap(packagePath: string, requested?: boolean): boolean;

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

/** The files that the server would use for a map, relative to `Content/`. */
interface MapData {
  roads: string | undefined;
  navigation: string | undefined;
  traffic: string | undefined;
}

/** Answers look-ups the way the CARLA server makes them. */
interface MapDataIndex {
  /** @param packagePath such as `/Game/Carla/Maps/Town01` */
  find(packagePath: string): MapData;
}

/** A decoder that holds a worker thread. The thread never keeps the process alive. */
interface OodleDecoder extends Decoder {
  /** Stops the thread. A later block starts another. */
  close(): Promise<void>;
}

/** Options of {@link loadOodleDecoder}. */
interface OodleOptions {
  /** Folders from which to look for `ooz-wasm`, before looking beside this library. */
  searchFrom?: readonly string[];
}

/** Opens anything that `inspect` takes, for listing, reading and verifying. The options hold until `close`. */
declare function openPackage(path: string, options?: ReadOptions): Promise<PackageReader>;

/** An open package, archive or container. */
interface PackageReader {
  /** Its files, as `list` gives them. */
  readonly entries: readonly ListedEntry[];
  /** Faults met on opening. When one fails, `entries` is incomplete. */
  readonly findings: readonly Finding[];
  /**
   * Streams a file's decoded content. The container's hash is checked at the end, so the stream can fail
   * after its last piece. Going back in a `.tar.gz` inflates it again from its start.
   */
  read(path: string): Readable;
  /** Checks the archive and the containers, and nothing that is particular to CARLA. */
  verify(options?: VerifyOptions): Promise<VerifyReport>;
  close(): Promise<void>;
}

/** Options of everything that reads a package. */
interface ReadOptions extends TaskOptions {
  /** The AES-256 key of encrypted containers, in hex or base64. */
  aesKey?: string;
  /** Decodes Oodle, or any method other than Zlib and Gzip. Indexes are read without one. */
  decoder?: Decoder;
}

/** Hashes the container files of a package folder or archive, for a receipt that `inspect` can use later. */
declare function recordContainers(path: string, options?: TaskOptions): Promise<RecordedContainer[]>;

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
