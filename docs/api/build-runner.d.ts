// The public API of @carla/build-runner. Generated: see docs/releasing.md.

import { ArchiveOptions } from '@carla/archiver';
import { Content } from '@carla/env-probe';
import { Decoder } from '@carla/pak-inspector';
import {
  Environment,
  Finding,
  ArchiveReport,
  ScopedMap,
  Receipt,
  VerdictOptions,
  TaskOptions,
  LeftoverKind,
  Checkout,
  CleanReport,
  Depth,
  RunReport,
  BuildPlan,
  PlannedArtifact,
  CheckId,
  DoctorReport,
  IngestReport,
  BuildReport,
  CommandStep,
} from '@carla/report';
import { IdsOf } from '@carla/report';

declare module '@carla/build-runner' {
  export { Activation };
  export { ArchivePackageOptions };
  export { CHECKS };
  export { CleanOptions };
  export { IngestOptions };
  export { IniEdit };
  export { PreparedBuild };
  export { ReplacedFolder };
  export { SharedBuildOptions };
  export { StagedMap };
  export { activate };
  export { addPackagingLines };
  export { archivePackage };
  export { assertBuildOptions };
  export { checkActivation };
  export { checkBuild };
  export { checkRoadStaging };
  export { chooseConfig };
  export { cleanCheckout };
  export { describeStaging };
  export { isStaged } from '@carla/rules';
  export { missingLines };
  export { newestBuildLog };
  export { newestPackage };
  export { planBasics };
  export { readReceiptOf };
  export { redactReceipt };
  export { runBuild };
  export { runConfigure };
  export { runIngest };
  export { scopedMapOf };
  export { setMapsToCook };
  export { stagingLine } from '@carla/rules';
  export { stateFolderOf };
}

declare module '@carla/build-runner/checks' {
  export { BINDING_CHECKS };
  export { BINDING_INGEST_CHECKS };
  export { CHECKS };
}

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}

/** Sources `script`, if there is one, in a shell of its own and returns the variables that result. */
declare function activate(
  script: string | undefined,
  root: string,
  {
    env,
    signal,
  }: {
    env: Environment;
    signal?: AbortSignal;
  },
): Promise<Activation>;

/** The environment after an activation script. */
interface Activation {
  env: Environment;
  /** Where the active Python environment keeps its programs. Empty when none is active. */
  programFolders: string[];
  script?: string;
  /** Why the script could not be sourced. */
  complaint?: string;
}

/**
 * Adds lines at the end of an ini file's packaging section, where no earlier `!` or `-` line can undo them.
 * Every other byte stays, and the new lines end as the file's do.
 */
declare function addPackagingLines(ini: Buffer, added: readonly string[]): Buffer;

/**
 * Archives a folder, then inspects the archive and writes its checksum file and receipt as a build does. The report has the
 * package's verdict, and the archive is kept whatever that is.
 */
declare function archivePackage(dir: string, options: ArchivePackageOptions): Promise<ArchiveReport>;

/** Options of {@link archivePackage}. */
interface ArchivePackageOptions extends ArchiveOptions {
  /** Decodes Oodle, without which the receipt of such a package says `unproven`. */
  decoder?: Decoder;
  /** False writes only the archive, which saves the pass that inspects it. */
  receipt?: boolean;
}

/** Refuses, before any work, the values that would otherwise be looked at only after the cook. */
declare function assertBuildOptions({
  aesKey,
  depth,
  stallTimeoutSeconds,
}: Pick<SharedBuildOptions, 'aesKey' | 'depth' | 'stallTimeoutSeconds'>): void;

/** The failures that `ignore` cannot excuse in a build, because the job is then not done or its package is not whole. */
declare const BINDING_CHECKS: readonly string[];

/** The failures that `ignore` cannot excuse in an import into a checkout, because it is then not done. */
declare const BINDING_INGEST_CHECKS: readonly string[];

/** `python`: fails when the activation script could not be sourced. */
declare function checkActivation({ script, complaint }: Activation): Finding[];

/** The verdict on a build that has not started. Changes nothing. */
declare function checkBuild(
  build: PreparedBuild,
  options?: Partial<SharedBuildOptions>,
): Promise<DoctorReport>;

/**
 * `road-staging`: each playable map's `.xodr` exists and would ship.
 *
 * @param fixFor words the fix, given the ini line that is missing
 */
declare function checkRoadStaging(maps: readonly StagedMap[], fixFor: (line: string) => string): Finding[];

