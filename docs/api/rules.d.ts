// The public API of @carla/rules. Generated: see docs/releasing.md.

import { IdsOf } from '@carla/report';
import { PackageSummary, Finding, Status } from '@carla/report';

declare module '@carla/rules' {
  export { ADD_ON_FOLDER };
  export { ADD_ON_ORIGINALS };
  export { ADD_ON_RECORD };
  export { ALL_ENGINE_LINES };
  export { ArchiveFormat };
  export { BuildPlatform };
  export { CHECKS };
  export { ENGINE_LINES };
  export { EngineId };
  export { EngineLine };
  export { FbxData };
  export { FbxMesh };
  export { FbxScene };
  export { FbxTexture };
  export { FileVerdict };
  export { KnownCarla };
  export { Layout };
  export { ListFolder };
  export { MAP_DATA };
  export { MAP_DATA_KINDS };
  export { MapData };
  export { MapDataIndex };
  export { MapDataKind };
  export { MeshData };
  export { MeshRole };
  export { OLD_STAGING_PREFIX };
  export { PACKS_FOLDER };
  export { PACK_MANIFEST };
  export { PLATFORMS };
  export { PROP_CLASS };
  export { PROP_CLASS_FIX };
  export { PROP_TAGS };
  export { PieceReader };
  export { Pieces };
  export { Platform };
  export { ProjectName };
  export { ROS2_LIBRARY };
  export { RoadData };
  export { RoadLoader };
  export { SeekableFile };
  export { TilePlace };
  export { TrafficData };
  export { UNFINISHED_FOLDER };
  export { archiveFormatOf };
  export { canSwitchMaps };
  export { checkUnfinishedImport };
  export { createMeshReader };
  export { createRoadReader };
  export { createTrafficReader };
  export { dataFoldersOf };
  export { expectedDataFile };
  export { findLayout };
  export { indexMapData };
  export { isAddOnState };
  export { isBundledLibrary };
  export { isContainerFile };
  export { isDeclaredSubLevel };
  export { isEnvFile };
  export { isInBuildTree };
  export { isInContentBackup };
  export { isInPropFactory };
  export { isKnownTag };
  export { isLfsPointer };
  export { isNestedMap };
  export { isPlainName };
  export { isPlayableMap };
  export { isPropCatalogue };
  export { isRuntimeFile };
  export { isSourceTree };
  export { isSpawnableProp };
  export { isStaged };
  export { isWalkable };
  export { judgeTraffic };
  export { mapDataExtensionOf };
  export { mapOfPart };
  export { mapSwitchingNote };
  export { meshRole };
  export { otherEngineLine };
  export { packagePathOf };
  export { pluginLibraryOf };
  export { readFbx };
  export { readMesh };
  export { readRoads };
  export { readTraffic };
  export { readUe5Name };
  export { releaseRootOf };
  export { roadsFor };
  export { scriptBreakerIn };
  export { skippedWordIn };
  export { stagingLine };
  export { tagInName };
  export { tilePlaceOf };
  export { tilesBeyondGap };
  export { undeclaredMeshNote };
  export { undoesAddOns };
}

declare module '@carla/rules/checks' {
  export { CHECKS };
}

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}

/** The hidden folder, beside a release's project folder, in which installed add-ons are recorded. */
declare const ADD_ON_FOLDER = '.carla-package';

/** Holds the files that add-ons replaced, which come back when those are removed. */
declare const ADD_ON_ORIGINALS = '.carla-package/saved';

/** Lists the installed add-ons and their files. */
declare const ADD_ON_RECORD = '.carla-package/installed.json';

/** Both lines, the older first. */
declare const ALL_ENGINE_LINES: readonly EngineLine[];

type ArchiveFormat = '.tar.gz' | '.tar' | '.zip';

/** The format that a name promises, in any letter case. `.tgz` is `.tar.gz`. */
declare function archiveFormatOf(name: string): ArchiveFormat | undefined;

/** What CARLA's builds name differently on each system. Neither can build for the other. */
interface BuildPlatform {
  /** Unreal's word for it, in `Binaries/<target>` and in the names of packages. */
  target: 'Linux' | 'Win64';
  archiveEnding: '.tar.gz' | '.zip';
  /** Where a UE4 build writes its packages, relative to the checkout. */
  ue4Output: string;
  scriptEnding: '.sh' | '.bat';
  programEnding: '' | '.exe';
  /** The file name of a shared library, around `*`. */
  library: string;
  /** The Python that CARLA's CMake files find first. */
  python: string;
  /** Whether CARLA links its ROS 2 interface into the server. */
  hasRos2: boolean;
}

