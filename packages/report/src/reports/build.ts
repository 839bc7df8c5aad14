import * as z from 'zod/mini';
import { diagnosis } from './explain.js';
import { packageSummary } from './inspect.js';
import { object } from './object.js';
import { origin } from './origin.js';
import type { Report } from './report.js';
import { smokeOutcome } from './run.js';

const phase = z.enum([
  'configure',
  'dependencies',
  'compile',
  'wheel',
  'cook',
  'stage',
  'archive',
  'inspect',
  'record',
  'place',
  // The editor's steps in CARLA's map import.
  'import',
  'sort',
  'level',
  'decals',
]);

/** The stages of a build. A build may skip some and repeat others. */
export type Phase = z.infer<typeof phase>;

const checkoutFields = object({
  engine: z.enum(['ue4', 'ue5']),
  /** The real path. */
  root: z.string(),
});

/** A CARLA source tree and its engine line. */
export interface Checkout extends z.infer<typeof checkoutFields> {}

export const checkout: z.ZodMiniType<Checkout> = checkoutFields;

const commandStepFields = object({
  /** `restore` puts an option back after the cook, even a failed or cancelled one. */
  kind: z.enum(['configure', 'cook', 'restore']),
  program: z.string(),
  args: z.array(z.string()),
  cwd: z.string(),
  /** Variables set on top of the caller's. */
  env: z.record(z.string(), z.string()),
  /** A script that is sourced first. */
  activate: z.optional(z.string()),
});

/** A program to run. Its arguments pass through no shell of ours. */
export interface CommandStep extends z.infer<typeof commandStepFields> {}

export const commandStep: z.ZodMiniType<CommandStep> = commandStepFields;

const removeStepFields = object({ kind: z.literal('remove'), paths: z.array(z.string()) });

/** Files and folders to delete before the cook. */
export interface RemoveStep extends z.infer<typeof removeStepFields> {}

const plannedArtifactFields = object({
  kind: z.enum(['release', 'asset-package', 'content-pack']),
  /** The staged tree; null when CARLA deletes it. */
  folder: z.nullable(z.string()),
  /** Null when none is due. */
  archive: z.nullable(z.string()),
  /** Package paths. */
  maps: z.array(z.string()),
  /** Object paths. */
  props: z.array(z.string()),
  /** File names of post-process profiles. */
  profiles: z.array(z.string()),
  /** UE5: the engine's own staging folder, which holds this run's files only. */
  stagedCopy: z.optional(z.string()),
  /** UE5: whether the checkout's server can list and switch to nested maps. */
  switchesMaps: z.optional(z.boolean()),
  /** The folder as CARLA names it, when it is then renamed to `folder`. */
  writtenAs: z.optional(z.string()),
  /** UE5: the file that content packs for this release are built against. It travels with the package. */
  releaseMetadata: z.optional(z.string()),
  /** The package that an add-on is inspected against. */
  base: z.optional(z.string()),
  /** Staged trees that are deleted once the archive has passed its checks. */
  intermediates: z.optional(z.array(z.string())),
});

/** A package that a build is expected to write, and what it has to hold. */
export interface PlannedArtifact extends z.infer<typeof plannedArtifactFields> {}

export const buildPlanFields = object({
  /** The system that builds, which is also the one that the package is for. Left out, it is Linux. */
  platform: z.optional(z.enum(['Linux', 'Windows'])),
  config: z.string(),
  /** The environment variables that took effect, with their values. */
  variables: z.record(z.string(), z.string()),
  steps: z.array(z.union([commandStepFields, removeStepFields])),
  /** Where CARLA writes its packages. */
  outputFolder: z.string(),
  artifacts: z.array(plannedArtifactFields),
  /** Old archives that CARLA would add to. Each waits under another name until a good one has replaced it. */
  setAside: z.optional(z.array(z.string())),
  /** Set when we write the archive ourselves, after inspecting the folder. */
  fastArchive: z.nullable(object({ removeFolder: z.boolean() })),
  destination: z.nullable(
    object({ folder: z.string(), mode: z.enum(['move', 'copy']), replace: z.boolean() }),
  ),
  /** The release is booted before anything is placed. */
  smoke: z.optional(z.boolean()),
});

/** Everything that a build will do, as plain data. */
export interface BuildPlan extends z.infer<typeof buildPlanFields> {}

export const doctorFields = object({ checkout: checkoutFields, plan: buildPlanFields });

/** The checks before a build. */
export interface DoctorReport extends Report, z.infer<typeof doctorFields> {}

export const buildFields = object({
  dryRun: z.boolean(),
  /** What this run wrote, where it is now. A folder's size is that of its files. */
  artifacts: z.array(object({ path: z.string(), size: z.number() })),
  /** What inspection found in each artifact. */
  packages: z.array(packageSummary),
  /** One for each of `packages`, in the same order. */
  origins: z.optional(z.array(origin)),
  /** CARLA's whole output; null when nothing was run. */
  log: z.nullable(z.string()),
  /** Time spent in each phase, in order of first appearance. */
  phases: z.array(object({ phase, seconds: z.number() })),
  /** Present when the cook failed. */
  diagnosis: z.optional(diagnosis),
  /** Present when the release was booted. */
  smoke: z.optional(smokeOutcome),
});

/** A build, from its first check to the artifact's place. */
export interface BuildReport extends DoctorReport, z.infer<typeof buildFields> {}