/** The checks that this library owns. */
declare const CHECKS: {
  build: {
    'build-lock': {
      meaning: string;
      fix: string;
    };
    destination: {
      meaning: string;
      fix: string;
    };
    'user-files': {
      meaning: string;
      fix: string;
    };
    'cook-scope': {
      meaning: string;
      fix: string;
    };
    'old-package': {
      meaning: string;
      fix: string;
    };
    configured: {
      meaning: string;
      fix: string;
    };
  };
  artifact: {
    artifact: {
      meaning: string;
      fix: string;
    };
  };
};

/** The configuration that `config` names, spelt as in `known`, whose first item is the default. */
declare function chooseConfig(config: string | undefined, known: readonly [string, ...string[]]): string;

/** Lists what earlier builds left in a checkout and, on request, removes it. */
declare function cleanCheckout(checkout: Checkout, options?: CleanOptions): Promise<CleanReport>;

/** Options of {@link cleanCheckout}. */
interface CleanOptions extends VerdictOptions, TaskOptions {
  env?: Environment;
  /** Keep this many of the newest builds of each package, as many logs, and the cooker's output. Default: 0. */
  keep?: number;
  /** Remove only these kinds. */
  only?: readonly LeftoverKind[];
  /** Remove it. Without this, nothing changes. */
  delete?: boolean;
}

/** Works out which of each map's data files exist, and which a release would get. */
declare function describeStaging(
  maps: readonly string[],
  content: Content,
  stagedFolders: readonly string[],
): StagedMap[];

/** Options of an import of maps and props into a checkout. Paths are absolute. */
interface IngestOptions extends Pick<
  SharedBuildOptions,
  | 'env'
  | 'variables'
  | 'engine'
  | 'dryRun'
  | 'stallTimeoutSeconds'
  | 'strict'
  | 'ignore'
  | 'signal'
  | 'onProgress'
  | 'logger'
> {
  /** The name of the package, when `Import` holds no JSON to name it. Default: `map_package`. */
  package?: string;
  /** False keeps the materials of the FBX, when `Import` holds no JSON to decide that. */
  carlaMaterials?: boolean;
  /** The megabytes of tiles that one run of the editor imports. CARLA's default is 300. */
  batchSize?: number;
  /** The Python that has CARLA's client. Default: `python3`, and `python` on Windows. */
  python?: string;
  /** A script that is sourced first, such as that of the Python environment which has the client. */
  activate?: string;
  /** Move the maps and props of an earlier import out of `Content`, where otherwise they are refused. */
  force?: boolean;
}

/** An ini file after a change, and the lines that differ. */
interface IniEdit {
  ini: Buffer;
  added: string[];
  removed: string[];
}

/** The ini lines that would stage all that a release's maps and post-process profiles lack. */
declare function missingLines({
  maps,
  unstagedProfiles,
  stagedFolders,
}: {
  maps: readonly StagedMap[];
  unstagedProfiles?: readonly string[];
  stagedFolders: readonly string[];
}): string[];

/** The log of the last build that this library ran in a checkout. */
declare function newestBuildLog(root: string): string;

/**
 * Chooses the newest of a checkout's packages.
 *
 * @param runnable only a release folder will do
 * @returns its path, and the archive of the same build if the folder was chosen in its place
 */
declare function newestPackage(
  { root, engine }: Checkout,
  packages: readonly string[],
  runnable: boolean,
): {
  path: string;
  archive?: string;
};

/** The part of a plan that follows from the shared options and the system alone. */
declare function planBasics(
  options: SharedBuildOptions,
): Pick<BuildPlan, 'platform' | 'variables' | 'destination'>;

/** What an engine line hands to the pipeline: its findings, its plan, and how to read the outcome. */
interface PreparedBuild {
  checkout: Checkout;
  plan: BuildPlan;
  findings: Finding[];
  notes: string[];
  /** Notes on the package to come, which give way to those of its inspection. */
  forecasts?: string[];
  /** The environment of the plan's commands, after any activation script. */
  env: Environment;
  /** A check whose warning earns a pause, so that the user can still cancel. */
  pauseOn?: string;
  /** The git clones whose commits the receipt records, by name. */
  repositories: Record<string, string | undefined>;
  recordedOptions: Receipt['options'];
  /** The folders that the build deletes or writes into. It is refused if that would lose someone's files. */
  replaces?: ReplacedFolder[];
  /** The slow walk through the content. It runs after all other checks, unless one of them failed. */
  checkReferences?: (task: TaskOptions) => Promise<{
    findings: Finding[];
    notes: string[];
  }>;
  /** Runs under the build lock, before the plan's first step. */
  beforeCook?: () => Promise<void>;
  /** Undoes `beforeCook`. It runs last under the lock, also after a failure or a cancellation. */
  afterBuild?: () => Promise<void>;
  /** Reads back what a `configure` step did. */
  afterConfigure?: () => Finding[];
  /** Corrects the plan's prediction from what the build said and left. */
  afterCook: (log: { tag: string | null; releasePath: string | null }) => Promise<{
    artifacts: PlannedArtifact[];
    findings: Finding[];
    /** Checks whose findings from before the cook were forecasts, which give way to these. */
    settles?: CheckId[];
    /** Corrections to `recordedOptions`, from what the build left. */
    tookEffect?: Receipt['options'];
  }>;
}