/**
 * Whether a packaged server can list its maps and switch to nested ones. One that loads from containers learnt
 * to with CARLA 1.0, which also brought the `BaseRelease` file.
 */
declare function canSwitchMaps(release: { hasContainers: boolean; hasBaseRelease: boolean }): boolean;

/** The checks that libraries on both sides of a build make, and that therefore have their home here. */
declare const CHECKS: {
  build: {
    'road-staging': {
      meaning: string;
      fix: string;
    };
    references: {
      meaning: string;
      fix: string;
    };
  };
  artifact: {
    archive: {
      meaning: string;
      fix: string;
    };
    'map-roads': {
      meaning: string;
      fix: string;
    };
    'map-navigation': {
      meaning: string;
      fix: string;
    };
    'map-traffic': {
      meaning: string;
      fix: string;
    };
    'unfinished-import': {
      meaning: string;
      fix: string;
    };
  };
};

/** `unfinished-import`: a failure if an import or removal has left its traces in a release, else nothing. */
declare function checkUnfinishedImport({ top, level }: Layout, list: ListFolder): Finding[];

/** {@link readMesh}, for a caller that pushes the pieces. */
declare function createMeshReader(): PieceReader<MeshData>;

/** {@link readRoads}, for a caller that pushes the pieces. */
declare function createRoadReader(): PieceReader<RoadData>;

/** {@link readTraffic}, for a caller that pushes the pieces. */
declare function createTrafficReader(): PieceReader<TrafficData>;

/** The folders beside a map that hold its data, relative to `Content/`. */
declare function dataFoldersOf(mapPath: string): string[];

declare const ENGINE_LINES: Readonly<Record<EngineId, EngineLine>>;

/** An engine line, as reports spell it. */
type EngineId = 'ue4' | 'ue5';

/** All that differs between CARLA's engine lines and can be said as data. */
interface EngineLine {
  id: EngineId;
  /** For messages. */
  label: string;
  project: ProjectName;
  /** The project in a checkout. */
  projectFolder: string;
  /** The variable that names a checkout of this line. */
  rootVariable: string;
  /** The variable that names its Unreal Engine. */
  engineVariable: string;
  engineVersion: {
    major: number;
    minor: number;
  };
  /** What starts a packaged server. */
  launchers: Record<Platform, string>;
  /** The folder that the engine stages a server into. */
  levels: Record<Platform, string>;
  /** Whether an archive holds the package under its own name, with `VERSION` and `PythonAPI` above the level. */
  hasTopFolder: boolean;
  /** Whether a release holds its assets in containers, and then loads no loose one. */
  usesContainers: boolean;
  /** Whether a cooked soft reference to `Rock_2` has that name, where the other line stores `Rock` and a number. */
  keepsNameNumbers: boolean;
  /** The kind of add-on that a release takes. */
  addOn: 'asset-package' | 'content-pack';
  /** Where a user chooses the maps of a release, for messages. */
  mapList: string;
  /** What a release cannot start without, loose or in a container. `*` stands for any text, and a final `/` for any file below. */
  bootFiles: readonly string[];
  /** How a server that was built with ROS 2 links to it. */
  ros2Linkage: 'static' | 'shared';
  /** The server's arguments that turn ROS 2 on. */
  ros2Switches: readonly string[];
}

/** Where the server looks first for a map's data, relative to `Content/`: `Carla/Maps/OpenDrive/Town01.xodr`. */
declare function expectedDataFile(mapPath: string, kind: MapDataKind): string;

/** Whether the editor can import an FBX, and what it holds. The scene is empty unless the file passes. */
interface FbxData extends FileVerdict, FbxScene {}

/** A node of an FBX that has a mesh. */
interface FbxMesh {
  name: string;
  materials: string[];
}

/** What an FBX holds, as far as it matters to CARLA's import. */
interface FbxScene {
  meshes: FbxMesh[];
  textures: FbxTexture[];
  /** Whether a mesh is bound to a skeleton. */
  isRigged: boolean;
}

/** An image that an FBX uses. Its paths are as the exporter wrote them, often with backslashes. */
interface FbxTexture {
  /** Meant to be relative to the FBX, but sometimes absolute. */
  relativePath: string;
  /** Where it was on the author's machine. */
  authorPath: string;
  isEmbedded: boolean;
}

