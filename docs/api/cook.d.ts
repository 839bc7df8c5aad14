// The public API of @carla/cook. Generated: see docs/releasing.md.

import { Engine, Content } from '@carla/env-probe';
import { FileVerdict, MapData, KnownCarla } from '@carla/rules';
import {
  TaskOptions,
  VerdictOptions,
  SizeReport,
  WhyReport,
  CheckId,
  Finding,
  Checkout,
  ImportPackage,
  LintedFile,
  ImportMap,
} from '@carla/report';

declare module '@carla/cook' {
  export { ContentSource };
  export { Cook };
  export { CookQueryOptions };
  export { CookRoots };
  export { ImportOutputs };
  export { ImportSurvey };
  export { LintedSources };
  export { MapFiles };
  export { MapOutputs };
  export { ReferenceVerdict };
  export { SurveyOptions };
  export { checkImported };
  export { checkMapFiles };
  export { checkReferences };
  export { importOutputsOf };
  export { importScratchOf };
  export { isImportSource };
  export { judgeMapFiles };
  export { judgeProps };
  export { lintSources };
  export { mapsInImport };
  export { noteUnshippedMaps };
  export { probeMapFiles };
  export { readDefinitionBytes };
  export { releaseRoots };
  export { sizeOfCook };
  export { subLevelsOf };
  export { surveyImport };
  export { whyCooked };
}

/**
 * `ingest-result`: `Content` holds all that the import of these packages had to make. Whatever is there counts as
 * new, so move the paths of {@link importOutputsOf} away before the import.
 */
declare function checkImported(
  { root, engine }: Checkout,
  packages: readonly ImportPackage[],
  {
    carla,
    signal,
  }?: {
    carla?: KnownCarla;
    signal?: AbortSignal;
  },
): Promise<Finding[]>;

/**
 * What is wrong inside each map's data files. Only roads can fail: a map runs without the rest. Sound and absent
 * files give no finding.
 *
 * @param roadsId the check that answers for the roads
 */
declare function checkMapFiles(maps: readonly MapFiles[], roadsId: CheckId): Finding[];

/** The `references` check: reads the header of everything that a build's cooks would load. */
declare function checkReferences(
  source: ContentSource,
  cooks: readonly CookRoots[],
  task?: TaskOptions,
): Promise<ReferenceVerdict>;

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

/** Where a cook finds its content, and what it starts from. */
interface Cook {
  source: ContentSource;
  roots: CookRoots;
}

/** Options of {@link whyCooked} and {@link sizeOfCook}. */
interface CookQueryOptions extends TaskOptions, VerdictOptions {
  /** The path that the report names. Default: the project folder. */
  root?: string;
}

/** What one cook is asked for, as package paths. The caller checks that `maps` and `others` exist. */
interface CookRoots {
  maps: readonly string[];
  /** Assets that are no maps, such as props. */
  others?: readonly string[];
  /** Every asset below these is cooked. */
  folders?: readonly string[];
  /** What `DefaultEngine.ini` names, by its key. */
  settings?: Readonly<Record<string, string>>;
  /** An asset package is cooked with `-cooksinglepackage`, which passes over soft references. */
  hardOnly?: boolean;
}

/** Where in `Content` CARLA's import writes for one package. It overwrites all but a level without asking. */
interface ImportOutputs {
  maps: MapOutputs[];
  /** The folder of each prop. */
  props: string[];
  definition: string;
  /** Written only for the package that the script's `--package` names. */
  decals: string;
}

/** The places that the import of a package fills, given the full path of `Content`. */
declare function importOutputsOf(
  { name, maps, props }: Pick<ImportPackage, 'name' | 'maps' | 'props'>,
  content: string,
): ImportOutputs;

/** The working files of CARLA's import, by their full paths. It overwrites or deletes whatever has their names. */
declare function importScratchOf(
  packages: readonly ImportPackage[],
  root: string,
): {
  /** The script makes these anew. */
  replaced: string[];
  /** These it reads and adds to, when it has no program to convert the FBX. */
  extended: string[];
};

/** What CARLA's import would make of a folder, and what would go wrong. */
interface ImportSurvey {
  packages: ImportPackage[];
  /** All of `ingest-sources`. */
  findings: Finding[];
  /** Whether the import would write a decals file into `Content`. */
  writesDecals: boolean;
}

/** Whether a path is one for {@link lintSources}, rather than a definition. A file that is neither is refused. */
declare function isImportSource(path: string): boolean;

/** What CARLA would make of a file. */
interface JudgedFile extends FileVerdict {
  path: string;
}

