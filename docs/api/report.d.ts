// The public API of @carla/report. Generated: see docs/releasing.md.

import * as z from 'zod/mini';

declare module '@carla/report' {
  export { ArchiveReport };
  export { BuildPlan };
  export { BuildReport };
  export { CHECK_IDS };
  export { CheckId };
  export { Checkout };
  export { CommandReports };
  export { CommandStep };
  export { DataState };
  export { DefineReport };
  export { Depth };
  export { Diagnosis };
  export { DiffReport };
  export { DoctorReport };
  export { Environment };
  export { ErrorCode };
  export { ErrorReport };
  export { ExplainReport };
  export { ExtractReport };
  export { Finding };
  export { ImportReport };
  export { InspectReport };
  export { LintReport };
  export { ListReport };
  export { ListedEntry };
  export { Logger };
  export { PackageSummary };
  export { PackagedMap };
  export { PackagingError };
  export { Phase };
  export { PlannedArtifact };
  export { Receipt };
  export { RecordedArchive };
  export { RecordedContainer };
  export { RemoveStep };
  export { Report };
  export { RunReport };
  export { ScopeReport };
  export { ScopedMap };
  export { Status };
  export { TaskEvent };
  export { TaskOptions };
  export { VerdictOptions };
  export { createReport };
  export { fail };
  export { isSystemError };
  export { pass };
  export { receiptPathFor };
  export { shellWords };
  export { skip };
  export { warn };
  export { withTypedErrors };
}

declare module '@carla/report/html' {
  export { renderHtml };
}

declare module '@carla/report/junit' {
  export { JunitOptions };
  export { renderJunit };
}

declare module '@carla/report/schema' {
  export { errorReportSchema };
  export { receiptSchema };
  export { reportSchemas };
}

declare module '@carla/report/text' {
  export { TextOptions };
  export { printable };
  export { renderError };
  export { renderFindings };
  export { renderText };
}

/** The archive that `archive` wrote. */
interface ArchiveReport extends Report {
  artifacts: {
    path: string;
    size: number;
  }[];
  members: number;
  /** Size of the tar stream before compression. */
  unpackedSize: number;
}

/** Everything that a build will do, as plain data. */
interface BuildPlan {
  config: string;
  /** The environment variables that took effect, with their values. */
  variables: Record<string, string>;
  steps: (CommandStep | RemoveStep)[];
  /** Where CARLA writes its packages. */
  outputFolder: string;
  artifacts: PlannedArtifact[];
  /** Set when we write the archive ourselves, after inspecting the folder. */
  fastArchive: {
    removeFolder: boolean;
  } | null;
  destination: {
    folder: string;
    mode: 'move' | 'copy';
    replace: boolean;
  } | null;
}

/** A build, from its first check to the artifact's place. */
interface BuildReport extends DoctorReport {
  dryRun: boolean;
  /** What this run wrote, where it is now. A folder's size is that of its files. */
  artifacts: {
    path: string;
    size: number;
  }[];
  /** What inspection found in each artifact. */
  packages: PackageSummary[];
  /** CARLA's whole output; null when nothing was run. */
  log: string | null;
  /** Time spent in each phase, in order of first appearance. */
  phases: {
    phase: Phase;
    seconds: number;
  }[];
  /** Present when the cook failed. */
  diagnosis?: Diagnosis;
}

/** The id of every check. Later releases add to it. */
declare const CHECK_IDS: readonly [
  'checkout',
  'engine',
  'content',
  'tools',
  'python',
  'root-user',
  'file-ownership',
  'path-characters',
  'disk-space',
  'memory',
  'build-lock',
  'server-running',
  'destination',
  'ros2',
  'optional-modules',
  'package-definition',
  'stale-tar',
  'old-package',
  'configured',
  'cook-scope',
  'cook-errors',
  'town15',
  'road-staging',
  'ofpa-mount',
  'build',
  'artifact',
  'archive',
  'release-size',
  'launcher',
  'server-binary',
  'version-file',
  'wheel',
  'container-integrity',
  'container-times',
  'maps',
  'props',
  'map-roads',
  'map-navigation',
  'map-traffic',
  'opendrive-host',
  'post-process',
  'leftovers',
  'project-store',
  'content-pack',
  'imports',
  'base-package',
  'receipt',
  'differences',
  'import-target',
  'import-platform',
  'import-tag',
  'import-files',
  'ports',
  'server-boot',
  'python-client',
  'map-load',
  'server-stop',
];

/** One of {@link CHECK_IDS}. */
type CheckId = (typeof CHECK_IDS)[number];

/** A CARLA source tree and its engine line. */
interface Checkout {
  engine: 'ue4' | 'ue5';
  /** The real path. */
  root: string;
}