/** Whether CARLA can use a map's data file. */
interface FileVerdict {
  /** `skip` is for a file past the limits of the reader. */
  status: Status;
  /** Unless it passes: a clause to follow the file's name, such as `is a Git LFS pointer`. */
  problem?: string;
  /** Unless it passes. */
  fix?: string;
}

/** Recognises a package from the first levels of its names. */
declare function findLayout(list: ListFolder): Layout;

/**
 * Indexes the road, navigation and traffic files of a `Content` folder. The server searches
 * `<map folder>/OpenDrive`, `Nav` and `TM` for the map's name, or for any name when the folder
 * ends with the map's.
 *
 * @param contentFiles paths relative to `Content/`, with forward slashes
 */
declare function indexMapData(contentFiles: Iterable<string>): MapDataIndex;

/** Whether a path, relative to the server's folder, is an importer's own and no part of the release. */
declare function isAddOnState(path: string): boolean;

/** Whether a shared library is one that CARLA ships, so that no system can be expected to have it. */
declare function isBundledLibrary(name: string): boolean;

/** Whether a name is that of a `.pak`, `.utoc` or `.ucas`, in any letter case. */
declare function isContainerFile(name: string): boolean;

/**
 * Whether a definition's entry is a part of another map. CARLA's own mark one by a folder in its name, as in
 * `Sublevels/Town06_Opt/T06_Walls`, whereas `Town12/Town12` is a map.
 */
declare function isDeclaredSubLevel({ name, packagePath }: { name: string; packagePath: string }): boolean;

/** Whether a path is that of a `.env` file, which by convention holds passwords. A template for one does not. */
declare function isEnvFile(path: string): boolean;

/** Whether a package lies where a UE5 build tree puts it, in a folder called `Package`. */
declare function isInBuildTree(path: string): boolean;

/** Whether a package path lies in the previous content, which CARLA's `Update.sh` leaves beside the new one. */
declare function isInContentBackup(path: string): boolean;

/** Whether CARLA's `PropFactory` blueprint lists a mesh, which makes it a prop without any definition. */
declare function isInPropFactory(dependents: readonly string[]): boolean;

/** Whether a prop with this tag gets the label that its author meant. `Vehicles` was split up in 0.9.14. */
declare function isKnownTag(tag: string, version: string | null | undefined): boolean;

/** Whether a file is the pointer that a clone without Git LFS leaves. Its first 64 bytes are enough. */
declare function isLfsPointer(head: Uint8Array): boolean;

/** Whether a map lies anywhere but directly in `/Game/Carla/Maps`. */
declare function isNestedMap(packagePath: string): boolean;

/** Whether a package or a map can have this name: CARLA's scripts, which quote nothing, read it as one plain word. */
declare function isPlainName(name: string): boolean;

/**
 * Whether clients drive on this map, so that it needs roads.
 *
 * @param packagePath such as `/Game/Carla/Maps/Town01`
 * @param requested whether it was scoped, declared or expected, which counts wherever it lies
 */
declare function isPlayableMap(packagePath: string, requested?: boolean): boolean;

/**
 * Whether a release's server takes props from this file. A UE5 release still ships `Default.Package.json`, but its
 * server reads such files from content packs only.
 */
declare function isPropCatalogue(path: string, { project, addOn }: EngineLine): boolean;

/** Whether a path in a package is one that the server or Python writes when it runs, and so no part of the release. */
declare function isRuntimeFile(path: string): boolean;

/** Whether a folder is a source checkout, its `Unreal` folder or its project, which can look like a package. */
declare function isSourceTree(list: ListFolder): boolean;

/** Whether CARLA can spawn an asset as a prop, given the classes of what it exports. */
declare function isSpawnableProp(classes: readonly string[]): boolean;

/** Whether a file, relative to `Content/`, lies below one of the staged folders. Letter case counts, as on Linux. */
declare function isStaged(file: string, stagedFolders: readonly string[]): boolean;

/** Whether pedestrians can start on a mesh. The navigation tools go by the node's name, and mind its letter case. */
declare function isWalkable({ name }: FbxMesh): boolean;

/**
 * Whether a CARLA can use this cache with these roads. Both must be the very objects that the readers returned.
 *
 * @param roads undefined if they are absent or were not read, which leaves only the cache's own faults
 */
declare function judgeTraffic(
  data: TrafficData,
  roads: RoadData | undefined,
  { version }: KnownCarla,
): FileVerdict;

/** What is known of the CARLA that will read a map's files. */
interface KnownCarla {
  engine?: EngineId | null;
  /** Such as `0.9.15`. A commit, or a version with a suffix, tells nothing of the loader. */
  version?: string | null;
  /** Whether it is of the UE 5.8 line, whatever version it calls itself. */
  isUe58?: boolean;
}

