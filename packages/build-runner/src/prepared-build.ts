import { HOST_PLATFORM } from '@carla/host';
import { suggest } from '@carla/kit';
import {
  PackagingError,
  type BuildPlan,
  type CheckId,
  type Checkout,
  type Environment,
  type Finding,
  type PlannedArtifact,
  type Receipt,
  type TaskOptions,
} from '@carla/report';
import type { ReplacedFolder } from './checks/user-files.js';
import type { SharedBuildOptions } from './options.js';

/** What an engine line hands to the pipeline: its findings, its plan, and how to read the outcome. */
export interface PreparedBuild {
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
  checkReferences?: (task: TaskOptions) => Promise<{ findings: Finding[]; notes: string[] }>;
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

/** The part of a plan that follows from the shared options and the system alone. */
export function planBasics(
  options: SharedBuildOptions,
): Pick<BuildPlan, 'platform' | 'variables' | 'destination'> {
  const { dest, destMode = 'move', force = false, variables = {} } = options;
  return {
    platform: HOST_PLATFORM,
    variables,
    destination: dest === undefined ? null : { folder: dest, mode: destMode, replace: force },
  };
}

/** The configuration that `config` names, spelt as in `known`, whose first item is the default. */
export function chooseConfig(config: string | undefined, known: readonly [string, ...string[]]): string {
  const chosen =
    config === undefined ? known[0] : known.find((name) => name.toLowerCase() === config.toLowerCase());
  if (chosen !== undefined) return chosen;
  throw new PackagingError('usage', `This engine line has no configuration called ${config ?? ''}.`, {
    fix: `${suggest(config ?? '', known, '')} It has ${known.join(', ')}.`.trim(),
  });
}