/** The report of each command. */
interface CommandReports {
  archive: ArchiveReport;
  build: BuildReport;
  define: DefineReport;
  diff: DiffReport;
  doctor: DoctorReport;
  explain: ExplainReport;
  extract: ExtractReport;
  import: ImportReport;
  inspect: InspectReport;
  lint: LintReport;
  list: ListReport;
  run: RunReport;
  scope: ScopeReport;
}

/** A program to run. Its arguments pass through no shell of ours. */
interface CommandStep {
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

/** Applies `ignore` and `strict` to findings and gives the verdict. */
declare function createReport(
  findings: readonly Finding[],
  options?: VerdictOptions,
  notes?: readonly string[],
): Report;

/** Whether a map's data file exists, and whether a package would get it. */
type DataState = 'staged' | 'unstaged' | 'missing';

/** A `*.Package.json` that was generated or checked. */
interface DefineReport extends Report {
  checkout: Checkout;
  path: string;
  /** The generated text; null under `check`, or when a map or prop could not be found. */
  text: string | null;
  written: boolean;
}

/** How much of the containers is checked. Only `full` can say "verified". */
type Depth = 'quick' | 'structural' | 'full';

/** Why a build failed. */
interface Diagnosis {
  /** A slug such as `out-of-memory`; null for a failure that is not in the catalogue. */
  cause: string | null;
  /** The cause in a sentence. */
  summary: string;
  /** 1-based number of the line that shows it best; null when no line does. */
  line: number | null;
  fix: string;
  /** That line and a few around it, without colour codes. */
  context: {
    line: number;
    text: string;
  }[];
  /** How many lines show the same fault. */
  occurrences: number;
}

/** What differs between two packages. */
interface DiffReport extends Report {
  added: string[];
  removed: string[];
  changed: string[];
  /** Files that cannot be compared without a decoder. */
  undetermined: string[];
  /** Package paths of playable maps. */
  maps: {
    added: string[];
    removed: string[];
  };
  commits: {
    name: string;
    before: string | null;
    after: string | null;
  }[];
  /** Added, removed and changed files, the biggest change in size first. */
  sizeChanges: {
    path: string;
    before: number | null;
    after: number | null;
  }[];
}

/** The checks before a build. */
interface DoctorReport extends Report {
  checkout: Checkout;
  plan: BuildPlan;
}

/** Environment variables, shaped like `process.env`. */
type Environment = Readonly<Record<string, string | undefined>>;

/**
 * Why a job could not give a report.
 *
 * - `usage`: options that are wrong or do not go together
 * - `not-found`: an input is missing
 * - `unknown-input`: an input is of no known kind
 * - `damaged`: an archive or container is cut short or inconsistent
 * - `encrypted`: a key is needed, or the one given is wrong
 * - `unsupported`: a format, method or system that is recognised but not handled
 * - `limit-exceeded`: an input is past a documented limit
 * - `exists`: a file would be overwritten without `force`
 * - `io`: the operating system refused a read or a write
 * - `cancelled`: the `AbortSignal` fired
 */
type ErrorCode =
  | 'usage'
  | 'not-found'
  | 'unknown-input'
  | 'damaged'
  | 'encrypted'
  | 'unsupported'
  | 'limit-exceeded'
  | 'exists'
  | 'io'
  | 'cancelled';

/** What `--json` prints when a command could not give its report. */
interface ErrorReport extends Report {
  error: {
    code: string;
    message: string;
    fix?: string;
  };
}

/** Validates what `--json` prints in place of a report. */
declare const errorReportSchema: z.ZodMiniType<ErrorReport>;

/** The reading of a build log. */
interface ExplainReport extends Report {
  /** Null for a good build. */
  diagnosis: Diagnosis | null;
}

/** The files that `extract` wrote. */
interface ExtractReport extends Report {
  out: string;
  entries: ListedEntry[];
}

/** A problem that fails the report. */
declare function fail(id: CheckId, message: string, fix: string, path?: string): Finding;

/** The outcome of one check on one subject. A check may give several. */
interface Finding {
  /** A check id. Typed as a string because later releases add checks. */
  id: string;
  status: Status;
  message: string;
  /** What to do about it. Every `warn` and `fail` has one. */
  fix?: string;
  /** The file or folder concerned. */
  path?: string;
}

/** What `import` did to a release. Paths are relative to the release. */
interface ImportReport extends Report {
  release: string;
  added: string[];
  replaced: string[];
  /** Files that the release already held and that were left alone. */
  kept: string[];
  /** The archive's maps, as the release now holds them. */
  maps: PackagedMap[];
}

/** The verdict on a package. */
interface InspectReport extends Report {
  /** What was inspected. */
  path: string;
  /** Null when the input is too damaged to tell. */
  package: PackageSummary | null;
  /** The depth that was reached, which can be less than the one asked for. */
  depth: Depth;
}

/** Whether the operating system raised this error, with one of `codes` when any is given. */
declare function isSystemError(
  error: unknown,
  ...codes: string[]
): error is Error & {
  code: string;
  path?: string;
};

/** Options of {@link renderJunit}. */
interface JunitOptions {
  /** The name of the suite. Default: `carla-package`. */
  name?: string;
  /** Warnings are failures. Default: only when nothing else explains a report that is not `ok`. */
  strict?: boolean;
}

/** The verdict on `*.Package.json` files. */
interface LintReport extends Report {
  /** Null when the files were judged without one. */
  checkout: Checkout | null;
}

/** A file of a package, loose or inside a container. */
interface ListedEntry {
  path: string;
  /** Decoded size in bytes. */
  size: number;
  /** The container that holds it. */
  container?: string;
  sha256?: string;
}

/** The files of a package. */
interface ListReport extends Report {
  entries: ListedEntry[];
  /** Paths that a deleted record in a `.pak` hides. They are not among `entries`. */
  deleted?: string[];
}

/** The part of a pino logger that the libraries use. */
type Logger = Record<'debug' | 'info' | 'warn', (fields: object, message: string) => void>;

/** A cooked, playable map and the data that the server would find for it. */
interface PackagedMap {
  name: string;
  /** Package path, such as `/Game/Carla/Maps/Town01`. */
  path: string;
  roads: boolean;
  navigation: boolean;
  traffic: boolean;
}

/** What a package is. What is unknown is null. */
interface PackageSummary {
  kind: 'release' | 'asset-package' | 'content-pack' | 'container';
  engine: 'ue4' | 'ue5' | null;
  platform: string | null;
  config: string | null;
  maps: PackagedMap[];
  version: string | null;
  /** The commits in `VERSION`, by repository (`carla`, `content`, `engine`). */
  commits: Record<string, string>;
}

/** The one error that the libraries throw on purpose. A fault in a package is a finding instead. */
declare class PackagingError extends Error {
  readonly name = 'PackagingError';
  readonly code: ErrorCode;
  /** What to do about it. */
  readonly fix: string | undefined;
  constructor(
    code: ErrorCode,
    message: string,
    details?: {
      fix?: string;
      cause?: unknown;
    },
  );
  /** Libraries are versioned apart, so `instanceof` has to hold across copies of this package. */
  static [Symbol.hasInstance](value: unknown): boolean;
}

/** A check that ran and found nothing wrong. */
declare function pass(id: CheckId, message: string, path?: string): Finding;

/** The stages of a build. A build may skip some and repeat others. */
type Phase =
  | 'configure'
  | 'dependencies'
  | 'compile'
  | 'wheel'
  | 'cook'
  | 'stage'
  | 'archive'
  | 'inspect'
  | 'record'
  | 'place';

/** A package that a build is expected to write, and what it has to hold. */
interface PlannedArtifact {
  kind: 'release' | 'asset-package';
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
}

/** Text from a file, a log or a user, with everything that a terminal would act on spelt out. */
declare function printable(text: string): string;

/** What a build wrote, stored beside its artifact. */
interface Receipt {
  receiptVersion: 1;
  /** ISO 8601, UTC. */
  createdAt: string;
  engine: 'ue4' | 'ue5';
  /** Git commits by repository (`carla`, `content`, `engine`). Unknown ones are left out. */
  commits: Record<string, string>;
  options: Record<string, string | boolean | string[]>;
  /** Package paths of the maps that were asked for. */
  scope: string[];
  /** Null when the build made only a folder. */
  archive: RecordedArchive | null;
  containers: RecordedContainer[];
  findings: Finding[];
}

/** Where the receipt of a package folder or archive is kept. A folder and its archive share one. */
declare function receiptPathFor(artifactPath: string): string;

/** Validates a parsed `*.receipt.json`. */
declare const receiptSchema: z.ZodMiniType<Receipt>;

/** The archive of a build. */
interface RecordedArchive {
  name: string;
  size: number;
  /** Modification time, ISO 8601. */
  modifiedAt: string;
  sha256: string;
}

/** One `.pak`, `.utoc` or `.ucas` file of a build. */
interface RecordedContainer {
  /** Relative to the package, as `list` prints it. */
  path: string;
  size: number;
  sha256: string;
  /** SHA-256 of the part that describes the content. Null for a `.ucas`, which has none. */
  indexHash: string | null;
}

/** Files and folders to delete before the cook. */
interface RemoveStep {
  kind: 'remove';
  paths: string[];
}

/** An error and its fix. */
declare function renderError({ error }: ErrorReport, options?: TextOptions): string;

/** Findings on their own, the worst first. */
declare function renderFindings(findings: readonly Finding[], options?: TextOptions): string;

/**
 * A report as one page that loads nothing: verdict, findings, maps and a treemap of `entries`, which are
 * those of `list`. A container is replaced by the files in it when they are among the entries.
 */
declare function renderHtml(report: InspectReport, entries: readonly ListedEntry[]): string;

/** A report as JUnit XML: one test case for each finding, named after its check. */
declare function renderJunit(report: Report, options?: JunitOptions): string;

/** A command's report for people. The wording may change between releases; for programs there is the JSON. */
declare function renderText<Command extends keyof CommandReports>(
  command: Command,
  report: CommandReports[Command],
  options?: TextOptions,
): string;

/** What every command returns. Fields are only ever added. */
interface Report {
  schemaVersion: 1;
  /** False when a finding fails, or warns under `strict`. */
  ok: boolean;
  /** Limits of this CARLA version and other remarks. They never affect `ok`. */
  notes: string[];
  findings: Finding[];
}

/** Validates what each command prints under `--json`. Fields that a later release adds are dropped, not refused. */
declare const reportSchemas: {
  [Command in keyof CommandReports]: z.ZodMiniType<CommandReports[Command]>;
};

/** How a packaged server booted and stopped. */
interface RunReport extends Report {
  /** The package folder. */
  path: string;
  port: number;
  /** The name of the map that loaded; null when none was asked for or it did not load. */
  map: string | null;
  /** Time until the port opened; null when it did not. */
  bootSeconds: number | null;
}

/** A map in the cook scope. */
interface ScopedMap {
  name: string;
  path: string;
  exists: boolean;
  /** False for maps that need no roads, such as `OpenDriveMap`. */
  playable: boolean;
  roads: DataState;
  navigation: DataState;
  traffic: DataState;
}

/** The maps that a UE 5.8 checkout cooks. */
interface ScopeReport extends Report {
  checkout: Checkout;
  dryRun: boolean;
  buildFolder: string;
  /** The effective package paths. */
  maps: string[];
  /** `option` while maps that were asked for are not in the cache: a dry run or a refusal. */
  source: 'cache' | 'ini' | 'option';
  details: ScopedMap[];
  /** Package paths of the playable maps that could be added. */
  available: string[];
  /** The CMake options that shape a package, as the cache holds them. */
  options: Record<string, string>;
  /** The command that was run, or that a dry run would run; null when nothing changes. */
  configure: CommandStep | null;
  /** What `fix` added to `DefaultGame.ini`, or would add in a dry run. */
  addedLines: string[];
}

/** Words joined so that a POSIX shell reads them back unchanged, for commands shown in plans and fixes. */
declare function shellWords(words: readonly string[]): string;

/** A check that could not run, with the reason. */
declare function skip(id: CheckId, reason: string, path?: string): Finding;

/** `skip` means that the check could not run or was ignored. It never stands for a pass. */
type Status = 'pass' | 'warn' | 'fail' | 'skip';

/** What a long job tells its caller. Later releases add types, so pass over unknown ones. */
type TaskEvent =
  /** The checks before a build are done. */
  | {
      type: 'checked';
      findings: Finding[];
    }
  /** A build has entered a phase. */
  | {
      type: 'phase';
      phase: Phase;
    }
  /** Work with a known amount; `total` may grow. */
  | {
      type: 'progress';
      label: string;
      done: number;
      total: number;
      unit: 'bytes' | 'items';
    }
  /** Raw output of a child process, in pieces of any size. */
  | {
      type: 'output';
      text: string;
    }
  /** Something that a person should read now. */
  | {
      type: 'message';
      level: 'info' | 'warn';
      message: string;
    };

/** Options of every long job. */
interface TaskOptions {
  /** Ends the job with a `cancelled` error. */
  signal?: AbortSignal;
  onProgress?: (event: TaskEvent) => void;
  logger?: Logger;
}

/** How text is rendered. */
interface TextOptions {
  /** Use terminal colours. */
  color?: boolean;
  /** Also list the checks that passed, where a report would only count them. */
  verbose?: boolean;
}

/** How findings become a verdict. */
interface VerdictOptions {
  /** Warnings fail too. */
  strict?: boolean;
  /** Check ids that still show, as `skip`, and no longer fail. */
  ignore?: readonly string[];
}

/** A problem that fails only under `strict`. */
declare function warn(id: CheckId, message: string, fix: string, path?: string): Finding;

/** Runs a job, turning cancellation and operating-system errors into a {@link PackagingError}. */
declare function withTypedErrors<T>(signal: AbortSignal | undefined, job: () => Promise<T>): Promise<T>;