/** Judges the data files of one map, given their full paths, with the readers that `inspect` uses. */
declare function judgeMapFiles(
  name: string,
  paths: MapData,
  carla: KnownCarla,
  signal?: AbortSignal,
): Promise<MapFiles>;

/**
 * Whether CARLA could spawn each of some assets as a prop. Those that the content does not hold are left out.
 *
 * @param packagePaths such as `/Game/Park/Bench`
 */
declare function judgeProps(content: Content, packagePaths: readonly string[]): Map<string, FileVerdict>;

/** What {@link lintSources} found. */
interface LintedSources extends Omit<ImportSurvey, 'writesDecals'> {
  /** The files that were judged on their own. */
  files: LintedFile[];
}

/**
 * Judges what a map's author has in hand: `Import` folders, their JSON files, and `.xodr`, `.fbx`, navigation and
 * traffic files. A file that is given on its own fails only for what it holds, and never for its name.
 *
 * @param paths full paths
 */
declare function lintSources(paths: readonly string[], options?: SurveyOptions): Promise<LintedSources>;

/** The data files that the server would use for a map. One that is absent is undefined. */
interface MapFiles {
  name: string;
  roads: JudgedFile | undefined;
  navigation: JudgedFile | undefined;
  traffic: JudgedFile | undefined;
}

/** The folders that CARLA's import fills for one map. */
interface MapOutputs {
  map: ImportMap;
  /** Gets the level, its tiles, its materials and its data files. */
  folder: string;
  /** Its meshes are sorted into these, of which `roadFolder` is one. */
  labelFolders: string[];
  roadFolder: string;
  /** Gets its actors, if the editor makes a World Partition map of it. */
  externalActors: string;
}

/** The names of the maps that an `Import` folder holds, without reading their files. */
declare function mapsInImport(folder: string): string[];

/**
 * The note on playable maps that the content holds and a build leaves out; none when there is no such map.
 *
 * @param shipped package paths
 * @param howToShip a sentence that tells the user how to add a map to the build
 */
declare function noteUnshippedMaps(
  { maps }: Pick<Content, 'maps'>,
  shipped: readonly string[],
  howToShip: string,
): string[];

/**
 * Reads the data of those of these maps that are playable.
 *
 * @param maps package paths
 * @param carla what is known of the checkout's version, on which a few verdicts depend
 */
declare function probeMapFiles(
  content: Content,
  maps: readonly string[],
  signal?: AbortSignal,
  carla?: KnownCarla,
): Promise<MapFiles[]>;

/** The bytes of a definition or an Import-side JSON. An oversized one is not read, as the parsers refuse it by its size. */
declare function readDefinitionBytes(file: string): Uint8Array;

interface ReferenceVerdict {
  findings: Finding[];
  notes: string[];
}

/** A release's maps, with what the project's ini files add: the default map, game mode and always-cooked folders. */
declare function releaseRoots(project: string, maps: readonly string[]): CookRoots;

/** What each map and folder of a cook costs, as source files. */
declare function sizeOfCook({ source, roots }: Cook, options?: CookQueryOptions): Promise<SizeReport>;

/** The maps that a map streams, and those that they stream. None for a map that cannot be read. */
declare function subLevelsOf(project: string, map: string): string[];

/**
 * Reads an `Import` folder as CARLA's `Import.py` would, with every file that it would import, and writes nothing. The
 * editor, the Python client and the `python` that adds the crosswalks are left to the caller that runs the import.
 *
 * @param path the full path of the folder, or of one JSON in it. A folder that is absent counts as an empty one.
 */
declare function surveyImport(path: string, options?: SurveyOptions): Promise<ImportSurvey>;

/** Options of {@link surveyImport}. */
interface SurveyOptions {
  /** The checkout to import into. Without it, nothing is held against its content and its navigation programs. */
  checkout?: Checkout;
  /** The script's `--package`, which names only a generated JSON. Default: `map_package`. */
  packageName?: string;
  /** False for the script's `--no-carla-materials`, which shapes only a generated JSON. */
  carlaMaterials?: boolean;
  /** Whether the caller moves the levels of an earlier import away first, so that they fail nothing. */
  replacesLevels?: boolean;
  /** What is known of the checkout's version, on which a few verdicts depend. */
  carla?: KnownCarla;
  signal?: AbortSignal;
}

/**
 * How an asset gets into a cook.
 *
 * @param asset a package path, one of its files, or a name that only one asset has
 * @param options.file the absolute path that `asset` stands for, in case it names a file
 */
declare function whyCooked(
  asset: string,
  { source, roots }: Cook,
  options?: CookQueryOptions & {
    file?: string;
  },
): Promise<WhyReport>;
