// The public API of @carla/build-runner. Generated: see docs/releasing.md.

import { Content } from '@carla/env-probe';
import { Decoder } from '@carla/pak-inspector';
import {
  ScopedMap,
  Finding,
  VerdictOptions,
  TaskOptions,
  Environment,
  LeftoverKind,
  Checkout,
  CleanReport,
  DoctorReport,
  BuildReport,
  CommandStep,
} from '@carla/report';
import {
  VerdictOptions,
  TaskOptions,
  Environment,
  Depth,
  RunReport,
  Checkout,
  BuildPlan,
  Finding,
  Receipt,
  PlannedArtifact,
  CheckId,
} from '@carla/report';

declare module '@carla/build-runner' {
  export { CleanOptions };
  export { PreparedBuild };
  export { ProcessGroup };
  export { SharedBuildOptions };
  export { StagedMap };
  export { checkBuild };
  export { checkRoadStaging };
  export { chooseConfig };
  export { cleanCheckout };
  export { describeStaging };
  export { expectedRoadFile };
  export { isStaged } from '@carla/rules';
  export { planBasics };
  export { runBuild };
  export { runConfigure };
  export { stagingLine } from '@carla/rules';
  export { startProcessGroup };
  export { stateFolderOf };
}

declare module '@carla/build-runner/internal' {
  export { assertBuildOptions };
  export { chooseConfig };
  export { planBasics };
  export { startProcessGroup };
  export { stateFolderOf };
}

/** Refuses, before any work, the values that would otherwise be looked at only after the cook. */
declare function assertBuildOptions({
  aesKey,
  depth,
  stallTimeoutSeconds,
}: Pick<SharedBuildOptions, 'aesKey' | 'depth' | 'stallTimeoutSeconds'>): void;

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

/** @deprecated Not part of this library's job. It keeps working. */
declare const chooseConfig: typeof chooseConfig$1;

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

/** Where the server looks for a map's roads, relative to `Content/`. */
declare function expectedRoadFile(mapPath: string): string;

/** @deprecated Not part of this library's job. It keeps working. */
declare const planBasics: typeof planBasics$1;

/** The part of a plan that follows from the shared options alone. */
declare function planBasics(options: SharedBuildOptions): Pick<BuildPlan, 'variables' | 'destination'>;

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

/** A program that was started, with all its descendants. */
interface ProcessGroup {
  /** The program's pid, which is also the id of its session. */
  pid?: number;
  /** Fires when the program itself has exited. */
  exited: AbortSignal;
  /** Ends what is left: SIGTERM, then SIGKILL five seconds later. May be called again, with the same answer. */
  stop: () => Promise<{
    /** The program's exit code, or the name of the signal that ended it. */
    status: number | string;
    /** Something outlived SIGTERM. */
    killed: boolean;
  }>;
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

/** @deprecated Not part of this library's job. It keeps working. */
declare const startProcessGroup: typeof startProcessGroup$1;

/**
 * Starts a program in a process group of its own, since CARLA's scripts and launchers do not `exec` and
 * their pids alone would stop nothing. Always call `stop`, also after it has exited. Linux only.
 */
declare function startProcessGroup(
  program: string,
  args: readonly string[],
  {
    cwd,
    env,
    onOutput,
  }: {
    cwd: string;
    env: Environment;
    onOutput: (chunk: Buffer) => void;
  },
): Promise<ProcessGroup>;

/** @deprecated Not part of this library's job. It keeps working. */
declare const stateFolderOf: typeof stateFolderOf$1;

/** Where a checkout keeps our lock and build logs. */
declare function stateFolderOf(root: string): string;
