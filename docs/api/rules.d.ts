// The public API of @carla/rules. Generated: see docs/releasing.md.

import { PackageSummary, Finding, Status } from '@carla/report';

declare module '@carla/rules' {
  export { ADD_ON_FOLDER };
  export { ALL_ENGINE_LINES };
  export { ArchiveFormat };
  export { ENGINE_LINES };
  export { EngineId };
  export { EngineLine };
  export { FileVerdict };
  export { LFS_FIX };
  export { LFS_POINTER_LIMIT };
  export { Layout };
  export { ListFolder };
  export { MAP_DATA };
  export { MAP_DATA_KINDS };
  export { MapData };
  export { MapDataIndex };
  export { MapDataKind };
  export { MeshData };
  export { OLD_STAGING_PREFIX };
  export { PACKS_FOLDER };
  export { PACK_MANIFEST };
  export { PieceReader };
  export { Pieces };
  export { Platform };
  export { ProjectName };
  export { ROS2_LIBRARY };
  export { RoadData };
  export { UNFINISHED_FOLDER };
  export { archiveFormatOf };
  export { canSwitchMaps };
  export { checkUnfinishedImport };
  export { createMeshReader };
  export { createRoadReader };
  export { dataFoldersOf };
  export { expectedDataFile };
  export { findLayout };
  export { indexMapData };
  export { isAddOnState };
  export { isBundledLibrary };
  export { isContainerFile };
  export { isDeclaredSubLevel };
  export { isLfsPointer };
  export { isNestedMap };
  export { isPlayableMap };
  export { isSourceTree };
  export { isStaged };
  export { mapDataExtensionOf };
  export { mapOfPart };
  export { mapSwitchingNote };
  export { otherEngineLine };
  export { packagePathOf };
  export { readMesh };
  export { readRoads };
  export { releaseRootOf };
  export { stagingLine };
  export { tagInName };
  export { textDecoderFor };
  export { withoutArchiveEnding };
}

/** The hidden folder, beside a release's project folder, in which installed add-ons are recorded. */
declare const ADD_ON_FOLDER = '.carla-package';

/** Both lines, the older first. */
declare const ALL_ENGINE_LINES: readonly EngineLine[];

type ArchiveFormat = '.tar.gz' | '.tar' | '.zip';

/** The format that a name promises, in any letter case. `.tgz` is `.tar.gz`. */
declare function archiveFormatOf(name: string): ArchiveFormat | undefined;

/**
 * Whether a packaged server can list its maps and switch to nested ones. One that loads from containers learnt
 * to with CARLA 1.0, which also brought the `BaseRelease` file.
 */
declare function canSwitchMaps(release: { hasContainers: boolean; hasBaseRelease: boolean }): boolean;

/** `unfinished-import`: a failure if an import or removal has left its traces in a release, else nothing. */
declare function checkUnfinishedImport({ top, level }: Layout, list: ListFolder): Finding[];

/** {@link readMesh}, for a caller that pushes the pieces. */
declare function createMeshReader(): PieceReader<MeshData>;

/** {@link readRoads}, for a caller that pushes the pieces. */
declare function createRoadReader(): PieceReader<RoadData>;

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
  /** What a release cannot start without, as the starts of paths; `*` ends one. Those of UE 5.8 are not known. */
  bootFiles: readonly string[];
  /** How a server that was built with ROS 2 links to it. */
  ros2Linkage: 'static' | 'shared';
  /** The server's arguments that turn ROS 2 on. */
  ros2Switches: readonly string[];
}

/** Where the server looks first for a map's data, relative to `Content/`: `Carla/Maps/OpenDrive/Town01.xodr`. */
declare function expectedDataFile(mapPath: string, kind: MapDataKind): string;

/** Whether CARLA can use a map's data file. */
interface FileVerdict {
  /** `skip` is for a file past the limits of the reader. */
  status: Status;
  /** Unless it passes: a clause to follow the file's name, such as `is a Git LFS pointer`. */
  problem?: string;
  /** With every `warn` and `fail`. */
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

/** Whether a name is that of a `.pak`, `.utoc` or `.ucas`. */
declare function isContainerFile(name: string): boolean;

/**
 * Whether a definition's entry is a part of another map. CARLA's own mark one by a folder in its name, as in
 * `Sublevels/Town06_Opt/T06_Walls`, whereas `Town12/Town12` is a map.
 */
declare function isDeclaredSubLevel({ name, packagePath }: { name: string; packagePath: string }): boolean;

/** Whether a file is the pointer that a clone without Git LFS leaves. Its first 64 bytes are enough. */
declare function isLfsPointer(head: Uint8Array): boolean;

/** Whether a map lies anywhere but directly in `/Game/Carla/Maps`. */
declare function isNestedMap(packagePath: string): boolean;

/**
 * Whether clients drive on this map, so that it needs roads.
 *
 * @param packagePath such as `/Game/Carla/Maps/Town01`
 * @param requested whether it was scoped, declared or expected, which counts wherever it lies
 */
declare function isPlayableMap(packagePath: string, requested?: boolean): boolean;

/** Whether a folder is a source checkout, its `Unreal` folder or its project, which can look like a package. */
declare function isSourceTree(list: ListFolder): boolean;

/** Whether a file, relative to `Content/`, lies below one of the staged folders. Letter case counts, as on Linux. */
declare function isStaged(file: string, stagedFolders: readonly string[]): boolean;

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

declare const LFS_FIX = 'Install git-lfs and run git lfs pull where the file came from.';

/** Git LFS keeps its pointers below this many bytes, so a larger file need not be read. */
declare const LFS_POINTER_LIMIT = 1024;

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

/** The name of a line's Unreal project, which its folder, launcher and binary share. */
type ProjectName = 'CarlaUE4' | 'CarlaUnreal';

/** Judges a Detour tile set, holding one tile at a time. */
declare function readMesh(pieces: Pieces): Promise<MeshData>;

/** Judges an `.xodr`, without holding it in memory. */
declare function readRoads(pieces: Pieces): Promise<RoadData>;

/** The folder that holds a release's `VERSION` and `PythonAPI`. The launcher is in `top + level`. */
declare function releaseRootOf({ line, top, level }: Layout): string;

/** What CARLA's loader would make of an OpenDRIVE file. A map has roads unless the status is `fail`. */
interface RoadData extends FileVerdict {
  roads: number;
  junctions: number;
  /** Of all roads, in metres. */
  length: number;
}

/** The native ROS 2 library, which a UE5 server links to if, and only if, it was built with ROS 2. */
declare const ROS2_LIBRARY = 'libcarla-ros2-native.so';

/** The ini line that stages a folder. */
declare function stagingLine(folder: string): string;

/** Splits the file name of a UE4 asset package, `<name>_<tag>[_<suffix>].tar.gz`. Nothing else tells its version. */
declare function tagInName(fileName: string): {
  name: string;
  tag: string | undefined;
};

/** The decoder for a file that the engine reads as text: UTF-16 after its byte order mark, else UTF-8. */
declare function textDecoderFor([first]: Uint8Array): InstanceType<typeof TextDecoder>;

/** Holds the journal, and exists from the first write of an import or removal until its last. */
declare const UNFINISHED_FOLDER = '.carla-package/unfinished';

declare function withoutArchiveEnding(name: string): string;
