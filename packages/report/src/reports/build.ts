import type { Report } from '../report.js';
import type { Phase } from '../task.js';
import type { Diagnosis } from './explain.js';
import type { PackageSummary } from './inspect.js';
import type { LoadedMap } from './run.js';

/** A CARLA source tree and its engine line. */
export interface Checkout {
  engine: 'ue4' | 'ue5';
  /** The real path. */
  root: string;
}

/** A program to run. Its arguments pass through no shell of ours. */
export interface CommandStep {
  /** `restore` puts an option back after the cook, even a failed or cancelled one. */
  kind: 'configure' | 'cook' | 'restore';
  program: string;
  args: string[];
  cwd: string;
  /** Variables set on top of the caller's. */
  env: Record<string, string>;
  /** A script that is sourced first. */
  activate?: string;
}

/** Files and folders to delete before the cook. */
export interface RemoveStep {
  kind: 'remove';
  paths: string[];
}

/** A package that a build is expected to write, and what it has to hold. */
export interface PlannedArtifact {
  kind: 'release' | 'asset-package' | 'content-pack';
  /** The staged tree; null when CARLA deletes it. */
  folder: string | null;
  /** Null when none is due. */
  archive: string | null;
  /** Package paths. */
  maps: string[];
  /** Object paths. */
  props: string[];
  /** File names of post-process profiles. */
  profiles: string[];
  /** UE5: the engine's own staging folder, which holds this run's files only. */
  stagedCopy?: string;
  /** UE5: whether the checkout's server can list and switch to nested maps. */
  switchesMaps?: boolean;
  /** The folder as CARLA names it, when it is then renamed to `folder`. */
  writtenAs?: string;
  /** UE5: the file that content packs for this release are built against. It travels with the package. */
  releaseMetadata?: string;
  /** The package that an add-on is inspected against. */
  base?: string;
  /** Staged trees that are deleted once the archive has passed its checks. */
  intermediates?: string[];
}

/** Everything that a build will do, as plain data. */
export interface BuildPlan {
  /** The system that builds, which is also the one that the package is for. Left out, it is Linux. */
  platform?: 'Linux' | 'Windows';
  config: string;
  /** The environment variables that took effect, with their values. */
  variables: Record<string, string>;
  steps: (CommandStep | RemoveStep)[];
  /** Where CARLA writes its packages. */
  outputFolder: string;
  artifacts: PlannedArtifact[];
  /** Old archives that CARLA would add to. Each waits under another name until a good one has replaced it. */
  setAside?: string[];
  /** Set when we write the archive ourselves, after inspecting the folder. */
  fastArchive: { removeFolder: boolean } | null;
  destination: { folder: string; mode: 'move' | 'copy'; replace: boolean } | null;
  /** The release is booted before anything is placed. */
  smoke?: boolean;
}

/** The checks before a build. */
export interface DoctorReport extends Report {
  checkout: Checkout;
  plan: BuildPlan;
}

/** How the server of a new release answered. */
export interface SmokeOutcome {
  ok: boolean;
  serverVersion: string | null;
  maps: LoadedMap[];
}

/** A build, from its first check to the artifact's place. */
export interface BuildReport extends DoctorReport {
  dryRun: boolean;
  /** What this run wrote, where it is now. A folder's size is that of its files. */
  artifacts: { path: string; size: number }[];
  /** What inspection found in each artifact. */
  packages: PackageSummary[];
  /** CARLA's whole output; null when nothing was run. */
  log: string | null;
  /** Time spent in each phase, in order of first appearance. */
  phases: { phase: Phase; seconds: number }[];
  /** Present when the cook failed. */
  diagnosis?: Diagnosis;
  /** Present when the release was booted. */
  smoke?: SmokeOutcome;
}
