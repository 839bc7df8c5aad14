// The public API of @carla/report. Generated: see docs/releasing.md.

import * as z from 'zod/mini';

declare module '@carla/report' {
  export { AddOnsReport };
  export { ArchiveReport };
  export { BuildPlan };
  export { BuildReport };
  export { CAUSES };
  export { CHECK_IDS };
  export { Cause };
  export { CheckId };
  export { Checkout };
  export { CleanReport };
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
  export { InstalledAddOn };
  export { Leftover };
  export { LeftoverKind };
  export { LintReport };
  export { ListReport };
  export { ListedEntry };
  export { LoadedMap };
  export { Logger };
  export { MapCost };
  export { Open };
  export { PackageSummary };
  export { PackagedMap };
  export { PackagingError };
  export { Phase };
  export { PlannedArtifact };
  export { Receipt };
  export { RecordedArchive };
  export { RecordedContainer };
  export { RemoveReport };
  export { RemoveStep };
  export { Report };
  export { RunReport };
  export { ScopeReport };
  export { ScopedMap };
  export { SizeReport };
  export { SizedPath };
  export { SmokeOutcome };
  export { Status };
  export { TaskEvent };
  export { TaskOptions };
  export { VerdictOptions };
  export { WhyReport };
  export { about };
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
  export { PageCosts };
  export { renderDiffHtml };
  export { renderHtml };
}