/** The receipt beside a package folder or archive. */
declare function readReceiptOf(artifact: string): Promise<Receipt | undefined>;

/**
 * A receipt that is fit to travel with its release. It holds no value of an argument that was passed on to CARLA's
 * build, and no path of the machine that built it.
 *
 * @param places the folders to call by a name, such as `checkout`; any other path becomes `<path>`
 */
declare function redactReceipt<Story extends Pick<Receipt, 'options' | 'smoke' | 'findings'>>(
  receipt: Story,
  places: Record<string, string | undefined>,
): Story;

/** A folder that a build deletes or writes into. The paths that its functions take are relative to it. */
interface ReplacedFolder {
  folder: string;
  /** Whether the build leaves a file that someone added at this path. Default: the whole folder goes. */
  spares?: (path: string) => boolean;
  /** Whether builds put a file at this path; asked when the folder has no record. Default: CARLA's package layout. */
  isInLayout?: (path: string) => boolean;
}

/** The pipeline of both engine lines: check, lock, cook, explain, inspect, record, place. */
declare function runBuild(build: PreparedBuild, options: SharedBuildOptions): Promise<BuildReport>;

/** Runs a configure step on its own, logged and under the build lock. Gives what went wrong, if anything. */
declare function runConfigure(
  root: string,
  step: CommandStep,
  afterConfigure: () => Finding[],
  options: SharedBuildOptions,
): Promise<Finding[]>;

/**
 * Runs CARLA's import of a checkout's `Import` folder as a build is run, and judges what it left in `Content`. An
 * import that fails or is cancelled is undone.
 */
declare function runIngest(checkout: Checkout, options: IngestOptions): Promise<IngestReport>;

/** A map as a report shows it. */
declare function scopedMapOf({
  name,
  path,
  exists,
  playable,
  roads,
  navigation,
  traffic,
}: StagedMap): ScopedMap;

/**
 * Makes `MapsToCook` hold these package paths. The lines of other maps go, and new ones follow the last that is left.
 * Every other byte stays.
 */
declare function setMapsToCook(original: Buffer, maps: readonly string[]): IniEdit;

/** The build options that both engine lines take. Paths are absolute. */
interface SharedBuildOptions extends VerdictOptions, TaskOptions {
  /** The environment that the build runs in. */
  env: Environment;
  /** The variables that these options came from, for the plan to show. */
  variables?: Record<string, string>;
  /** The folder of Unreal Engine. */
  engine?: string;
  /** The build configuration, in any letter case. Default: `Shipping`. */
  config?: string;
  /** Left out, UE 5.8 keeps its setting, and UE4 builds without ROS 2 after a warning. */
  ros2?: boolean;
  /** First delete what an earlier build of this package left. */
  clean?: boolean;
  /** Inspect the staged tree, then archive it on all cores. */
  fastArchive?: boolean;
  /** A folder to put the verified artifact in. */
  dest?: string;
  /** Default: `move`. */
  destMode?: 'move' | 'copy';
  /** Replace an artifact of the same name in `dest`. */
  force?: boolean;
  /** Further arguments for CARLA's build. */
  buildArgs?: readonly string[];
  /** Stop after the checks and the plan. */
  dryRun?: boolean;
  /** End the build when it has printed nothing for this long. Without it, silence only warns. */
  stallTimeoutSeconds?: number;
  /** How deeply to check the artifact's containers. */
  depth?: Depth;
  /** The key of encrypted containers, in hex or base64. */
  aesKey?: string;
  decoder?: Decoder;
  /** Boots the release folder once it has passed inspection. If it fails, nothing is placed. */
  smokeTest?: (releaseFolder: string) => Promise<RunReport>;
}

/** A map to be cooked, with the folders that would have to be staged for all its data to ship. */
interface StagedMap extends ScopedMap {
  unstagedFolders: string[];
  /** A staged folder that would hold its roads, but for its letter case. */
  misspeltFolder?: string;
}

/** Where a checkout keeps our lock and build logs. */
declare function stateFolderOf(root: string): string;