/** Where a package lies in a folder or archive, and what kind it is. Folders end in a slash, or are empty. */
interface Layout {
  /** Undefined for files that are no CARLA package. */
  kind: PackageSummary['kind'] | undefined;
  line: EngineLine | undefined;
  /** The folders above the package. */
  top: string;
  /** The platform folder that holds the server, such as `Linux/`; empty in a flat package. */
  level: string;
  /** A second server tree beside the one in use, left by an earlier or interrupted build. */
  staleTree: string | undefined;
}

/**
 * Gives the names in a folder, and undefined or none for what is no folder. It is asked about the first few
 * levels only, with paths such as `''` and `Linux/CarlaUnreal/`.
 */
type ListFolder = (folder: string) => readonly string[] | undefined;

/** The folder beside a map in which each kind of data lies, and how its file's name ends. */
declare const MAP_DATA: {
  readonly roads: {
    readonly folder: 'OpenDrive';
    readonly extension: '.xodr';
  };
  readonly navigation: {
    readonly folder: 'Nav';
    readonly extension: '.bin';
  };
  readonly traffic: {
    readonly folder: 'TM';
    readonly extension: '.bin';
  };
};

declare const MAP_DATA_KINDS: readonly MapDataKind[];

/** The files that the server would use for a map, relative to `Content/`. */
interface MapData {
  roads: string | undefined;
  navigation: string | undefined;
  traffic: string | undefined;
}

/** `.xodr` or `.bin` for a file that may be a map's data, else undefined. */
declare function mapDataExtensionOf(path: string): string | undefined;

/** Answers look-ups the way the CARLA server makes them. */
interface MapDataIndex {
  /** @param packagePath such as `/Game/Carla/Maps/Town01` */
  find(packagePath: string): MapData;
}

type MapDataKind = keyof MapData;

/** The map that a level is a part of: World Partition cells lie under it, and a UE4 large map's tiles are named after it. */
declare function mapOfPart(packagePath: string): string | undefined;

/** The note for a server that cannot, given the package paths of its playable maps. */
declare function mapSwitchingNote(playableMaps: readonly string[]): string;

/** What a `Nav/<map>.bin` holds. It never fails, as a map works without pedestrians; only `pass` is usable. */
interface MeshData extends FileVerdict {
  /** How many polygons pedestrians can start on. */
  sidewalks: number;
}

/**
 * What CARLA's import makes of a mesh. It goes by the name of the asset, which joins those of the file and the node.
 *
 * @param stem the name of the FBX without its extension
 */
declare function meshRole(stem: string, { name, materials }: FbxMesh): MeshRole;

/** What a mesh of a map becomes: a semantic label, or `leftOut` when CARLA keeps it out of the level. */
type MeshRole = 'road' | 'roadLine' | 'sidewalk' | 'terrain' | 'leftOut';

/** Imports that kept no journal unpacked into a folder of this prefix, which only a killed one left behind. */
declare const OLD_STAGING_PREFIX = '.carla-import-';

declare function otherEngineLine(id: EngineId): EngineLine;

declare const PACK_MANIFEST = 'carla-pack.json';

/**
 * The package path of a file under a `Content` folder, less its extension: `/Game/Carla/Maps/Town01`. Files of
 * the engine, a plug-in or an installed pack get its name for their root.
 *
 * @param path relative to the server's folder, with forward slashes
 * @param pack the name of the content pack, when the path is relative to one
 */
declare function packagePathOf(path: string, pack?: string): string | undefined;

/** Where a release holds its content packs. */
declare const PACKS_FOLDER = 'CarlaUnreal/Packs';

/** Takes a file piece by piece, and keeps none of the pieces. */
interface PieceReader<T> {
  /** @returns false once the rest of the file makes no difference */
  write(piece: Uint8Array): boolean;
  end(): T;
}

type Pieces = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

type Platform = 'Linux' | 'Windows';

declare const PLATFORMS: Readonly<Record<Platform, BuildPlatform>>;

/** The editor's library of the CARLA plug-in, relative to the project. */
declare function pluginLibraryOf(editor: 'UE4Editor' | 'UnrealEditor', platform: Platform): string;

/** The name of a line's Unreal project, which its folder, launcher and binary share. */
type ProjectName = 'CarlaUE4' | 'CarlaUnreal';

/** The one class of asset that CARLA can spawn as a prop. */
declare const PROP_CLASS = 'StaticMesh';