declare module '@carla/report/internal' {
  export { BINDING_CHECKS };
  export { CHECK_GROUPS };
  export { LEFTOVER_KINDS };
  export { Largest };
  export { briefList };
  export { counted };
  export { isBinding };
  export { makeFolders };
  export { nearNames };
  export { option };
  export { parseExcuse };
  export { printable };
  export { reportWithFlags };
  export { respelt };
  export { signedChange };
  export { suggest };
  export { unlessRefused };
  export { withFlags };
  export { wrap };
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

/** The finding, marked as being about one map or other named thing. */
declare function about(subject: string, finding: Finding): Finding;

/** The add-ons that a release holds. */
interface AddOnsReport extends Report {
  addons: InstalledAddOn[];
}

interface Advice {
  message?: string;
  fix?: string;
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

/**
 * The failures that `ignore` cannot excuse. After one of them the job has not been done, or there is nothing
 * whole to go on with.
 */
declare const BINDING_CHECKS: {
  build: ('build' | 'artifact' | 'archive' | 'container-integrity' | 'build-lock' | 'destination')[];
  scope: ('build' | 'build-lock')[];
  import: ('archive' | 'import-target' | 'import-lock' | 'import-files')[];
};

/** A job that changes something, and so cannot succeed by ignoring that it failed. */
type BindingJob = keyof typeof BINDING_CHECKS;

/** The first few items, and how many more there are. */
declare function briefList(items: readonly string[], most?: number): string;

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
  /** The release is booted before anything is placed. */
  smoke?: boolean;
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
  /** Present when the release was booted. */
  smoke?: SmokeOutcome;
}

/** A cause that this release knows. */
type Cause = (typeof CAUSES)[number];

declare const CAUSES: readonly [
  'disk-full',
  'out-of-memory',
  'running-as-root',
  'engine-root-invalid',
  'path-with-spaces',
  'path-too-long',
  'windows-sdk-missing',
  'version-tag-missing',
  'gpu-failure',
  'library-missing',
  'download-failed',
  'package-json-not-found',
  'package-json-invalid',
  'content-missing',
  'content-damaged',
  'content-mismatch',
  'town15-uncookable',
  'map-not-cooked',
  'python-module-missing',
  'python-artifact-missing',
  'numpy-too-new',
  'python-headers-missing',
  'wheel-mismatch',
  'argument-refused',
  'stock-engine',
  'compiler-missing',
  'plugin-missing',
  'editor-not-built',
  'link-error',
  'conflicting-build',
  'dlss-sdk-missing',
  'preset-invalid',
  'not-configured',
  'editor-hang',
  'zen-stall',
  'copy-failed',
  'plugins-dir-missing',
  'extra-file-missing',
  'server-not-staged',
  'content-pack-leak',
  'release-metadata-incomplete',
  'archive-failed',
  'archive-truncated',
  'import-conflict',
  'corrupt-cooked-asset',
  'opendrive-missing',
  'map-not-in-cook-list',
  'package-not-imported',
  'port-in-use',
  'stdin-closed',
];

/** Every check, under the heading that `help` and the manual give it. */
declare const CHECK_GROUPS: Record<string, CheckTable>;

/** The id of every check. Later releases add to it. */
declare const CHECK_IDS: readonly [CheckId, ...CheckId[]];

/** What `help` and the manual say of a check, in Markdown. What only warns stands in _italics_. */
interface CheckHelp {
  meaning: string;
  fix: string;
}

/** One of {@link CHECK_IDS}. */
type CheckId = keyof typeof CHECKS;

/** A CARLA source tree and its engine line. */
interface Checkout {
  engine: 'ue4' | 'ue5';
  /** The real path. */
  root: string;
}

declare const CHECKS: {
  ports: {
    meaning: string;
    fix: string;
  };
  'server-boot': {
    meaning: string;
    fix: string;
  };
  'python-client': {
    meaning: string;
    fix: string;
  };
  'content-packs': {
    meaning: string;
    fix: string;
  };
  blueprints: {
    meaning: string;
    fix: string;
  };
  'map-load': {
    meaning: string;
    fix: string;
  };
  exec: {
    meaning: string;
    fix: string;
  };
  'server-stop': {
    meaning: string;
    fix: string;
  };
  'import-target': {
    meaning: string;
    fix: string;
  };
  'import-lock': {
    meaning: string;
    fix: string;
  };
  'import-platform': {
    meaning: string;
    fix: string;
  };
  'import-tag': {
    meaning: string;
    fix: string;
  };
  'import-conflict': {
    meaning: string;
    fix: string;
  };
  'import-files': {
    meaning: string;
    fix: string;
  };
  'changed-files': {
    meaning: string;
    fix: string;
  };
  'pack-tool': {
    meaning: string;
    fix: string;
  };
  'pack-name': {
    meaning: string;
    fix: string;
  };
  'pack-sources': {
    meaning: string;
    fix: string;
  };
  'pack-maps': {
    meaning: string;
    fix: string;
  };
  'release-metadata': {
    meaning: string;
    fix: string;
  };
  differences: {
    meaning: string;
    fix: string;
  };
  growth: {
    meaning: string;
    fix: string;
  };
  build: {
    meaning: string;
    fix: string;
  };
  artifact: {
    meaning: string;
    fix: string;
  };
  archive: {
    meaning: string;
    fix: string;
  };
  'release-size': {
    meaning: string;
    fix: string;
  };
  launcher: {
    meaning: string;
    fix: string;
  };
  'server-binary': {
    meaning: string;
    fix: string;
  };
  'version-file': {
    meaning: string;
    fix: string;
  };
  wheel: {
    meaning: string;
    fix: string;
  };
  'container-integrity': {
    meaning: string;
    fix: string;
  };
  'container-times': {
    meaning: string;
    fix: string;
  };
  maps: {
    meaning: string;
    fix: string;
  };
  props: {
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
  'opendrive-host': {
    meaning: string;
    fix: string;
  };
  'post-process': {
    meaning: string;
    fix: string;
  };
  leftovers: {
    meaning: string;
    fix: string;
  };
  'project-store': {
    meaning: string;
    fix: string;
  };
  'content-pack': {
    meaning: string;
    fix: string;
  };
  imports: {
    meaning: string;
    fix: string;
  };
  'base-package': {
    meaning: string;
    fix: string;
  };
  receipt: {
    meaning: string;
    fix: string;
  };
  assets: {
    meaning: string;
    fix: string;
  };
  'boot-files': {
    meaning: string;
    fix: string;
  };
  libraries: {
    meaning: string;
    fix: string;
  };
  depth: {
    meaning: string;
    fix: string;
  };
  checksum: {
    meaning: string;
    fix: string;
  };
  expectation: {
    meaning: string;
    fix: string;
  };
  'report-file': {
    meaning: string;
    fix: string;
  };
  'unfinished-import': {
    meaning: string;
    fix: string;
  };
  checkout: {
    meaning: string;
    fix: string;
  };
  engine: {
    meaning: string;
    fix: string;
  };
  content: {
    meaning: string;
    fix: string;
  };
  tools: {
    meaning: string;
    fix: string;
  };
  python: {
    meaning: string;
    fix: string;
  };
  downloads: {
    meaning: string;
    fix: string;
  };
  'root-user': {
    meaning: string;
    fix: string;
  };
  'file-ownership': {
    meaning: string;
    fix: string;
  };
  'path-characters': {
    meaning: string;
    fix: string;
  };
  'disk-space': {
    meaning: string;
    fix: string;
  };
  memory: {
    meaning: string;
    fix: string;
  };
  'build-lock': {
    meaning: string;
    fix: string;
  };
  'server-running': {
    meaning: string;
    fix: string;
  };
  destination: {
    meaning: string;
    fix: string;
  };
  ros2: {
    meaning: string;
    fix: string;
  };
  'optional-modules': {
    meaning: string;
    fix: string;
  };
  'package-definition': {
    meaning: string;
    fix: string;
  };
  'stale-tar': {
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
  'cook-scope': {
    meaning: string;
    fix: string;
  };
  'cook-errors': {
    meaning: string;
    fix: string;
  };
  town15: {
    meaning: string;
    fix: string;
  };
  'road-staging': {
    meaning: string;
    fix: string;
  };
  'ofpa-mount': {
    meaning: string;
    fix: string;
  };
  references: {
    meaning: string;
    fix: string;
  };
};

type CheckTable = Record<string, CheckHelp>;

/** What earlier builds left in a checkout. */
interface CleanReport extends Report {
  checkout: Checkout;
  /** What `delete` removes or, when `deleted` is set, has removed. */
  removable: Leftover[];
  kept: Leftover[];
  deleted: boolean;
}

/** The report of each command. */
interface CommandReports {
  addons: AddOnsReport;
  archive: ArchiveReport;
  build: BuildReport;
  clean: CleanReport;
  define: DefineReport;
  diff: DiffReport;
  doctor: DoctorReport;
  explain: ExplainReport;
  extract: ExtractReport;
  import: ImportReport;
  inspect: InspectReport;
  lint: LintReport;
  list: ListReport;
  pack: BuildReport;
  remove: RemoveReport;
  run: RunReport;
  scope: ScopeReport;
  size: SizeReport;
  why: WhyReport;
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

/** `1 map`, `1,200 maps`. */
declare function counted(count: number, noun: string, plural?: string): string;

/**
 * Applies `ignore` and `strict` to findings and gives the verdict.
 *
 * @param job names a job in which some failures cannot be ignored
 */
declare function createReport(
  findings: readonly Finding[],
  { strict, ignore }?: VerdictOptions,
  notes?: readonly string[],
  job?: BindingJob,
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

/** Why a build or a server failed. */
interface Diagnosis {
  /** A slug such as `out-of-memory`; null for a failure that is not in the catalogue. */
  cause: Open<Cause> | null;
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
  /** The bytes of the compared files, as `size` counts them. Absent when a side could not be listed. */
  sizes?: {
    before: number;
    after: number;
  };
  /** The playable maps whose whole cost changed, the biggest change first. Null where a side lacks the map. */
  mapSizes?: {
    name: string;
    path: string;
    before: number | null;
    after: number | null;
  }[];
  /** The folders in which sizes changed, which do not overlap. `A/*` is the files directly in `A`. */
  folderSizes?: {
    path: string;
    before: number;
    after: number;
  }[];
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

declare const ERROR_CODES: readonly [
  'usage',
  'not-found',
  'unknown-input',
  'damaged',
  'encrypted',
  'unsupported',
  'limit-exceeded',
  'exists',
  'io',
  'cancelled',
];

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
type ErrorCode = (typeof ERROR_CODES)[number];

/** What `--json` prints when a command could not give its report. */
interface ErrorReport extends Report {
  error: {
    code: Open<ErrorCode | 'internal'>;
    message: string;
    fix?: string;
  };
}

/** Validates what `--json` prints in place of a report. */
declare const errorReportSchema: z.ZodMiniType<ErrorReport>;

/** The reading of a build's log, or a server's. */
interface ExplainReport extends Report {
  /** Null for a good build and a healthy server. */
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
  /** A check id. Later releases add checks. */
  id: Open<CheckId>;
  status: Status;
  message: string;
  /** What to do about it. Every `warn` and `fail` has one. */
  fix?: string;
  /** The file or folder concerned. */
  path?: string;
  /** The map or other named thing concerned, as `ignore` takes it in `ID:SUBJECT`. */
  subject?: string;
}

/** What `import` did to a release, or under `dryRun` would do. Paths are relative to the release. */
interface ImportReport extends Report {
  release: string;
  dryRun?: boolean;
  addons?: InstalledAddOn[];
  added: string[];
  replaced: string[];
  /** Files that the release already held and that were left alone. */
  kept: string[];
  /** Files that only the replaced version of an add-on had. */
  removed?: string[];
  /** The archives' maps, as the release now holds them. */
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

/** An asset package or a content pack in a release. */
interface InstalledAddOn {
  name: string;
  kind: 'asset-package' | 'content-pack';
  /** A pack's own version, or the CARLA tag in an asset package's file name. */
  version: string | null;
  /** The names of its playable maps. */
  maps: string[];
  /** The file name that it was imported from; null for a pack that something else installed. */
  archive: string | null;
}

declare function isBinding({ id, status }: Finding, job: BindingJob | undefined): boolean;

/** Whether the operating system raised this error, with one of `codes` when any is given. */
declare function isSystemError(
  error: unknown,
  ...codes: string[]
): error is Error & {
  code: string;
  path?: string;
  syscall?: string;
};

/** Options of {@link renderJunit}. */
interface JunitOptions {
  /** The name of the suite. Default: `carla-package`. */
  name?: string;
  /** Warnings are failures. Default: only when nothing else explains a report that is not `ok`. */
  strict?: boolean;
}

/** Keeps the largest of any number of items, in bounded memory. Equal sizes go by path. */
declare class Largest<
  Item extends {
    path: string;
    size: number;
  },
> {
  private readonly most;
  private readonly kept;
  private floor;
  constructor(most: number);
  add(item: Item): void;
  /** The biggest first. */
  items(): Item[];
}

/** A file or folder that an earlier build left. */
interface Leftover {
  path: string;
  /** In bytes. A folder's is that of its files. */
  size: number;
  kind: LeftoverKind;
  /** ISO 8601. */
  modifiedAt: string;
}

declare const LEFTOVER_KINDS: readonly ['archive', 'staged', 'record', 'cook', 'log', 'partial'];

/** A `record` is a receipt or a checksum. `cook` is the cooker's output, which speeds up the next build. */
type LeftoverKind = (typeof LEFTOVER_KINDS)[number];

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

/** A map that a server was to load. What was not seen is null. */
interface LoadedMap {
  name: string;
  /** This map came up, and not another. */
  loaded: boolean;
  /** From the request to the new episode. */
  seconds: number | null;
  spawnPoints: number | null;
  roads: boolean | null;
}

/** The part of a pino logger that the libraries use. */
type Logger = Record<'debug' | 'info' | 'warn', (fields: object, message: string) => void>;

/**
 * `mkdir -p`, for a path that a user gave. Node's own reports a read-only disk as a path that does not exist,
 * and never returns for one in `/proc`.
 */
declare function makeFolders(path: string): void;

/** What a playable map costs, in bytes. */
interface MapCost {
  name: string;
  /** Package path. */
  path: string;
  /** The map and every asset that it leads to, sub-levels and cells included. */
  total: number;
  /** The part of that which nothing else needs. */
  exclusive: number;
}

/** Up to three candidates that look like a misspelling or a longer form of `name`, the closest first. */
declare function nearNames(name: string, candidates: Iterable<string>): string[];

/** The known values, for an editor to complete, or any that a later release adds. */
type Open<Known extends string> = Known | (string & {});

/** Names an option in a message or a fix, for a library's caller. {@link withFlags} respells it for the CLI's. */
declare function option(name: string, value?: string | number | false): string;

/** A cooked, playable map and the data that the server would find for it. */
interface PackagedMap {
  name: string;
  /** Package path, such as `/Game/Carla/Maps/Town01`. */
  path: string;
  roads: boolean;
  navigation: boolean;
  traffic: boolean;
  /** Of all its roads, in metres. Null when they were not read or do not load. */
  roadLength?: number | null;
  /** The files that the server would use, as `list` prints them. */
  files?: Record<'roads' | 'navigation' | 'traffic', string | null>;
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
  /** In bytes, with what containers hold counted decoded, as `size` counts. */
  size?: number;
  /** Whether a release's server has ROS 2. */
  ros2?: boolean | null;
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

/** What a page shows of a package's references. */
interface PageCosts {
  maps: readonly MapCost[];
  /** What could not be read. With any, the costs are lower bounds. */
  findings: readonly Finding[];
  /** The package paths from a root to the asset that a file belongs to: none if no root leads there, undefined if it is no asset. */
  chainTo: (file: string) => string[] | undefined;
}

/** Splits `ID` or `ID:SUBJECT`. */
declare function parseExcuse(excuse: string): {
  id: string;
  subject: string | undefined;
};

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
}

/** Text from a file, a log or a user, with all that a terminal would act on spelt out, as in `\u001b`. */
declare function printable(text: string): string;

/** What a build wrote, stored beside its artifact. */
interface Receipt {
  receiptVersion: 1;
  /** ISO 8601, UTC. */
  createdAt: string;
  engine: 'ue4' | 'ue5';
  /** Git commits by repository (`carla`, `content`, `engine`). Unknown ones are left out. */
  commits: Record<string, string>;
  /** Whether each of those had uncommitted changes when the build started. Unknown ones are left out. */
  uncommitted?: Record<string, boolean>;
  /** What took effect, which is not always what was asked for. */
  options: Record<string, string | boolean | string[]>;
  /** Package paths of the maps that were asked for. */
  scope: string[];
  /** Null when the build made only a folder. */
  archive: RecordedArchive | null;
  containers: RecordedContainer[];
  /** UE5: the file beside the package that its content packs are built against. */
  releaseMetadata?: {
    name: string;
    size: number;
    sha256: string;
  };
  /** Present when the release was booted. */
  smoke?: SmokeOutcome;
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

/** What `remove` did to a release, or under `dryRun` would do. Paths are relative to the release. */
interface RemoveReport extends Report {
  release: string;
  name: string;
  dryRun: boolean;
  removed: string[];
  /** Files that went back to the release's own content, or to another add-on's. */
  restored: string[];
  /** Files that stay because they were changed, or put into a pack's folder, since it was installed. */
  kept: string[];
}

/** Files and folders to delete before the cook. */
interface RemoveStep {
  kind: 'remove';
  paths: string[];
}

/** A comparison as one page that loads nothing: the change in size, by map, by folder and by file. */
declare function renderDiffHtml(report: DiffReport, before: string, after: string): string;

/** An error and its fix. */
declare function renderError(report: ErrorReport, options?: TextOptions): string;

/** Findings on their own, the worst first. */
declare function renderFindings(findings: readonly Finding[], options?: TextOptions): string;

/**
 * A report as one page that loads nothing: verdict, findings, maps and a treemap of `entries`, which are
 * those of `list`. A container is replaced by the files in it when they are among the entries. Small files are
 * folded together, to keep the page under 10 MB.
 */
declare function renderHtml(report: InspectReport, entries: Iterable<ListedEntry>, costs?: PageCosts): string;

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

/** A report whose messages, fixes and notes name command-line flags where the libraries named options. */
declare function reportWithFlags<
  Any extends Report & {
    error?: Advice;
    diagnosis?: Advice | null;
  },
>(report: Any): Any;

declare function respelt<Any extends Advice>(advice: Any): Any;

/** How a packaged server booted and stopped. */
interface RunReport extends Report {
  /** The package folder. */
  path: string;
  port: number;
  /** The server's name for the last map that loaded; null when none was asked for or none loaded. */
  map: string | null;
  /** Each map that was asked for, in order. */
  maps?: LoadedMap[];
  /** Null when the server did not come up. */
  serverVersion?: string | null;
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

/** `+1.2 GB (+8.6%)`. */
declare function signedChange(before: number, after: number): string;

/** A file, folder or asset, and its bytes. */
interface SizedPath {
  path: string;
  size: number;
}

/** What a package or a cook scope costs, in bytes. */
interface SizeReport extends Report {
  /** The package or checkout. */
  path: string;
  /** A package's files, those in containers at their decoded size; or the source files that a cook would load. */
  total: number;
  /** What a package takes unpacked, with its containers as they are stored; null for a checkout. */
  onDisk: number | null;
  /** Whether some references could not be read, so that maps may cost more. A finding says why. */
  isLowerBound: boolean;
  /** The biggest first. */
  maps: MapCost[];
  /** What the maps cost together, with each asset counted once. */
  allMaps: number;
  /** Folders that do not overlap and add up to `total`, the biggest first. `A/*` is the files directly in `A`. */
  folders: SizedPath[];
  /** The largest assets, by package path. */
  assets: SizedPath[];
  /** The largest files that are no part of an asset. */
  files: SizedPath[];
}

/** A check that could not run, with the reason. */
declare function skip(id: CheckId, reason: string, path?: string): Finding;

/** How the server of a new release answered. */
interface SmokeOutcome {
  ok: boolean;
  serverVersion: string | null;
  maps: LoadedMap[];
}

/** `skip` means that the check could not run or was ignored. It never stands for a pass. */
type Status = 'pass' | 'warn' | 'fail' | 'skip';

/** A question that offers the nearest candidates, or `otherwise` when nothing is near. */
declare function suggest(name: string, candidates: Iterable<string>, otherwise: string): string;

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
  /** Break lines between words to fit this many columns. */
  width?: number;
}

/** What a call on the file system gives, or undefined where the system refuses it. Our own faults still throw. */
declare function unlessRefused<T>(call: () => T): T | undefined;

/** How findings become a verdict. */
interface VerdictOptions {
  /** Warnings fail too. */
  strict?: boolean;
  /** Check ids that still show, as `skip`, and no longer fail. `ID:SUBJECT` excuses one map or file. */
  ignore?: readonly Open<CheckId>[];
}

/** A problem that fails only under `strict`. */
declare function warn(id: CheckId, message: string, fix: string, path?: string): Finding;

/** How an asset gets into a package or a cook. */
interface WhyReport extends Report {
  /** The package or checkout. */
  path: string;
  /** The asset's package path. */
  asset: string;
  /** The bytes of its files; null for an asset that is referred to but is not there. */
  size: number | null;
  /** For each root that reaches the asset, the shortest list of package paths from it to the asset. */
  chains: string[][];
  /** What each chain starts from: a playable map, another asset that is always there, or a folder that is cooked whole. */
  roots: {
    kind: 'map' | 'asset' | 'folder';
    path: string;
  }[];
  /** The assets that refer to it directly. */
  dependents: string[];
  /** The assets that it refers to directly. */
  dependencies: string[];
}

/** The text with each {@link option} spelt as its command-line flag. */
declare function withFlags(text: string): string;

/** Runs a job, turning cancellation and operating-system errors into a {@link PackagingError}. */
declare function withTypedErrors<T>(signal: AbortSignal | undefined, job: () => Promise<T>): Promise<T>;

/** Breaks long lines between words, and hangs the rest under the line's last column. A long path stays whole. */
declare function wrap(text: string, width: number | undefined): string;