declare const PROP_CLASS_FIX =
  'Name a static mesh. CARLA cannot spawn a blueprint or a skeletal mesh as a prop.';

/** The tags that CARLA 0.9.15 turns into semantic labels, with `Unlabeled` for a prop that is to have none. */
declare const PROP_TAGS: readonly string[];

/** Judges a binary or ASCII `.fbx`. It keeps only names, so its memory does not grow with the geometry. */
declare function readFbx(file: SeekableFile): Promise<FbxData>;

/** Judges a Detour tile set, holding one tile at a time. */
declare function readMesh(pieces: Pieces): Promise<MeshData>;

/** Judges an `.xodr`, without holding it in memory. */
declare function readRoads(pieces: Pieces): Promise<RoadData>;

/** Reads a Traffic Manager cache. {@link judgeTraffic} then compares it with its roads. */
declare function readTraffic(pieces: Pieces): Promise<TrafficData>;

/**
 * Reads the name of a UE5 package, `Carla-<version>-<platform>-<config>[_<suffix>]`.
 * `isExact` is false when anything else follows it, such as a file ending or ` (1)`.
 */
declare function readUe5Name(name: string):
  | {
      config: string;
      isExact: boolean;
    }
  | undefined;

/** The folder that holds a release's `VERSION` and `PythonAPI`. The launcher is in `top + level`. */
declare function releaseRootOf({ line, top, level }: Layout): string;

/**
 * What CARLA's loader would make of an OpenDRIVE file. The status is `fail` if every version of CARLA rejects it;
 * {@link roadsFor} gives the verdict of one version.
 */
interface RoadData extends FileVerdict {
  roads: number;
  junctions: number;
  /** Of all roads, in metres. */
  length: number;
  /** A road with a geometry of no length. Release builds accept that, and builds with assertions abort. */
  roadWithEmptyGeometry?: number;
  /** Present only when the versions of CARLA disagree about the file. */
  byLoader?: Record<RoadLoader, FileVerdict>;
}

/** The forms of CARLA's road loader, each named for a version that has it. `0.9.15` is also that of 0.10.0. */
type RoadLoader = '0.9.15' | '0.9.16' | 'ue5-dev';

/** Narrows a verdict to the versions of CARLA that may read the file. */
declare function roadsFor(data: RoadData, carla: KnownCarla): RoadData;

/** The native ROS 2 library, which a UE5 server links to if, and only if, it was built with ROS 2. */
declare const ROS2_LIBRARY = 'libcarla-ros2-native.so';

/** The first character of a path or name that CARLA's scripts cannot take, in words for a message. */
declare function scriptBreakerIn(text: string): string | undefined;

/** A file that can be read at any place. */
interface SeekableFile {
  size: number;
  /** Gives fewer bytes only at the end of the file. They need to stay valid only until the next call. */
  read(position: number, length: number): Promise<Uint8Array>;
}

/** The word, "light" or "sign", for which CARLA skips a mesh that has it in its name or in that of a material. */
declare function skippedWordIn(name: string): string | undefined;

/** The ini line that stages a folder. */
declare function stagingLine(folder: string): string;

/** Splits the file name of a UE4 asset package, `<name>_<tag>[_<suffix>].tar.gz`. Nothing else tells its version. */
declare function tagInName(fileName: string): {
  name: string;
  tag: string | undefined;
};

/** The column and row of a tile. */
interface TilePlace {
  x: number;
  y: number;
}

/** The place that a name such as `Harbor_Tile_1_0.fbx` gives a tile. */
declare function tilePlaceOf(fileName: string): TilePlace | undefined;

/**
 * The tiles that CARLA's import drops without a word. It takes each row from column 0 up to the first gap, and stops
 * at the first row that lacks column 0.
 */
declare function tilesBeyondGap<T extends TilePlace>(tiles: readonly T[]): T[];

/** What a `TM/<map>.bin` holds, whatever its roads. It never fails, as a map works without it. */
interface TrafficData extends FileVerdict {
  waypoints: number;
  /** Whether it has the layout of CARLA 0.9.12, which no other version reads. */
  isOldLayout: boolean;
}

/** What `why` says of a static mesh that is in no definition. */
declare function undeclaredMeshNote(packagePath: string): string;

/** Whether a path, relative to the server's folder, is needed to list and remove add-ons. The user's edits are not. */
declare function undoesAddOns(path: string): boolean;

/** Holds the journal, and exists from the first write of an import or removal until its last. */
declare const UNFINISHED_FOLDER = '.carla-package/unfinished';
