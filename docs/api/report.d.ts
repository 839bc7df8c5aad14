// The public API of @carla/report. Generated: see docs/releasing.md.

import * as z from 'zod/mini';

declare module '@carla/report' {
  export { AddOnsReport };
  export { ArchiveReport };
  export { BuildPlan };
  export { BuildReport };
  export { Cause };
  export { CheckHelp };
  export { CheckId };
  export { CheckStage };
  export { CheckTables };
  export { Checkout };
  export { CleanReport };
  export { CommandReports };
  export { CommandStep };
  export { ComparedSide };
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
  export { Highlight };
  export { IdsOf };
  export { ImportMap };
  export { ImportPackage };
  export { ImportProp };
  export { ImportReport };
  export { ImportTile };
  export { IngestPlan };
  export { IngestReport };
  export { InspectReport };
  export { InstallReport };
  export { InstalledAddOn };
  export { KnownCauses };
  export { KnownChecks };
  export { LEFTOVER_KINDS };
  export { Leftover };
  export { LeftoverKind };
  export { LintReport };
  export { LintedFile };
  export { ListReport };
  export { ListedEntry };
  export { LoadedMap };
  export { Logger };
  export { MapCost };
  export { MeshesByRole };
  export { Open };
  export { Origin };
  export { PackageSummary };
  export { PackagedMap };
  export { PackagedWheel };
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
  export { Verdict };
  export { VerdictOptions };
  export { WhyReport };
  export { about };
  export { createReport };
  export { describeHighlight };
  export { excused };
  export { fail };
  export { isBinding };
  export { isSystemError };
  export { option };
  export { originIn };
  export { parseExcuse };
  export { pass };
  export { receiptPathFor };
  export { receiptPathsFor };
  export { respellOptions };
  export { shellWords };
  export { skip };
  export { unproven };
  export { warn };
  export { withTypedErrors };
}

declare module '@carla/report/html' {
  export { PageCosts };
  export { renderBuildHtml };
  export { renderDiffHtml };
  export { renderHtml };
}

declare module '@carla/report/junit' {
  export { JunitOptions };
  export { renderJunit };
}

declare module '@carla/report/markdown' {
  export { renderBuildMarkdown };
  export { renderDiffMarkdown };
  export { renderMarkdown };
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
  export { wrap };
}

/** The finding, marked as being about one map or other named thing. */
declare function about(subject: string, finding: Finding): Finding;

declare const addOnsFields: z.ZodMiniObject<
  {
    addons: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          name: z.ZodMiniString<string>;
          kind: z.ZodMiniEnum<{
            'asset-package': 'asset-package';
            'content-pack': 'content-pack';
          }>;
          /** A pack's own version, or the CARLA tag in an asset package's file name. */
          version: z.ZodMiniNullable<z.ZodMiniString<string>>;
          /** The names of its playable maps. */
          maps: z.ZodMiniArray<z.ZodMiniString<string>>;
          /** The file name that it was imported from; null for a pack that something else installed. */
          archive: z.ZodMiniNullable<z.ZodMiniString<string>>;
        },
        z.core.$strip
      >
    >;
  },
  z.core.$strip
>;

/** The add-ons that a release holds. */
interface AddOnsReport extends Report, z.infer<typeof addOnsFields> {}

declare const archiveFields: z.ZodMiniObject<
  {
    artifacts: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          path: z.ZodMiniString<string>;
          size: z.ZodMiniNumber<number>;
        },
        z.core.$strip
      >
    >;
    members: z.ZodMiniNumber<number>;
    /** Size before compression: of the tar stream, or of a zip's files. */
    unpackedSize: z.ZodMiniNumber<number>;
  },
  z.core.$strip
>;

/** The archive that `archive` wrote. */
interface ArchiveReport extends Report, z.infer<typeof archiveFields> {}

declare const buildFields: z.ZodMiniObject<
  {
    dryRun: z.ZodMiniBoolean<boolean>;
    /** What this run wrote, where it is now. A folder's size is that of its files. */
    artifacts: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          path: z.ZodMiniString<string>;
          size: z.ZodMiniNumber<number>;
        },
        z.core.$strip
      >
    >;
    /** What inspection found in each artifact. */
    packages: z.ZodMiniArray<
      z.ZodMiniType<PackageSummary, unknown, z.core.$ZodTypeInternals<PackageSummary, unknown>>
    >;
    /** One for each of `packages`, in the same order. */
    origins: z.ZodMiniOptional<
      z.ZodMiniArray<z.ZodMiniType<Origin, unknown, z.core.$ZodTypeInternals<Origin, unknown>>>
    >;
    /** CARLA's whole output; null when nothing was run. */
    log: z.ZodMiniNullable<z.ZodMiniString<string>>;
    /** Time spent in each phase, in order of first appearance. */
    phases: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          phase: z.ZodMiniEnum<{
            sort: 'sort';
            record: 'record';
            archive: 'archive';
            cook: 'cook';
            wheel: 'wheel';
            configure: 'configure';
            dependencies: 'dependencies';
            compile: 'compile';
            stage: 'stage';
            inspect: 'inspect';
            place: 'place';
            import: 'import';
            level: 'level';
            decals: 'decals';
          }>;
          seconds: z.ZodMiniNumber<number>;
        },
        z.core.$strip
      >
    >;
    /** Present when the cook failed. */
    diagnosis: z.ZodMiniOptional<
      z.ZodMiniType<Diagnosis, unknown, z.core.$ZodTypeInternals<Diagnosis, unknown>>
    >;
    /** Present when the release was booted. */
    smoke: z.ZodMiniOptional<
      z.ZodMiniType<SmokeOutcome, unknown, z.core.$ZodTypeInternals<SmokeOutcome, unknown>>
    >;
  },
  z.core.$strip
>;

/** Everything that a build will do, as plain data. */
interface BuildPlan extends z.infer<typeof buildPlanFields> {}

declare const buildPlanFields: z.ZodMiniObject<
  {
    /** The system that builds, which is also the one that the package is for. Left out, it is Linux. */
    platform: z.ZodMiniOptional<
      z.ZodMiniEnum<{
        Linux: 'Linux';
        Windows: 'Windows';
      }>
    >;
    config: z.ZodMiniString<string>;
    /** The environment variables that took effect, with their values. */
    variables: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
    steps: z.ZodMiniArray<
      z.ZodMiniUnion<
        readonly [
          z.ZodMiniObject<
            {
              /** `restore` puts an option back after the cook, even a failed or cancelled one. */
              kind: z.ZodMiniEnum<{
                cook: 'cook';
                configure: 'configure';
                restore: 'restore';
              }>;
              program: z.ZodMiniString<string>;
              args: z.ZodMiniArray<z.ZodMiniString<string>>;
              cwd: z.ZodMiniString<string>;
              /** Variables set on top of the caller's. */
              env: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
              /** A script that is sourced first. */
              activate: z.ZodMiniOptional<z.ZodMiniString<string>>;
            },
            z.core.$strip
          >,
          z.ZodMiniObject<
            {
              kind: z.ZodMiniLiteral<'remove'>;
              paths: z.ZodMiniArray<z.ZodMiniString<string>>;
            },
            z.core.$strip
          >,
        ]
      >
    >;
    /** Where CARLA writes its packages. */
    outputFolder: z.ZodMiniString<string>;
    artifacts: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          kind: z.ZodMiniEnum<{
            release: 'release';
            'asset-package': 'asset-package';
            'content-pack': 'content-pack';
          }>;
          /** The staged tree; null when CARLA deletes it. */
          folder: z.ZodMiniNullable<z.ZodMiniString<string>>;
          /** Null when none is due. */
          archive: z.ZodMiniNullable<z.ZodMiniString<string>>;
          /** Package paths. */
          maps: z.ZodMiniArray<z.ZodMiniString<string>>;
          /** Object paths. */
          props: z.ZodMiniArray<z.ZodMiniString<string>>;
          /** File names of post-process profiles. */
          profiles: z.ZodMiniArray<z.ZodMiniString<string>>;
          /** UE5: the engine's own staging folder, which holds this run's files only. */
          stagedCopy: z.ZodMiniOptional<z.ZodMiniString<string>>;
          /** UE5: whether the checkout's server can list and switch to nested maps. */
          switchesMaps: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
          /** The folder as CARLA names it, when it is then renamed to `folder`. */
          writtenAs: z.ZodMiniOptional<z.ZodMiniString<string>>;
          /** UE5: the file that content packs for this release are built against. It travels with the package. */
          releaseMetadata: z.ZodMiniOptional<z.ZodMiniString<string>>;
          /** The package that an add-on is inspected against. */
          base: z.ZodMiniOptional<z.ZodMiniString<string>>;
          /** Staged trees that are deleted once the archive has passed its checks. */
          intermediates: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        },
        z.core.$strip
      >
    >;
    /** Old archives that CARLA would add to. Each waits under another name until a good one has replaced it. */
    setAside: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    /** Set when we write the archive ourselves, after inspecting the folder. */
    fastArchive: z.ZodMiniNullable<
      z.ZodMiniObject<
        {
          removeFolder: z.ZodMiniBoolean<boolean>;
        },
        z.core.$strip
      >
    >;
    destination: z.ZodMiniNullable<
      z.ZodMiniObject<
        {
          folder: z.ZodMiniString<string>;
          mode: z.ZodMiniEnum<{
            move: 'move';
            copy: 'copy';
          }>;
          replace: z.ZodMiniBoolean<boolean>;
        },
        z.core.$strip
      >
    >;
    /** The release is booted before anything is placed. */
    smoke: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
  },
  z.core.$strip
>;

/** A build, from its first check to the artifact's place. */
interface BuildReport extends DoctorReport, z.infer<typeof buildFields> {}

/** A cause that `@carla/build-log` knows. Without that library, it is any string. */
type Cause = KeysOrAnyString<KnownCauses>;

/** What `help` and the manual say of a check, in Markdown. What only warns stands in _italics_. */
interface CheckHelp {
  meaning: string;
  fix: string;
}

/** The id of a check of any library that the program imports. Without such a library, it is any string. */
type CheckId = KeysOrAnyString<KnownChecks>;

/** A CARLA source tree and its engine line. */
interface Checkout extends z.infer<typeof checkoutFields> {}

declare const checkoutFields: z.ZodMiniObject<
  {
    engine: z.ZodMiniEnum<{
      ue4: 'ue4';
      ue5: 'ue5';
    }>;
    /** The real path. */
    root: z.ZodMiniString<string>;
  },
  z.core.$strip
>;

/** When a check is made: before a build, on its package, on a comparison, on add-ons, or on a running server. */
type CheckStage = 'build' | 'artifact' | 'diff' | 'addOn' | 'server';

/** The checks that one library owns, by stage and id. */
type CheckTables = Partial<Record<CheckStage, Record<string, CheckHelp>>>;

declare const cleanFields: z.ZodMiniObject<
  {
    checkout: z.ZodMiniType<Checkout, unknown, z.core.$ZodTypeInternals<Checkout, unknown>>;
    /** What `delete` removes or, when `deleted` is set, has removed. */
    removable: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          path: z.ZodMiniString<string>;
          /** In bytes. A folder's is that of its files. */
          size: z.ZodMiniNumber<number>;
          kind: z.ZodMiniEnum<{
            record: 'record';
            archive: 'archive';
            staged: 'staged';
            cook: 'cook';
            log: 'log';
            partial: 'partial';
          }>;
          /** ISO 8601. */
          modifiedAt: z.ZodMiniString<string>;
        },
        z.core.$strip
      >
    >;
    /** Output of builds that `keep`, `only` or a running server holds back. */
    kept: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          path: z.ZodMiniString<string>;
          /** In bytes. A folder's is that of its files. */
          size: z.ZodMiniNumber<number>;
          kind: z.ZodMiniEnum<{
            record: 'record';
            archive: 'archive';
            staged: 'staged';
            cook: 'cook';
            log: 'log';
            partial: 'partial';
          }>;
          /** ISO 8601. */
          modifiedAt: z.ZodMiniString<string>;
        },
        z.core.$strip
      >
    >;
    /** What lies among the packages and is never removed, because nothing shows that a build wrote it as it is. */
    leftAlone: z.ZodMiniDefault<
      z.ZodMiniArray<
        z.ZodMiniObject<
          {
            path: z.ZodMiniString<string>;
            reason: z.ZodMiniString<string>;
          },
          z.core.$strip
        >
      >
    >;
    deleted: z.ZodMiniBoolean<boolean>;
  },
  z.core.$strip
>;

/** What earlier builds left in a checkout. */
interface CleanReport extends Report, z.infer<typeof cleanFields> {}

declare const COMMAND_SCHEMAS: {
  addons: z.ZodMiniType<AddOnsReport, unknown, z.core.$ZodTypeInternals<AddOnsReport, unknown>>;
  archive: z.ZodMiniType<ArchiveReport, unknown, z.core.$ZodTypeInternals<ArchiveReport, unknown>>;
  build: z.ZodMiniType<BuildReport, unknown, z.core.$ZodTypeInternals<BuildReport, unknown>>;
  clean: z.ZodMiniType<CleanReport, unknown, z.core.$ZodTypeInternals<CleanReport, unknown>>;
  define: z.ZodMiniType<DefineReport, unknown, z.core.$ZodTypeInternals<DefineReport, unknown>>;
  diff: z.ZodMiniType<DiffReport, unknown, z.core.$ZodTypeInternals<DiffReport, unknown>>;
  doctor: z.ZodMiniType<DoctorReport, unknown, z.core.$ZodTypeInternals<DoctorReport, unknown>>;
  explain: z.ZodMiniType<ExplainReport, unknown, z.core.$ZodTypeInternals<ExplainReport, unknown>>;
  extract: z.ZodMiniType<ExtractReport, unknown, z.core.$ZodTypeInternals<ExtractReport, unknown>>;
  import: z.ZodMiniType<ImportReport, unknown, z.core.$ZodTypeInternals<ImportReport, unknown>>;
  ingest: z.ZodMiniType<IngestReport, unknown, z.core.$ZodTypeInternals<IngestReport, unknown>>;
  inspect: z.ZodMiniType<InspectReport, unknown, z.core.$ZodTypeInternals<InspectReport, unknown>>;
  install: z.ZodMiniType<InstallReport, unknown, z.core.$ZodTypeInternals<InstallReport, unknown>>;
  lint: z.ZodMiniType<LintReport, unknown, z.core.$ZodTypeInternals<LintReport, unknown>>;
  list: z.ZodMiniType<ListReport, unknown, z.core.$ZodTypeInternals<ListReport, unknown>>;
  pack: z.ZodMiniType<BuildReport, unknown, z.core.$ZodTypeInternals<BuildReport, unknown>>;
  remove: z.ZodMiniType<RemoveReport, unknown, z.core.$ZodTypeInternals<RemoveReport, unknown>>;
  run: z.ZodMiniType<RunReport, unknown, z.core.$ZodTypeInternals<RunReport, unknown>>;
  scope: z.ZodMiniType<ScopeReport, unknown, z.core.$ZodTypeInternals<ScopeReport, unknown>>;
  size: z.ZodMiniType<SizeReport, unknown, z.core.$ZodTypeInternals<SizeReport, unknown>>;
  why: z.ZodMiniType<WhyReport, unknown, z.core.$ZodTypeInternals<WhyReport, unknown>>;
};

/** The report of each command. */
type CommandReports = {
  [Command in keyof typeof COMMAND_SCHEMAS]: z.infer<(typeof COMMAND_SCHEMAS)[Command]>;
};

/** A program to run. Its arguments pass through no shell of ours. */
interface CommandStep extends z.infer<typeof commandStepFields> {}

declare const commandStepFields: z.ZodMiniObject<
  {
    /** `restore` puts an option back after the cook, even a failed or cancelled one. */
    kind: z.ZodMiniEnum<{
      cook: 'cook';
      configure: 'configure';
      restore: 'restore';
    }>;
    program: z.ZodMiniString<string>;
    args: z.ZodMiniArray<z.ZodMiniString<string>>;
    cwd: z.ZodMiniString<string>;
    /** Variables set on top of the caller's. */
    env: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
    /** A script that is sourced first. */
    activate: z.ZodMiniOptional<z.ZodMiniString<string>>;
  },
  z.core.$strip
>;

/** One of two packages that were compared, or the receipt that stood for it. */
interface ComparedSide extends z.infer<typeof comparedSideFields> {}

declare const comparedSideFields: z.ZodMiniObject<
  {
    package: z.ZodMiniType<PackageSummary, unknown, z.core.$ZodTypeInternals<PackageSummary, unknown>>;
    origin: z.ZodMiniType<Origin, unknown, z.core.$ZodTypeInternals<Origin, unknown>>;
    isReceipt: z.ZodMiniBoolean<boolean>;
  },
  z.core.$strip
>;

/**
 * Applies `ignore` and `strict` to findings and gives the verdict.
 *
 * @param binding the checks whose failures cannot be ignored, because the job is then not done
 */
declare function createReport(
  findings: readonly Finding[],
  { strict, ignore }?: VerdictOptions,
  notes?: readonly string[],
  binding?: readonly string[],
): Report;

declare const dataState: z.ZodMiniEnum<{
  staged: 'staged';
  unstaged: 'unstaged';
  missing: 'missing';
}>;

/** Whether a map's data file exists, and whether a package would get it. */
type DataState = z.infer<typeof dataState>;

declare const defineFields: z.ZodMiniObject<
  {
    checkout: z.ZodMiniType<Checkout, unknown, z.core.$ZodTypeInternals<Checkout, unknown>>;
    path: z.ZodMiniString<string>;
    /** The generated text; null under `check`, or when a map or prop could not be found. */
    text: z.ZodMiniNullable<z.ZodMiniString<string>>;
    written: z.ZodMiniBoolean<boolean>;
  },
  z.core.$strip
>;

/** A `*.Package.json` that was generated or checked. */
interface DefineReport extends Report, z.infer<typeof defineFields> {}

declare const depth: z.ZodMiniEnum<{
  quick: 'quick';
  structural: 'structural';
  full: 'full';
}>;

/** How much of the containers is checked. Only `full` can say "verified". */
type Depth = z.infer<typeof depth>;

/** What a highlight is about, such as `roads of Town12`. */
declare function describeHighlight({ kind, name, before, after }: Highlight): string;

/** Why a build or a server failed. */
interface Diagnosis extends z.infer<typeof diagnosisFields> {
  /** A slug such as `out-of-memory`; null for a failure that is not in the catalogue. */
  cause: Open<Cause> | null;
}

declare const diagnosisFields: z.ZodMiniObject<
  {
    cause: z.ZodMiniNullable<z.ZodMiniString<string>>;
    /** The cause in a sentence. */
    summary: z.ZodMiniString<string>;
    /** 1-based number of the line that shows it best; null when no line does. */
    line: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
    fix: z.ZodMiniString<string>;
    /** That line and a few around it, without colour codes. */
    context: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          line: z.ZodMiniNumber<number>;
          text: z.ZodMiniString<string>;
        },
        z.core.$strip
      >
    >;
    /** How many lines show the same fault. */
    occurrences: z.ZodMiniNumber<number>;
    /** True when the log shows neither an error nor an end, so that nothing is known to have failed. */
    inconclusive: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
  },
  z.core.$strip
>;

declare const diffFields: z.ZodMiniObject<
  {
    /** What users will notice, the losses first. Absent when a side could not be listed. So is `sides`. */
    highlights: z.ZodMiniOptional<
      z.ZodMiniArray<
        z.ZodMiniObject<
          {
            kind: z.ZodMiniEnum<{
              map: 'map';
              config: 'config';
              roads: 'roads';
              navigation: 'navigation';
              ros2: 'ros2';
              prop: 'prop';
              wheel: 'wheel';
              commit: 'commit';
            }>;
            /** `unknown` may be a loss: one side does not tell. */
            change: z.ZodMiniEnum<{
              changed: 'changed';
              unknown: 'unknown';
              lost: 'lost';
              gained: 'gained';
            }>;
            /** Of the map, prop, wheel or repository. Absent when it is about all of the kind. */
            name: z.ZodMiniOptional<z.ZodMiniString<string>>;
            /** What a configuration or a commit changed from and to. */
            before: z.ZodMiniOptional<z.ZodMiniString<string>>;
            after: z.ZodMiniOptional<z.ZodMiniString<string>>;
          },
          z.core.$strip
        >
      >
    >;
    sides: z.ZodMiniOptional<
      z.ZodMiniObject<
        {
          before: z.ZodMiniObject<
            {
              package: z.ZodMiniType<
                PackageSummary,
                unknown,
                z.core.$ZodTypeInternals<PackageSummary, unknown>
              >;
              origin: z.ZodMiniType<Origin, unknown, z.core.$ZodTypeInternals<Origin, unknown>>;
              isReceipt: z.ZodMiniBoolean<boolean>;
            },
            z.core.$strip
          >;
          after: z.ZodMiniObject<
            {
              package: z.ZodMiniType<
                PackageSummary,
                unknown,
                z.core.$ZodTypeInternals<PackageSummary, unknown>
              >;
              origin: z.ZodMiniType<Origin, unknown, z.core.$ZodTypeInternals<Origin, unknown>>;
              isReceipt: z.ZodMiniBoolean<boolean>;
            },
            z.core.$strip
          >;
        },
        z.core.$strip
      >
    >;
    /** The bytes of the compared files, as `size` counts them. Absent when a side could not be listed. */
    sizes: z.ZodMiniOptional<
      z.ZodMiniObject<
        {
          before: z.ZodMiniNumber<number>;
          after: z.ZodMiniNumber<number>;
        },
        z.core.$strip
      >
    >;
    /** The playable maps whose whole cost changed, the biggest change first. Null where a side lacks the map. */
    mapSizes: z.ZodMiniOptional<
      z.ZodMiniArray<
        z.ZodMiniObject<
          {
            name: z.ZodMiniString<string>;
            path: z.ZodMiniString<string>;
            before: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
            after: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
          },
          z.core.$strip
        >
      >
    >;
    /** The folders in which sizes changed, which do not overlap. `A/*` is the files directly in `A`. */
    folderSizes: z.ZodMiniOptional<
      z.ZodMiniArray<
        z.ZodMiniObject<
          {
            path: z.ZodMiniString<string>;
            before: z.ZodMiniNumber<number>;
            after: z.ZodMiniNumber<number>;
          },
          z.core.$strip
        >
      >
    >;
    added: z.ZodMiniArray<z.ZodMiniString<string>>;
    removed: z.ZodMiniArray<z.ZodMiniString<string>>;
    changed: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** Files that cannot be compared without a decoder. */
    undetermined: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** Package paths of playable maps. */
    maps: z.ZodMiniObject<
      {
        added: z.ZodMiniArray<z.ZodMiniString<string>>;
        removed: z.ZodMiniArray<z.ZodMiniString<string>>;
      },
      z.core.$strip
    >;
    commits: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          name: z.ZodMiniString<string>;
          before: z.ZodMiniNullable<z.ZodMiniString<string>>;
          after: z.ZodMiniNullable<z.ZodMiniString<string>>;
        },
        z.core.$strip
      >
    >;
    /** Added, removed and changed files, the biggest change in size first. */
    sizeChanges: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          path: z.ZodMiniString<string>;
          before: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
          after: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
        },
        z.core.$strip
      >
    >;
  },
  z.core.$strip
>;

/** What differs between two packages. */
interface DiffReport extends Report, z.infer<typeof diffFields> {}

declare const doctorFields: z.ZodMiniObject<
  {
    checkout: z.ZodMiniObject<
      {
        engine: z.ZodMiniEnum<{
          ue4: 'ue4';
          ue5: 'ue5';
        }>;
        /** The real path. */
        root: z.ZodMiniString<string>;
      },
      z.core.$strip
    >;
    plan: z.ZodMiniObject<
      {
        /** The system that builds, which is also the one that the package is for. Left out, it is Linux. */
        platform: z.ZodMiniOptional<
          z.ZodMiniEnum<{
            Linux: 'Linux';
            Windows: 'Windows';
          }>
        >;
        config: z.ZodMiniString<string>;
        /** The environment variables that took effect, with their values. */
        variables: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
        steps: z.ZodMiniArray<
          z.ZodMiniUnion<
            readonly [
              z.ZodMiniObject<
                {
                  /** `restore` puts an option back after the cook, even a failed or cancelled one. */
                  kind: z.ZodMiniEnum<{
                    cook: 'cook';
                    configure: 'configure';
                    restore: 'restore';
                  }>;
                  program: z.ZodMiniString<string>;
                  args: z.ZodMiniArray<z.ZodMiniString<string>>;
                  cwd: z.ZodMiniString<string>;
                  /** Variables set on top of the caller's. */
                  env: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
                  /** A script that is sourced first. */
                  activate: z.ZodMiniOptional<z.ZodMiniString<string>>;
                },
                z.core.$strip
              >,
              z.ZodMiniObject<
                {
                  kind: z.ZodMiniLiteral<'remove'>;
                  paths: z.ZodMiniArray<z.ZodMiniString<string>>;
                },
                z.core.$strip
              >,
            ]
          >
        >;
        /** Where CARLA writes its packages. */
        outputFolder: z.ZodMiniString<string>;
        artifacts: z.ZodMiniArray<
          z.ZodMiniObject<
            {
              kind: z.ZodMiniEnum<{
                release: 'release';
                'asset-package': 'asset-package';
                'content-pack': 'content-pack';
              }>;
              /** The staged tree; null when CARLA deletes it. */
              folder: z.ZodMiniNullable<z.ZodMiniString<string>>;
              /** Null when none is due. */
              archive: z.ZodMiniNullable<z.ZodMiniString<string>>;
              /** Package paths. */
              maps: z.ZodMiniArray<z.ZodMiniString<string>>;
              /** Object paths. */
              props: z.ZodMiniArray<z.ZodMiniString<string>>;
              /** File names of post-process profiles. */
              profiles: z.ZodMiniArray<z.ZodMiniString<string>>;
              /** UE5: the engine's own staging folder, which holds this run's files only. */
              stagedCopy: z.ZodMiniOptional<z.ZodMiniString<string>>;
              /** UE5: whether the checkout's server can list and switch to nested maps. */
              switchesMaps: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
              /** The folder as CARLA names it, when it is then renamed to `folder`. */
              writtenAs: z.ZodMiniOptional<z.ZodMiniString<string>>;
              /** UE5: the file that content packs for this release are built against. It travels with the package. */
              releaseMetadata: z.ZodMiniOptional<z.ZodMiniString<string>>;
              /** The package that an add-on is inspected against. */
              base: z.ZodMiniOptional<z.ZodMiniString<string>>;
              /** Staged trees that are deleted once the archive has passed its checks. */
              intermediates: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
            },
            z.core.$strip
          >
        >;
        /** Old archives that CARLA would add to. Each waits under another name until a good one has replaced it. */
        setAside: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        /** Set when we write the archive ourselves, after inspecting the folder. */
        fastArchive: z.ZodMiniNullable<
          z.ZodMiniObject<
            {
              removeFolder: z.ZodMiniBoolean<boolean>;
            },
            z.core.$strip
          >
        >;
        destination: z.ZodMiniNullable<
          z.ZodMiniObject<
            {
              folder: z.ZodMiniString<string>;
              mode: z.ZodMiniEnum<{
                move: 'move';
                copy: 'copy';
              }>;
              replace: z.ZodMiniBoolean<boolean>;
            },
            z.core.$strip
          >
        >;
        /** The release is booted before anything is placed. */
        smoke: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
      },
      z.core.$strip
    >;
  },
  z.core.$strip
>;

/** The checks before a build. */
interface DoctorReport extends Report, z.infer<typeof doctorFields> {}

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

declare const errorFields: z.ZodMiniObject<
  {
    error: z.ZodMiniObject<
      {
        code: z.ZodMiniType<
          Open<
            | 'io'
            | 'limit-exceeded'
            | 'unknown-input'
            | 'usage'
            | 'not-found'
            | 'damaged'
            | 'encrypted'
            | 'unsupported'
            | 'exists'
            | 'cancelled'
            | 'internal'
          >,
          unknown,
          z.core.$ZodTypeInternals<
            Open<
              | 'io'
              | 'limit-exceeded'
              | 'unknown-input'
              | 'usage'
              | 'not-found'
              | 'damaged'
              | 'encrypted'
              | 'unsupported'
              | 'exists'
              | 'cancelled'
              | 'internal'
            >,
            unknown
          >
        >;
        message: z.ZodMiniString<string>;
        fix: z.ZodMiniOptional<z.ZodMiniString<string>>;
      },
      z.core.$strip
    >;
  },
  z.core.$strip
>;

/** What `--json` prints when a command could not give its report. */
interface ErrorReport extends Report, z.infer<typeof errorFields> {}

/** Validates what `--json` prints in place of a report. */
declare const errorReportSchema: z.ZodMiniType<
  ErrorReport,
  unknown,
  z.core.$ZodTypeInternals<ErrorReport, unknown>
>;

/** A check that the user turned off. The verdict stays `ok`, and its headline says so. */
declare function excused(id: CheckId, reason: string, path?: string): Finding;

declare const explainFields: z.ZodMiniObject<
  {
    /** Null for a good build and a healthy server. */
    diagnosis: z.ZodMiniNullable<
      z.ZodMiniObject<
        {
          cause: z.ZodMiniNullable<z.ZodMiniString<string>>;
          /** The cause in a sentence. */
          summary: z.ZodMiniString<string>;
          /** 1-based number of the line that shows it best; null when no line does. */
          line: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
          fix: z.ZodMiniString<string>;
          /** That line and a few around it, without colour codes. */
          context: z.ZodMiniArray<
            z.ZodMiniObject<
              {
                line: z.ZodMiniNumber<number>;
                text: z.ZodMiniString<string>;
              },
              z.core.$strip
            >
          >;
          /** How many lines show the same fault. */
          occurrences: z.ZodMiniNumber<number>;
          /** True when the log shows neither an error nor an end, so that nothing is known to have failed. */
          inconclusive: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        },
        z.core.$strip
      >
    >;
  },
  z.core.$strip
>;

/** The reading of a build's log, or a server's. */
interface ExplainReport extends Report, z.infer<typeof explainFields> {}

declare const extractFields: z.ZodMiniObject<
  {
    out: z.ZodMiniString<string>;
    entries: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          path: z.ZodMiniString<string>;
          /** Decoded size in bytes. */
          size: z.ZodMiniNumber<number>;
          /** The container that holds it. */
          container: z.ZodMiniOptional<z.ZodMiniString<string>>;
          sha256: z.ZodMiniOptional<z.ZodMiniString<string>>;
        },
        z.core.$strip
      >
    >;
  },
  z.core.$strip
>;

/** The files that `extract` wrote. */
interface ExtractReport extends Report, z.infer<typeof extractFields> {}

/** A problem that fails the report. */
declare function fail(id: CheckId, message: string, fix: string, path?: string): Finding;

/** The outcome of one check on one subject. A check may give several. */
interface Finding extends z.infer<typeof findingFields> {
  /** A check id. Later releases add checks. */
  id: Open<CheckId>;
}

declare const findingFields: z.ZodMiniObject<
  {
    id: z.ZodMiniString<string>;
    status: z.ZodMiniEnum<{
      pass: 'pass';
      warn: 'warn';
      fail: 'fail';
      skip: 'skip';
    }>;
    message: z.ZodMiniString<string>;
    /** What to do about it. Every `warn` and `fail` has one. */
    fix: z.ZodMiniOptional<z.ZodMiniString<string>>;
    /** The file or folder concerned. */
    path: z.ZodMiniOptional<z.ZodMiniString<string>>;
    /** The map or other named thing concerned, as `ignore` takes it in `ID:SUBJECT`. */
    subject: z.ZodMiniOptional<z.ZodMiniString<string>>;
    /**
     * Why a `skip` matters. `unproven`: the check is needed and its bytes could not be read. `excused`: the user turned it
     * off, with `ignore` or `depth`. Absent when the check does not apply.
     */
    skipped: z.ZodMiniOptional<
      z.ZodMiniEnum<{
        unproven: 'unproven';
        excused: 'excused';
      }>
    >;
    /** On an unproven finding: the id of the check that reports why this one could not run, and how to fix that. */
    causedBy: z.ZodMiniOptional<z.ZodMiniString<string>>;
  },
  z.core.$strip
>;

/** A difference that the users of a package will notice. */
interface Highlight extends z.infer<typeof highlightFields> {}

declare const highlightFields: z.ZodMiniObject<
  {
    kind: z.ZodMiniEnum<{
      map: 'map';
      config: 'config';
      roads: 'roads';
      navigation: 'navigation';
      ros2: 'ros2';
      prop: 'prop';
      wheel: 'wheel';
      commit: 'commit';
    }>;
    /** `unknown` may be a loss: one side does not tell. */
    change: z.ZodMiniEnum<{
      changed: 'changed';
      unknown: 'unknown';
      lost: 'lost';
      gained: 'gained';
    }>;
    /** Of the map, prop, wheel or repository. Absent when it is about all of the kind. */
    name: z.ZodMiniOptional<z.ZodMiniString<string>>;
    /** What a configuration or a commit changed from and to. */
    before: z.ZodMiniOptional<z.ZodMiniString<string>>;
    after: z.ZodMiniOptional<z.ZodMiniString<string>>;
  },
  z.core.$strip
>;

/** The ids in a library's tables, in the form that {@link KnownChecks} extends. */
type IdsOf<Tables> = Record<
  {
    [Stage in keyof Tables]: keyof Tables[Stage];
  }[keyof Tables],
  true
>;

declare const importFields: z.ZodMiniObject<
  {
    release: z.ZodMiniString<string>;
    dryRun: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    addons: z.ZodMiniOptional<
      z.ZodMiniArray<
        z.ZodMiniObject<
          {
            name: z.ZodMiniString<string>;
            kind: z.ZodMiniEnum<{
              'asset-package': 'asset-package';
              'content-pack': 'content-pack';
            }>;
            /** A pack's own version, or the CARLA tag in an asset package's file name. */
            version: z.ZodMiniNullable<z.ZodMiniString<string>>;
            /** The names of its playable maps. */
            maps: z.ZodMiniArray<z.ZodMiniString<string>>;
            /** The file name that it was imported from; null for a pack that something else installed. */
            archive: z.ZodMiniNullable<z.ZodMiniString<string>>;
          },
          z.core.$strip
        >
      >
    >;
    added: z.ZodMiniArray<z.ZodMiniString<string>>;
    replaced: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** Files that the release already held and that were left alone. */
    kept: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** Files that only the replaced version of an add-on had. */
    removed: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    /** The archives' maps, as the release now holds them. */
    maps: z.ZodMiniArray<z.ZodMiniType<PackagedMap, unknown, z.core.$ZodTypeInternals<PackagedMap, unknown>>>;
  },
  z.core.$strip
>;

declare const importMap: z.ZodMiniObject<
  {
    name: z.ZodMiniString<string>;
    /** The level, such as `/Game/Harbor/Maps/Harbor/Harbor`. */
    packagePath: z.ZodMiniString<string>;
    xodr: z.ZodMiniString<string>;
    /** The FBX of a standard map; null for a tiled one. */
    source: z.ZodMiniNullable<z.ZodMiniString<string>>;
    tiles: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          x: z.ZodMiniNumber<number>;
          y: z.ZodMiniNumber<number>;
          source: z.ZodMiniString<string>;
        },
        z.core.$strip
      >
    >;
    /** In metres; null for a standard map. */
    tileSize: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
    useCarlaMaterials: z.ZodMiniBoolean<boolean>;
    /** Null when the road file could not be read. */
    roads: z.ZodMiniNullable<
      z.ZodMiniObject<
        {
          roads: z.ZodMiniNumber<number>;
          junctions: z.ZodMiniNumber<number>;
          /** Of all roads, in metres. */
          length: z.ZodMiniNumber<number>;
        },
        z.core.$strip
      >
    >;
    /** Null when one of its FBX files could not be read. */
    meshes: z.ZodMiniNullable<
      z.ZodMiniObject<
        {
          road: z.ZodMiniArray<z.ZodMiniString<string>>;
          roadLine: z.ZodMiniArray<z.ZodMiniString<string>>;
          sidewalk: z.ZodMiniArray<z.ZodMiniString<string>>;
          /** Every mesh that is named as nothing else, buildings included. */
          terrain: z.ZodMiniArray<z.ZodMiniString<string>>;
          /** Those that CARLA keeps out of the level, for "light" or "sign" in a name. */
          leftOut: z.ZodMiniArray<z.ZodMiniString<string>>;
        },
        z.core.$strip
      >
    >;
  },
  z.core.$strip
>;

/** A map that CARLA's import would make. Its files are given by their full paths. */
type ImportMap = z.infer<typeof importMap>;

declare const importPackage: z.ZodMiniObject<
  {
    name: z.ZodMiniString<string>;
    /** The JSON. */
    file: z.ZodMiniString<string>;
    /** Whether the folder has no JSON yet, so that CARLA would write this one from the files that it finds. */
    isGenerated: z.ZodMiniBoolean<boolean>;
    maps: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          name: z.ZodMiniString<string>;
          /** The level, such as `/Game/Harbor/Maps/Harbor/Harbor`. */
          packagePath: z.ZodMiniString<string>;
          xodr: z.ZodMiniString<string>;
          /** The FBX of a standard map; null for a tiled one. */
          source: z.ZodMiniNullable<z.ZodMiniString<string>>;
          tiles: z.ZodMiniArray<
            z.ZodMiniObject<
              {
                x: z.ZodMiniNumber<number>;
                y: z.ZodMiniNumber<number>;
                source: z.ZodMiniString<string>;
              },
              z.core.$strip
            >
          >;
          /** In metres; null for a standard map. */
          tileSize: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
          useCarlaMaterials: z.ZodMiniBoolean<boolean>;
          /** Null when the road file could not be read. */
          roads: z.ZodMiniNullable<
            z.ZodMiniObject<
              {
                roads: z.ZodMiniNumber<number>;
                junctions: z.ZodMiniNumber<number>;
                /** Of all roads, in metres. */
                length: z.ZodMiniNumber<number>;
              },
              z.core.$strip
            >
          >;
          /** Null when one of its FBX files could not be read. */
          meshes: z.ZodMiniNullable<
            z.ZodMiniObject<
              {
                road: z.ZodMiniArray<z.ZodMiniString<string>>;
                roadLine: z.ZodMiniArray<z.ZodMiniString<string>>;
                sidewalk: z.ZodMiniArray<z.ZodMiniString<string>>;
                /** Every mesh that is named as nothing else, buildings included. */
                terrain: z.ZodMiniArray<z.ZodMiniString<string>>;
                /** Those that CARLA keeps out of the level, for "light" or "sign" in a name. */
                leftOut: z.ZodMiniArray<z.ZodMiniString<string>>;
              },
              z.core.$strip
            >
          >;
        },
        z.core.$strip
      >
    >;
    props: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          name: z.ZodMiniString<string>;
          /** The mesh that the definition will name, such as `/Game/Park/Static/Static/Bench/Bench`. */
          packagePath: z.ZodMiniString<string>;
          source: z.ZodMiniString<string>;
          tag: z.ZodMiniString<string>;
          size: z.ZodMiniString<string>;
        },
        z.core.$strip
      >
    >;
  },
  z.core.$strip
>;

/** What one JSON of the `Import` folder becomes: the folder `Content/<name>` with its definition. */
type ImportPackage = z.infer<typeof importPackage>;

declare const importProp: z.ZodMiniObject<
  {
    name: z.ZodMiniString<string>;
    /** The mesh that the definition will name, such as `/Game/Park/Static/Static/Bench/Bench`. */
    packagePath: z.ZodMiniString<string>;
    source: z.ZodMiniString<string>;
    tag: z.ZodMiniString<string>;
    size: z.ZodMiniString<string>;
  },
  z.core.$strip
>;

/** A prop that CARLA's import would make. */
type ImportProp = z.infer<typeof importProp>;

/** What `import` did to a release, or under `dryRun` would do. Paths are relative to the release. */
interface ImportReport extends Report, z.infer<typeof importFields> {}

declare const importTile: z.ZodMiniObject<
  {
    x: z.ZodMiniNumber<number>;
    y: z.ZodMiniNumber<number>;
    source: z.ZodMiniString<string>;
  },
  z.core.$strip
>;

/** The FBX of one tile. It becomes the level `<map>_Tile_<x>_<y>` beside its map's. */
type ImportTile = z.infer<typeof importTile>;

declare const ingestFields: z.ZodMiniObject<
  {
    /**
     * What the import replaced, by paths that were relative to the checkout and now are to `folder`. Null when there
     * was nothing, and after a failure, which puts it back.
     */
    moved: z.ZodMiniNullable<
      z.ZodMiniObject<
        {
          folder: z.ZodMiniString<string>;
          paths: z.ZodMiniArray<z.ZodMiniString<string>>;
        },
        z.core.$strip
      >
    >;
    /** The arguments of the `carla-package` command to run next; null unless something was imported. */
    next: z.ZodMiniNullable<z.ZodMiniArray<z.ZodMiniString<string>>>;
    log: z.ZodMiniNullable<z.ZodMiniString<string>>;
    diagnosis: z.ZodMiniOptional<
      z.ZodMiniType<Diagnosis, unknown, z.core.$ZodTypeInternals<Diagnosis, unknown>>
    >;
    dryRun: z.ZodMiniBoolean<boolean>;
    phases: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          phase: z.ZodMiniEnum<{
            sort: 'sort';
            record: 'record';
            archive: 'archive';
            cook: 'cook';
            wheel: 'wheel';
            configure: 'configure';
            dependencies: 'dependencies';
            compile: 'compile';
            stage: 'stage';
            inspect: 'inspect';
            place: 'place';
            import: 'import';
            level: 'level';
            decals: 'decals';
          }>;
          seconds: z.ZodMiniNumber<number>;
        },
        z.core.$strip
      >
    >;
    checkout: z.ZodMiniType<Checkout, unknown, z.core.$ZodTypeInternals<Checkout, unknown>>;
    plan: z.ZodMiniObject<
      {
        /** The last one is CARLA's import. Any before it build what that needs. */
        steps: z.ZodMiniArray<
          z.ZodMiniType<CommandStep, unknown, z.core.$ZodTypeInternals<CommandStep, unknown>>
        >;
        /** The files and folders of an earlier import, which are first moved out of `Content`. */
        setAside: z.ZodMiniArray<z.ZodMiniString<string>>;
        platform: z.ZodMiniOptional<
          z.ZodMiniEnum<{
            Linux: 'Linux';
            Windows: 'Windows';
          }>
        >;
        variables: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
      },
      z.core.$strip
    >;
    /** What the `Import` folder holds. */
    packages: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          name: z.ZodMiniString<string>;
          file: z.ZodMiniString<string>;
          isGenerated: z.ZodMiniBoolean<boolean>;
          maps: z.ZodMiniArray<
            z.ZodMiniObject<
              {
                name: z.ZodMiniString<string>;
                packagePath: z.ZodMiniString<string>;
                xodr: z.ZodMiniString<string>;
                source: z.ZodMiniNullable<z.ZodMiniString<string>>;
                tiles: z.ZodMiniArray<
                  z.ZodMiniObject<
                    {
                      x: z.ZodMiniNumber<number>;
                      y: z.ZodMiniNumber<number>;
                      source: z.ZodMiniString<string>;
                    },
                    z.core.$strip
                  >
                >;
                tileSize: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
                useCarlaMaterials: z.ZodMiniBoolean<boolean>;
                roads: z.ZodMiniNullable<
                  z.ZodMiniObject<
                    {
                      roads: z.ZodMiniNumber<number>;
                      junctions: z.ZodMiniNumber<number>;
                      length: z.ZodMiniNumber<number>;
                    },
                    z.core.$strip
                  >
                >;
                meshes: z.ZodMiniNullable<
                  z.ZodMiniObject<
                    {
                      road: z.ZodMiniArray<z.ZodMiniString<string>>;
                      roadLine: z.ZodMiniArray<z.ZodMiniString<string>>;
                      sidewalk: z.ZodMiniArray<z.ZodMiniString<string>>;
                      terrain: z.ZodMiniArray<z.ZodMiniString<string>>;
                      leftOut: z.ZodMiniArray<z.ZodMiniString<string>>;
                    },
                    z.core.$strip
                  >
                >;
              },
              z.core.$strip
            >
          >;
          props: z.ZodMiniArray<
            z.ZodMiniObject<
              {
                name: z.ZodMiniString<string>;
                packagePath: z.ZodMiniString<string>;
                source: z.ZodMiniString<string>;
                tag: z.ZodMiniString<string>;
                size: z.ZodMiniString<string>;
              },
              z.core.$strip
            >
          >;
        },
        z.core.$strip
      >
    >;
  },
  z.core.$strip
>;

/** Everything that an import into a checkout will do, as plain data. */
interface IngestPlan extends z.infer<typeof ingestPlanFields> {}

declare const ingestPlanFields: z.ZodMiniObject<
  {
    /** The last one is CARLA's import. Any before it build what that needs. */
    steps: z.ZodMiniArray<
      z.ZodMiniType<CommandStep, unknown, z.core.$ZodTypeInternals<CommandStep, unknown>>
    >;
    /** The files and folders of an earlier import, which are first moved out of `Content`. */
    setAside: z.ZodMiniArray<z.ZodMiniString<string>>;
    platform: z.ZodMiniOptional<
      z.ZodMiniEnum<{
        Linux: 'Linux';
        Windows: 'Windows';
      }>
    >;
    variables: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
  },
  z.core.$strip
>;

/** CARLA's import of maps and props into a checkout, from its first check to what it left in `Content`. */
interface IngestReport extends Report, z.infer<typeof ingestFields> {}

declare const inspectFields: z.ZodMiniObject<
  {
    /** What was inspected. */
    path: z.ZodMiniString<string>;
    /** Null when the input is too damaged to tell. */
    package: z.ZodMiniNullable<
      z.ZodMiniObject<
        {
          kind: z.ZodMiniEnum<{
            release: 'release';
            'asset-package': 'asset-package';
            'content-pack': 'content-pack';
            container: 'container';
          }>;
          engine: z.ZodMiniNullable<
            z.ZodMiniEnum<{
              ue4: 'ue4';
              ue5: 'ue5';
            }>
          >;
          platform: z.ZodMiniNullable<z.ZodMiniString<string>>;
          config: z.ZodMiniNullable<z.ZodMiniString<string>>;
          maps: z.ZodMiniArray<
            z.ZodMiniObject<
              {
                name: z.ZodMiniString<string>;
                /** Package path, such as `/Game/Carla/Maps/Town01`. */
                path: z.ZodMiniString<string>;
                /** True when the file was read and is usable, and null when it is there but was not read. So are the next two. */
                roads: z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>;
                navigation: z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>;
                traffic: z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>;
                /** Of all its roads, in metres. Null when they were not read or do not load. */
                roadLength: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniNumber<number>>>;
                /** The files that the server would use, as `list` prints them. */
                files: z.ZodMiniOptional<
                  z.ZodMiniObject<
                    {
                      roads: z.ZodMiniNullable<z.ZodMiniString<string>>;
                      navigation: z.ZodMiniNullable<z.ZodMiniString<string>>;
                      traffic: z.ZodMiniNullable<z.ZodMiniString<string>>;
                    },
                    z.core.$strip
                  >
                >;
              },
              z.core.$strip
            >
          >;
          /** The playable maps whose own files are damaged, so that the server cannot load them. Absent when there are none. */
          brokenMaps: z.ZodMiniOptional<
            z.ZodMiniArray<
              z.ZodMiniObject<
                {
                  name: z.ZodMiniString<string>;
                  path: z.ZodMiniString<string>;
                },
                z.core.$strip
              >
            >
          >;
          version: z.ZodMiniNullable<z.ZodMiniString<string>>;
          /** The commits in `VERSION`, by repository (`carla`, `content`, `engine`). */
          commits: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
          /** In bytes, with what containers hold counted decoded, as `size` counts. */
          size: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
          /** Whether a release's server has ROS 2. */
          ros2: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>>;
          /** The wheels that can be opened. */
          wheels: z.ZodMiniOptional<
            z.ZodMiniArray<
              z.ZodMiniObject<
                {
                  /** The name of its file. */
                  name: z.ZodMiniString<string>;
                  version: z.ZodMiniNullable<z.ZodMiniString<string>>;
                  /** Such as `cp310-cp310-linux_x86_64`. */
                  tags: z.ZodMiniArray<z.ZodMiniString<string>>;
                },
                z.core.$strip
              >
            >
          >;
          /** Package paths of the props that are both declared and cooked. Null when that could not be read. */
          props: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniArray<z.ZodMiniString<string>>>>;
          /** False when a container could not be listed, so that it may hold more maps. */
          isComplete: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        },
        z.core.$strip
      >
    >;
    /** The depth that was reached, which can be less than the one asked for. */
    depth: z.ZodMiniEnum<{
      quick: 'quick';
      structural: 'structural';
      full: 'full';
    }>;
    /** Absent when the input is too damaged to tell. */
    origin: z.ZodMiniOptional<z.ZodMiniType<Origin, unknown, z.core.$ZodTypeInternals<Origin, unknown>>>;
  },
  z.core.$strip
>;

/** The verdict on a package. */
interface InspectReport extends Report, z.infer<typeof inspectFields> {}

/** An asset package or a content pack in a release. */
interface InstalledAddOn extends z.infer<typeof installedAddOnFields> {}

declare const installedAddOnFields: z.ZodMiniObject<
  {
    name: z.ZodMiniString<string>;
    kind: z.ZodMiniEnum<{
      'asset-package': 'asset-package';
      'content-pack': 'content-pack';
    }>;
    /** A pack's own version, or the CARLA tag in an asset package's file name. */
    version: z.ZodMiniNullable<z.ZodMiniString<string>>;
    /** The names of its playable maps. */
    maps: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** The file name that it was imported from; null for a pack that something else installed. */
    archive: z.ZodMiniNullable<z.ZodMiniString<string>>;
  },
  z.core.$strip
>;

declare const installFields: z.ZodMiniObject<
  {
    path: z.ZodMiniString<string>;
    package: z.ZodMiniNullable<
      z.ZodMiniObject<
        {
          kind: z.ZodMiniEnum<{
            release: 'release';
            'asset-package': 'asset-package';
            'content-pack': 'content-pack';
            container: 'container';
          }>;
          engine: z.ZodMiniNullable<
            z.ZodMiniEnum<{
              ue4: 'ue4';
              ue5: 'ue5';
            }>
          >;
          platform: z.ZodMiniNullable<z.ZodMiniString<string>>;
          config: z.ZodMiniNullable<z.ZodMiniString<string>>;
          maps: z.ZodMiniArray<
            z.ZodMiniObject<
              {
                name: z.ZodMiniString<string>;
                path: z.ZodMiniString<string>;
                roads: z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>;
                navigation: z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>;
                traffic: z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>;
                roadLength: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniNumber<number>>>;
                files: z.ZodMiniOptional<
                  z.ZodMiniObject<
                    {
                      roads: z.ZodMiniNullable<z.ZodMiniString<string>>;
                      navigation: z.ZodMiniNullable<z.ZodMiniString<string>>;
                      traffic: z.ZodMiniNullable<z.ZodMiniString<string>>;
                    },
                    z.core.$strip
                  >
                >;
              },
              z.core.$strip
            >
          >;
          brokenMaps: z.ZodMiniOptional<
            z.ZodMiniArray<
              z.ZodMiniObject<
                {
                  name: z.ZodMiniString<string>;
                  path: z.ZodMiniString<string>;
                },
                z.core.$strip
              >
            >
          >;
          version: z.ZodMiniNullable<z.ZodMiniString<string>>;
          commits: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
          size: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
          ros2: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>>;
          wheels: z.ZodMiniOptional<
            z.ZodMiniArray<
              z.ZodMiniObject<
                {
                  name: z.ZodMiniString<string>;
                  version: z.ZodMiniNullable<z.ZodMiniString<string>>;
                  tags: z.ZodMiniArray<z.ZodMiniString<string>>;
                },
                z.core.$strip
              >
            >
          >;
          props: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniArray<z.ZodMiniString<string>>>>;
          isComplete: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        },
        z.core.$strip
      >
    >;
    depth: z.ZodMiniEnum<{
      quick: 'quick';
      structural: 'structural';
      full: 'full';
    }>;
    origin: z.ZodMiniOptional<z.ZodMiniType<Origin, unknown, z.core.$ZodTypeInternals<Origin, unknown>>>;
    folder: z.ZodMiniString<string>;
    installed: z.ZodMiniNullable<
      z.ZodMiniObject<
        {
          files: z.ZodMiniNumber<number>;
          size: z.ZodMiniNumber<number>;
        },
        z.core.$strip
      >
    >;
  },
  z.core.$strip
>;

/** The verdict on a release's archive, and what `install` made of it. */
interface InstallReport extends Report, z.infer<typeof installFields> {}

/** Whether a finding is a failure that `ignore` cannot excuse, given the binding checks of its job. */
declare function isBinding({ id, status, skipped }: Finding, binding: readonly string[]): boolean;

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
  /** Warnings are failures. Default: only when nothing else explains a report that has failed. */
  strict?: boolean;
}

type KeysOrAnyString<Known> = [keyof Known] extends [never] ? string : keyof Known & string;

/** Has a key for each cause of a failed build. `@carla/build-log` adds them. */
interface KnownCauses {}

/** Has a key for each check id. A library adds its own ids with `declare module '@carla/report'`. */
interface KnownChecks {}

/** A file or folder that an earlier build left. */
interface Leftover extends z.infer<typeof leftoverFields> {}

/** The kinds of files that earlier builds leave in a checkout. */
declare const LEFTOVER_KINDS: readonly ['archive', 'staged', 'record', 'cook', 'log', 'partial'];

declare const leftoverFields: z.ZodMiniObject<
  {
    path: z.ZodMiniString<string>;
    /** In bytes. A folder's is that of its files. */
    size: z.ZodMiniNumber<number>;
    kind: z.ZodMiniEnum<{
      record: 'record';
      archive: 'archive';
      staged: 'staged';
      cook: 'cook';
      log: 'log';
      partial: 'partial';
    }>;
    /** ISO 8601. */
    modifiedAt: z.ZodMiniString<string>;
  },
  z.core.$strip
>;

/** A `record` is a receipt or a checksum. `cook` is the cooker's output, which speeds up the next build. */
type LeftoverKind = (typeof LEFTOVER_KINDS)[number];

declare const lintedFile: z.ZodMiniDiscriminatedUnion<
  [
    z.ZodMiniObject<
      {
        path: z.ZodMiniString<string>;
        kind: z.ZodMiniLiteral<'roads'>;
        roads: z.ZodMiniNullable<
          z.ZodMiniObject<
            {
              roads: z.ZodMiniNumber<number>;
              junctions: z.ZodMiniNumber<number>;
              /** Of all roads, in metres. */
              length: z.ZodMiniNumber<number>;
            },
            z.core.$strip
          >
        >;
      },
      z.core.$strip
    >,
    z.ZodMiniObject<
      {
        path: z.ZodMiniString<string>;
        kind: z.ZodMiniLiteral<'fbx'>;
        meshes: z.ZodMiniNullable<
          z.ZodMiniObject<
            {
              road: z.ZodMiniArray<z.ZodMiniString<string>>;
              roadLine: z.ZodMiniArray<z.ZodMiniString<string>>;
              sidewalk: z.ZodMiniArray<z.ZodMiniString<string>>;
              /** Every mesh that is named as nothing else, buildings included. */
              terrain: z.ZodMiniArray<z.ZodMiniString<string>>;
              /** Those that CARLA keeps out of the level, for "light" or "sign" in a name. */
              leftOut: z.ZodMiniArray<z.ZodMiniString<string>>;
            },
            z.core.$strip
          >
        >;
      },
      z.core.$strip
    >,
    z.ZodMiniObject<
      {
        path: z.ZodMiniString<string>;
        kind: z.ZodMiniLiteral<'navigation'>;
        sidewalks: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
      },
      z.core.$strip
    >,
    z.ZodMiniObject<
      {
        path: z.ZodMiniString<string>;
        kind: z.ZodMiniLiteral<'traffic'>;
        waypoints: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
      },
      z.core.$strip
    >,
  ],
  'kind'
>;

/** A file that was judged on its own, and what it holds. That is null when the file is unusable or was not read. */
type LintedFile = z.infer<typeof lintedFile>;

declare const lintFields: z.ZodMiniObject<
  {
    /** Null when the files were judged without one. */
    checkout: z.ZodMiniNullable<
      z.ZodMiniType<Checkout, unknown, z.core.$ZodTypeInternals<Checkout, unknown>>
    >;
    /** What the `Import` folders and their JSON files would become. */
    packages: z.ZodMiniDefault<
      z.ZodMiniArray<
        z.ZodMiniObject<
          {
            name: z.ZodMiniString<string>;
            file: z.ZodMiniString<string>;
            isGenerated: z.ZodMiniBoolean<boolean>;
            maps: z.ZodMiniArray<
              z.ZodMiniObject<
                {
                  name: z.ZodMiniString<string>;
                  packagePath: z.ZodMiniString<string>;
                  xodr: z.ZodMiniString<string>;
                  source: z.ZodMiniNullable<z.ZodMiniString<string>>;
                  tiles: z.ZodMiniArray<
                    z.ZodMiniObject<
                      {
                        x: z.ZodMiniNumber<number>;
                        y: z.ZodMiniNumber<number>;
                        source: z.ZodMiniString<string>;
                      },
                      z.core.$strip
                    >
                  >;
                  tileSize: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
                  useCarlaMaterials: z.ZodMiniBoolean<boolean>;
                  roads: z.ZodMiniNullable<
                    z.ZodMiniObject<
                      {
                        roads: z.ZodMiniNumber<number>;
                        junctions: z.ZodMiniNumber<number>;
                        length: z.ZodMiniNumber<number>;
                      },
                      z.core.$strip
                    >
                  >;
                  meshes: z.ZodMiniNullable<
                    z.ZodMiniObject<
                      {
                        road: z.ZodMiniArray<z.ZodMiniString<string>>;
                        roadLine: z.ZodMiniArray<z.ZodMiniString<string>>;
                        sidewalk: z.ZodMiniArray<z.ZodMiniString<string>>;
                        terrain: z.ZodMiniArray<z.ZodMiniString<string>>;
                        leftOut: z.ZodMiniArray<z.ZodMiniString<string>>;
                      },
                      z.core.$strip
                    >
                  >;
                },
                z.core.$strip
              >
            >;
            props: z.ZodMiniArray<
              z.ZodMiniObject<
                {
                  name: z.ZodMiniString<string>;
                  packagePath: z.ZodMiniString<string>;
                  source: z.ZodMiniString<string>;
                  tag: z.ZodMiniString<string>;
                  size: z.ZodMiniString<string>;
                },
                z.core.$strip
              >
            >;
          },
          z.core.$strip
        >
      >
    >;
    /** The `.xodr`, `.fbx`, navigation and traffic files that were named. */
    files: z.ZodMiniDefault<
      z.ZodMiniArray<
        z.ZodMiniDiscriminatedUnion<
          [
            z.ZodMiniObject<
              {
                path: z.ZodMiniString<string>;
                kind: z.ZodMiniLiteral<'roads'>;
                roads: z.ZodMiniNullable<
                  z.ZodMiniObject<
                    {
                      roads: z.ZodMiniNumber<number>;
                      junctions: z.ZodMiniNumber<number>;
                      length: z.ZodMiniNumber<number>;
                    },
                    z.core.$strip
                  >
                >;
              },
              z.core.$strip
            >,
            z.ZodMiniObject<
              {
                path: z.ZodMiniString<string>;
                kind: z.ZodMiniLiteral<'fbx'>;
                meshes: z.ZodMiniNullable<
                  z.ZodMiniObject<
                    {
                      road: z.ZodMiniArray<z.ZodMiniString<string>>;
                      roadLine: z.ZodMiniArray<z.ZodMiniString<string>>;
                      sidewalk: z.ZodMiniArray<z.ZodMiniString<string>>;
                      terrain: z.ZodMiniArray<z.ZodMiniString<string>>;
                      leftOut: z.ZodMiniArray<z.ZodMiniString<string>>;
                    },
                    z.core.$strip
                  >
                >;
              },
              z.core.$strip
            >,
            z.ZodMiniObject<
              {
                path: z.ZodMiniString<string>;
                kind: z.ZodMiniLiteral<'navigation'>;
                sidewalks: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
              },
              z.core.$strip
            >,
            z.ZodMiniObject<
              {
                path: z.ZodMiniString<string>;
                kind: z.ZodMiniLiteral<'traffic'>;
                waypoints: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
              },
              z.core.$strip
            >,
          ],
          'kind'
        >
      >
    >;
  },
  z.core.$strip
>;

/** The verdict on `*.Package.json` files, and on the sources of maps and props. */
interface LintReport extends Report, z.infer<typeof lintFields> {}

/** A file of a package, loose or inside a container. */
interface ListedEntry extends z.infer<typeof listedEntryFields> {}

declare const listedEntryFields: z.ZodMiniObject<
  {
    path: z.ZodMiniString<string>;
    /** Decoded size in bytes. */
    size: z.ZodMiniNumber<number>;
    /** The container that holds it. */
    container: z.ZodMiniOptional<z.ZodMiniString<string>>;
    sha256: z.ZodMiniOptional<z.ZodMiniString<string>>;
  },
  z.core.$strip
>;

declare const listFields: z.ZodMiniObject<
  {
    entries: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          path: z.ZodMiniString<string>;
          /** Decoded size in bytes. */
          size: z.ZodMiniNumber<number>;
          /** The container that holds it. */
          container: z.ZodMiniOptional<z.ZodMiniString<string>>;
          sha256: z.ZodMiniOptional<z.ZodMiniString<string>>;
        },
        z.core.$strip
      >
    >;
    /** Paths that a deleted record in a `.pak` hides. They are not among `entries`. */
    deleted: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
  },
  z.core.$strip
>;

/** The files of a package. */
interface ListReport extends Report, z.infer<typeof listFields> {}

/** A map that a server was to load. What was not seen is null. */
interface LoadedMap extends z.infer<typeof loadedMapFields> {}

declare const loadedMapFields: z.ZodMiniObject<
  {
    name: z.ZodMiniString<string>;
    /** This map came up, and not another. */
    loaded: z.ZodMiniBoolean<boolean>;
    /** From the request to the new episode. */
    seconds: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
    spawnPoints: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
    roads: z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>;
  },
  z.core.$strip
>;

/** The part of a pino logger that the libraries use. */
type Logger = Record<'debug' | 'info' | 'warn', (fields: object, message: string) => void>;

/** What a playable map costs, in bytes. */
interface MapCost extends z.infer<typeof mapCostFields> {}

declare const mapCostFields: z.ZodMiniObject<
  {
    name: z.ZodMiniString<string>;
    /** Package path. */
    path: z.ZodMiniString<string>;
    /** The map and every asset that it leads to, sub-levels and cells included. */
    total: z.ZodMiniNumber<number>;
    /** The part of that which nothing else needs. */
    exclusive: z.ZodMiniNumber<number>;
  },
  z.core.$strip
>;

declare const meshesByRole: z.ZodMiniObject<
  {
    road: z.ZodMiniArray<z.ZodMiniString<string>>;
    roadLine: z.ZodMiniArray<z.ZodMiniString<string>>;
    sidewalk: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** Every mesh that is named as nothing else, buildings included. */
    terrain: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** Those that CARLA keeps out of the level, for "light" or "sign" in a name. */
    leftOut: z.ZodMiniArray<z.ZodMiniString<string>>;
  },
  z.core.$strip
>;

/** The names of the meshes of a map, by what CARLA's import makes of them. */
type MeshesByRole = z.infer<typeof meshesByRole>;

/** The known values, for an editor to complete, or any that a later release adds. */
type Open<Known extends string> = Known | (string & {});

/** Names one of a library's options in a message or a fix, in a form that {@link respellOptions} recognises. */
declare function option(name: string, value?: string | number | false): string;

/** Which artifact a report is about, and what its receipt says of its build. What is not known is left out. */
interface Origin extends z.infer<typeof originFields> {}

declare const originFields: z.ZodMiniObject<
  {
    /** The name of its file or folder. */
    name: z.ZodMiniString<string>;
    /** Of an archive's own file. */
    sha256: z.ZodMiniOptional<z.ZodMiniString<string>>;
    /** ISO 8601, UTC. */
    builtAt: z.ZodMiniOptional<z.ZodMiniString<string>>;
    /** By repository, as in a receipt. Downloaded UE4 content has its version in place of a commit. */
    commits: z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>>;
    /** The repositories that had uncommitted changes. */
    uncommitted: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    smoke: z.ZodMiniOptional<
      z.ZodMiniType<SmokeOutcome, unknown, z.core.$ZodTypeInternals<SmokeOutcome, unknown>>
    >;
  },
  z.core.$strip
>;

/** What a receipt says of where its artifact came from. */
declare function originIn(receipt: Receipt): Omit<Origin, 'name'>;

/** A cooked, playable map and the data that the server would find for it. */
interface PackagedMap extends z.infer<typeof packagedMapFields> {}

declare const packagedMapFields: z.ZodMiniObject<
  {
    name: z.ZodMiniString<string>;
    /** Package path, such as `/Game/Carla/Maps/Town01`. */
    path: z.ZodMiniString<string>;
    /** True when the file was read and is usable, and null when it is there but was not read. So are the next two. */
    roads: z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>;
    navigation: z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>;
    traffic: z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>;
    /** Of all its roads, in metres. Null when they were not read or do not load. */
    roadLength: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniNumber<number>>>;
    /** The files that the server would use, as `list` prints them. */
    files: z.ZodMiniOptional<
      z.ZodMiniObject<
        {
          roads: z.ZodMiniNullable<z.ZodMiniString<string>>;
          navigation: z.ZodMiniNullable<z.ZodMiniString<string>>;
          traffic: z.ZodMiniNullable<z.ZodMiniString<string>>;
        },
        z.core.$strip
      >
    >;
  },
  z.core.$strip
>;

/** A Python wheel that a release ships. */
interface PackagedWheel extends z.infer<typeof packagedWheelFields> {}

declare const packagedWheelFields: z.ZodMiniObject<
  {
    /** The name of its file. */
    name: z.ZodMiniString<string>;
    version: z.ZodMiniNullable<z.ZodMiniString<string>>;
    /** Such as `cp310-cp310-linux_x86_64`. */
    tags: z.ZodMiniArray<z.ZodMiniString<string>>;
  },
  z.core.$strip
>;

/** What a package is. What is unknown is null. */
interface PackageSummary extends z.infer<typeof packageSummaryFields> {}

declare const packageSummaryFields: z.ZodMiniObject<
  {
    kind: z.ZodMiniEnum<{
      release: 'release';
      'asset-package': 'asset-package';
      'content-pack': 'content-pack';
      container: 'container';
    }>;
    engine: z.ZodMiniNullable<
      z.ZodMiniEnum<{
        ue4: 'ue4';
        ue5: 'ue5';
      }>
    >;
    platform: z.ZodMiniNullable<z.ZodMiniString<string>>;
    config: z.ZodMiniNullable<z.ZodMiniString<string>>;
    maps: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          name: z.ZodMiniString<string>;
          /** Package path, such as `/Game/Carla/Maps/Town01`. */
          path: z.ZodMiniString<string>;
          /** True when the file was read and is usable, and null when it is there but was not read. So are the next two. */
          roads: z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>;
          navigation: z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>;
          traffic: z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>;
          /** Of all its roads, in metres. Null when they were not read or do not load. */
          roadLength: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniNumber<number>>>;
          /** The files that the server would use, as `list` prints them. */
          files: z.ZodMiniOptional<
            z.ZodMiniObject<
              {
                roads: z.ZodMiniNullable<z.ZodMiniString<string>>;
                navigation: z.ZodMiniNullable<z.ZodMiniString<string>>;
                traffic: z.ZodMiniNullable<z.ZodMiniString<string>>;
              },
              z.core.$strip
            >
          >;
        },
        z.core.$strip
      >
    >;
    /** The playable maps whose own files are damaged, so that the server cannot load them. Absent when there are none. */
    brokenMaps: z.ZodMiniOptional<
      z.ZodMiniArray<
        z.ZodMiniObject<
          {
            name: z.ZodMiniString<string>;
            path: z.ZodMiniString<string>;
          },
          z.core.$strip
        >
      >
    >;
    version: z.ZodMiniNullable<z.ZodMiniString<string>>;
    /** The commits in `VERSION`, by repository (`carla`, `content`, `engine`). */
    commits: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
    /** In bytes, with what containers hold counted decoded, as `size` counts. */
    size: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
    /** Whether a release's server has ROS 2. */
    ros2: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>>;
    /** The wheels that can be opened. */
    wheels: z.ZodMiniOptional<
      z.ZodMiniArray<
        z.ZodMiniObject<
          {
            /** The name of its file. */
            name: z.ZodMiniString<string>;
            version: z.ZodMiniNullable<z.ZodMiniString<string>>;
            /** Such as `cp310-cp310-linux_x86_64`. */
            tags: z.ZodMiniArray<z.ZodMiniString<string>>;
          },
          z.core.$strip
        >
      >
    >;
    /** Package paths of the props that are both declared and cooked. Null when that could not be read. */
    props: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniArray<z.ZodMiniString<string>>>>;
    /** False when a container could not be listed, so that it may hold more maps. */
    isComplete: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
  },
  z.core.$strip
>;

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

declare const phase: z.ZodMiniEnum<{
  sort: 'sort';
  record: 'record';
  archive: 'archive';
  cook: 'cook';
  wheel: 'wheel';
  configure: 'configure';
  dependencies: 'dependencies';
  compile: 'compile';
  stage: 'stage';
  inspect: 'inspect';
  place: 'place';
  import: 'import';
  level: 'level';
  decals: 'decals';
}>;

/** The stages of a build. A build may skip some and repeat others. */
type Phase = z.infer<typeof phase>;

/** A package that a build is expected to write, and what it has to hold. */
interface PlannedArtifact extends z.infer<typeof plannedArtifactFields> {}

declare const plannedArtifactFields: z.ZodMiniObject<
  {
    kind: z.ZodMiniEnum<{
      release: 'release';
      'asset-package': 'asset-package';
      'content-pack': 'content-pack';
    }>;
    /** The staged tree; null when CARLA deletes it. */
    folder: z.ZodMiniNullable<z.ZodMiniString<string>>;
    /** Null when none is due. */
    archive: z.ZodMiniNullable<z.ZodMiniString<string>>;
    /** Package paths. */
    maps: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** Object paths. */
    props: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** File names of post-process profiles. */
    profiles: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** UE5: the engine's own staging folder, which holds this run's files only. */
    stagedCopy: z.ZodMiniOptional<z.ZodMiniString<string>>;
    /** UE5: whether the checkout's server can list and switch to nested maps. */
    switchesMaps: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    /** The folder as CARLA names it, when it is then renamed to `folder`. */
    writtenAs: z.ZodMiniOptional<z.ZodMiniString<string>>;
    /** UE5: the file that content packs for this release are built against. It travels with the package. */
    releaseMetadata: z.ZodMiniOptional<z.ZodMiniString<string>>;
    /** The package that an add-on is inspected against. */
    base: z.ZodMiniOptional<z.ZodMiniString<string>>;
    /** Staged trees that are deleted once the archive has passed its checks. */
    intermediates: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
  },
  z.core.$strip
>;

/** Makes untrusted text safe to print: each character that a terminal would act on is spelt out, as in `\u001b`. */
declare function printable(text: string): string;

/** What a build wrote, stored beside its artifact. */
interface Receipt extends z.infer<typeof receiptFields> {}

declare const receiptFields: z.ZodMiniObject<
  {
    receiptVersion: z.ZodMiniLiteral<1>;
    /** ISO 8601, UTC. */
    createdAt: z.ZodMiniString<string>;
    engine: z.ZodMiniEnum<{
      ue4: 'ue4';
      ue5: 'ue5';
    }>;
    /** Git commits by repository (`carla`, `content`, `engine`). Unknown ones are left out. */
    commits: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
    /** Whether each of those had uncommitted changes when the build started. Unknown ones are left out. */
    uncommitted: z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniBoolean<boolean>>>;
    /** UE4: the version of content that was downloaded and not cloned, such as `20250912_2171890`. */
    contentVersion: z.ZodMiniOptional<z.ZodMiniString<string>>;
    /** What took effect, which is not always what was asked for. */
    options: z.ZodMiniRecord<
      z.ZodMiniString<string>,
      z.ZodMiniUnion<
        readonly [z.ZodMiniString<string>, z.ZodMiniBoolean<boolean>, z.ZodMiniArray<z.ZodMiniString<string>>]
      >
    >;
    /** Package paths of the maps that were asked for. */
    scope: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** Null when the build made only a folder. */
    archive: z.ZodMiniNullable<
      z.ZodMiniObject<
        {
          name: z.ZodMiniString<string>;
          size: z.ZodMiniNumber<number>;
          /** Modification time, ISO 8601. */
          modifiedAt: z.ZodMiniString<string>;
          sha256: z.ZodMiniString<string>;
        },
        z.core.$strip
      >
    >;
    containers: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          /** Relative to the package, as `list` prints it. */
          path: z.ZodMiniString<string>;
          size: z.ZodMiniNumber<number>;
          sha256: z.ZodMiniString<string>;
          /** SHA-256 of the part that describes the content. Null for a `.ucas`, which has none. */
          indexHash: z.ZodMiniNullable<z.ZodMiniString<string>>;
        },
        z.core.$strip
      >
    >;
    /** UE5: the file beside the package that its content packs are built against. */
    releaseMetadata: z.ZodMiniOptional<
      z.ZodMiniObject<
        {
          name: z.ZodMiniString<string>;
          size: z.ZodMiniNumber<number>;
          sha256: z.ZodMiniString<string>;
        },
        z.core.$strip
      >
    >;
    /** What inspection found in the artifact, which `diff` compares. Receipts of earlier releases lack it. */
    package: z.ZodMiniOptional<
      z.ZodMiniType<PackageSummary, unknown, z.core.$ZodTypeInternals<PackageSummary, unknown>>
    >;
    /** Present when the release was booted. */
    smoke: z.ZodMiniOptional<
      z.ZodMiniType<SmokeOutcome, unknown, z.core.$ZodTypeInternals<SmokeOutcome, unknown>>
    >;
    /** The build's verdict on this artifact. Receipts of earlier releases lack it. */
    verdict: z.ZodMiniOptional<
      z.ZodMiniEnum<{
        unproven: 'unproven';
        ok: 'ok';
        failed: 'failed';
      }>
    >;
    findings: z.ZodMiniArray<z.ZodMiniType<Finding, unknown, z.core.$ZodTypeInternals<Finding, unknown>>>;
  },
  z.core.$strip
>;

/** Where the receipt of a package folder or archive is kept. A folder and its archive share one. */
declare function receiptPathFor(artifactPath: string): string;

/**
 * Where to look for the receipt of a package folder or archive; the first file that exists counts. An archive has
 * `NAME.tar.gz.receipt.json` when another artifact beside it owns `NAME.receipt.json`.
 */
declare function receiptPathsFor(artifactPath: string): string[];

/** Validates a parsed `*.receipt.json`. */
declare const receiptSchema: z.ZodMiniType<Receipt>;

/** The archive of a build. */
interface RecordedArchive extends z.infer<typeof recordedArchiveFields> {}

declare const recordedArchiveFields: z.ZodMiniObject<
  {
    name: z.ZodMiniString<string>;
    size: z.ZodMiniNumber<number>;
    /** Modification time, ISO 8601. */
    modifiedAt: z.ZodMiniString<string>;
    sha256: z.ZodMiniString<string>;
  },
  z.core.$strip
>;

/** One `.pak`, `.utoc` or `.ucas` file of a build. */
interface RecordedContainer extends z.infer<typeof recordedContainerFields> {}

declare const recordedContainerFields: z.ZodMiniObject<
  {
    /** Relative to the package, as `list` prints it. */
    path: z.ZodMiniString<string>;
    size: z.ZodMiniNumber<number>;
    sha256: z.ZodMiniString<string>;
    /** SHA-256 of the part that describes the content. Null for a `.ucas`, which has none. */
    indexHash: z.ZodMiniNullable<z.ZodMiniString<string>>;
  },
  z.core.$strip
>;

declare const removeFields: z.ZodMiniObject<
  {
    release: z.ZodMiniString<string>;
    name: z.ZodMiniString<string>;
    dryRun: z.ZodMiniBoolean<boolean>;
    removed: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** Files that went back to the release's own content, or to another add-on's. */
    restored: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** Files that stay because they were changed, or put into a pack's folder, since it was installed. */
    kept: z.ZodMiniArray<z.ZodMiniString<string>>;
  },
  z.core.$strip
>;

/** What `remove` did to a release, or under `dryRun` would do. Paths are relative to the release. */
interface RemoveReport extends Report, z.infer<typeof removeFields> {}

/** Files and folders to delete before the cook. */
interface RemoveStep extends z.infer<typeof removeStepFields> {}

declare const removeStepFields: z.ZodMiniObject<
  {
    kind: z.ZodMiniLiteral<'remove'>;
    paths: z.ZodMiniArray<z.ZodMiniString<string>>;
  },
  z.core.$strip
>;

/** A build as one page that loads nothing: the verdict, each package that it wrote, and the findings. */
declare function renderBuildHtml(report: BuildReport): string;

/** The release notes of what a build wrote, or why it failed. */
declare function renderBuildMarkdown(report: BuildReport): string;

/** A comparison as one page that loads nothing: what users will notice, then the change in size by map, by folder and by file. */
declare function renderDiffHtml(report: DiffReport, before: string, after: string): string;

/** The release notes of the newer package, starting with what its users will notice. */
declare function renderDiffMarkdown(report: DiffReport, before: string, after: string): string;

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

/** A report as JUnit XML: one test case for each finding, named after its check. An unproven one is an error. */
declare function renderJunit(report: Report, options?: JunitOptions): string;

/** A package's release notes, in GitHub's Markdown. */
declare function renderMarkdown(report: InspectReport): string;

/** A command's report for people. The wording may change between releases; for programs there is the JSON. */
declare function renderText<Command extends keyof CommandReports>(
  command: Command,
  report: CommandReports[Command],
  options?: TextOptions,
): string;

/** What every command returns. Fields are only ever added. */
interface Report extends z.infer<typeof reportFields> {}

declare const reportFields: z.ZodMiniObject<
  {
    schemaVersion: z.ZodMiniLiteral<1>;
    /** True only when the verdict is `ok`. */
    ok: z.ZodMiniBoolean<boolean>;
    /** It is `failed` when a finding fails, or warns under `strict`. */
    verdict: z.ZodMiniEnum<{
      unproven: 'unproven';
      ok: 'ok';
      failed: 'failed';
    }>;
    /** Limits of this CARLA version and other remarks. They never affect `ok`. */
    notes: z.ZodMiniArray<z.ZodMiniString<string>>;
    findings: z.ZodMiniArray<z.ZodMiniType<Finding, unknown, z.core.$ZodTypeInternals<Finding, unknown>>>;
    /** The config file that turned a check off, when one did. */
    excusedBy: z.ZodMiniOptional<z.ZodMiniString<string>>;
  },
  z.core.$strip
>;

/** Validates what each command prints under `--json`. Fields that a later release adds are dropped, not refused. */
declare const reportSchemas: {
  [Command in keyof CommandReports]: z.ZodMiniType<CommandReports[Command]>;
};

/** Replaces each {@link option} in a text with what `spell` makes of it, such as a command-line flag. */
declare function respellOptions(
  text: string,
  spell: (name: string, value: string | undefined) => string,
): string;

declare const runFields: z.ZodMiniObject<
  {
    /** The package folder. */
    path: z.ZodMiniString<string>;
    port: z.ZodMiniNumber<number>;
    /** The server's name for the last map that loaded; null when none was asked for or none loaded. */
    map: z.ZodMiniNullable<z.ZodMiniString<string>>;
    /** Each map that was asked for, in order. */
    maps: z.ZodMiniOptional<
      z.ZodMiniArray<
        z.ZodMiniObject<
          {
            name: z.ZodMiniString<string>;
            /** This map came up, and not another. */
            loaded: z.ZodMiniBoolean<boolean>;
            /** From the request to the new episode. */
            seconds: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
            spawnPoints: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
            roads: z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>;
          },
          z.core.$strip
        >
      >
    >;
    /** Null when the server did not come up. */
    serverVersion: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>;
    /** Time until the port opened; null when it did not. */
    bootSeconds: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
  },
  z.core.$strip
>;

/** How a packaged server booted and stopped. */
interface RunReport extends Report, z.infer<typeof runFields> {}

/** A map in the cook scope. */
interface ScopedMap extends z.infer<typeof scopedMapFields> {}

declare const scopedMapFields: z.ZodMiniObject<
  {
    name: z.ZodMiniString<string>;
    path: z.ZodMiniString<string>;
    exists: z.ZodMiniBoolean<boolean>;
    /** False for maps that need no roads, such as `OpenDriveMap`. */
    playable: z.ZodMiniBoolean<boolean>;
    roads: z.ZodMiniEnum<{
      staged: 'staged';
      unstaged: 'unstaged';
      missing: 'missing';
    }>;
    navigation: z.ZodMiniEnum<{
      staged: 'staged';
      unstaged: 'unstaged';
      missing: 'missing';
    }>;
    traffic: z.ZodMiniEnum<{
      staged: 'staged';
      unstaged: 'unstaged';
      missing: 'missing';
    }>;
  },
  z.core.$strip
>;

declare const scopeFields: z.ZodMiniObject<
  {
    checkout: z.ZodMiniType<Checkout, unknown, z.core.$ZodTypeInternals<Checkout, unknown>>;
    dryRun: z.ZodMiniBoolean<boolean>;
    buildFolder: z.ZodMiniString<string>;
    /** The effective package paths. */
    maps: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** `option` while maps that were asked for are not in the cache or, on UE4, the ini: a dry run or a refusal. */
    source: z.ZodMiniEnum<{
      cache: 'cache';
      ini: 'ini';
      option: 'option';
    }>;
    details: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          name: z.ZodMiniString<string>;
          path: z.ZodMiniString<string>;
          exists: z.ZodMiniBoolean<boolean>;
          /** False for maps that need no roads, such as `OpenDriveMap`. */
          playable: z.ZodMiniBoolean<boolean>;
          roads: z.ZodMiniEnum<{
            staged: 'staged';
            unstaged: 'unstaged';
            missing: 'missing';
          }>;
          navigation: z.ZodMiniEnum<{
            staged: 'staged';
            unstaged: 'unstaged';
            missing: 'missing';
          }>;
          traffic: z.ZodMiniEnum<{
            staged: 'staged';
            unstaged: 'unstaged';
            missing: 'missing';
          }>;
        },
        z.core.$strip
      >
    >;
    /** Package paths of the playable maps that could be added. */
    available: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** The CMake options that shape a package, as the cache holds them. */
    options: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
    /** The command that was run, or that a dry run would run; null when nothing changes. */
    configure: z.ZodMiniNullable<
      z.ZodMiniType<CommandStep, unknown, z.core.$ZodTypeInternals<CommandStep, unknown>>
    >;
    /** What `fix` added to `DefaultGame.ini`, or would add in a dry run. */
    addedLines: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** UE4: the lines that `fix` took out of it, or would take out. */
    removedLines: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
  },
  z.core.$strip
>;

/** The maps that a checkout cooks. */
interface ScopeReport extends Report, z.infer<typeof scopeFields> {}

/** Words joined so that a POSIX shell reads them back unchanged, for commands shown in plans and fixes. */
declare function shellWords(words: readonly string[]): string;

/** A file, folder or asset, and its bytes. */
interface SizedPath extends z.infer<typeof sizedPathFields> {}

declare const sizedPathFields: z.ZodMiniObject<
  {
    path: z.ZodMiniString<string>;
    size: z.ZodMiniNumber<number>;
  },
  z.core.$strip
>;

declare const sizeFields: z.ZodMiniObject<
  {
    /** The package or checkout. */
    path: z.ZodMiniString<string>;
    /** A package's files, those in containers at their decoded size; or the source files that a cook would load. */
    total: z.ZodMiniNumber<number>;
    /** What a package takes unpacked, with its containers as they are stored; null for a checkout. */
    onDisk: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
    /** Whether some references could not be read, so that maps may cost more. A finding says why. */
    isLowerBound: z.ZodMiniBoolean<boolean>;
    /** The biggest first. */
    maps: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          name: z.ZodMiniString<string>;
          /** Package path. */
          path: z.ZodMiniString<string>;
          /** The map and every asset that it leads to, sub-levels and cells included. */
          total: z.ZodMiniNumber<number>;
          /** The part of that which nothing else needs. */
          exclusive: z.ZodMiniNumber<number>;
        },
        z.core.$strip
      >
    >;
    /** What the maps cost together, with each asset counted once. */
    allMaps: z.ZodMiniNumber<number>;
    /** Folders that do not overlap and add up to `total`, the biggest first. `A/*` is the files directly in `A`. */
    folders: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          path: z.ZodMiniString<string>;
          size: z.ZodMiniNumber<number>;
        },
        z.core.$strip
      >
    >;
    /** The largest assets, by package path. */
    assets: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          path: z.ZodMiniString<string>;
          size: z.ZodMiniNumber<number>;
        },
        z.core.$strip
      >
    >;
    /** The largest files that are no part of an asset. */
    files: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          path: z.ZodMiniString<string>;
          size: z.ZodMiniNumber<number>;
        },
        z.core.$strip
      >
    >;
  },
  z.core.$strip
>;

/** What a package or a cook scope costs, in bytes. */
interface SizeReport extends Report, z.infer<typeof sizeFields> {}

/** A check that does not apply, with the reason. It leaves the verdict alone. */
declare function skip(id: CheckId, reason: string, path?: string): Finding;

/** How the server of a new release answered. */
interface SmokeOutcome extends z.infer<typeof smokeOutcomeFields> {}

declare const smokeOutcomeFields: z.ZodMiniObject<
  {
    ok: z.ZodMiniBoolean<boolean>;
    serverVersion: z.ZodMiniNullable<z.ZodMiniString<string>>;
    maps: z.ZodMiniArray<z.ZodMiniType<LoadedMap, unknown, z.core.$ZodTypeInternals<LoadedMap, unknown>>>;
  },
  z.core.$strip
>;

declare const status: z.ZodMiniEnum<{
  pass: 'pass';
  warn: 'warn';
  fail: 'fail';
  skip: 'skip';
}>;

/** `skip` means that the check does not apply, could not run or was turned off. It never stands for a pass. */
type Status = z.infer<typeof status>;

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
  /** List every finding in full, passes included, and every row of a long list. */
  verbose?: boolean;
  /** Break lines between words to fit this many columns. */
  width?: number;
}

/** A needed check that could not run. The fix says how to supply what is missing. It makes the verdict `unproven`. */
declare function unproven(id: CheckId, reason: string, fix: string, path?: string): Finding;

declare const verdict: z.ZodMiniEnum<{
  unproven: 'unproven';
  ok: 'ok';
  failed: 'failed';
}>;

/** `unproven` means that nothing failed, but a needed check could not run. */
type Verdict = z.infer<typeof verdict>;

/** How findings become a verdict. */
interface VerdictOptions {
  /** Warnings fail too. */
  strict?: boolean;
  /** Check ids that still show, as `skip`, and no longer fail. `ID:SUBJECT` excuses one map or file. */
  ignore?: readonly Open<CheckId>[];
}

/** A problem that fails only under `strict`. */
declare function warn(id: CheckId, message: string, fix: string, path?: string): Finding;

declare const whyFields: z.ZodMiniObject<
  {
    /** The package or checkout. */
    path: z.ZodMiniString<string>;
    /** The asset's package path. */
    asset: z.ZodMiniString<string>;
    /** The bytes of its files; null for an asset that is referred to but is not there. */
    size: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
    /** For each root that reaches the asset, the shortest list of package paths from it to the asset. */
    chains: z.ZodMiniArray<z.ZodMiniArray<z.ZodMiniString<string>>>;
    /** What each chain starts from: a playable map, another asset that is always there, or a folder that is cooked whole. */
    roots: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          kind: z.ZodMiniEnum<{
            map: 'map';
            folder: 'folder';
            asset: 'asset';
          }>;
          path: z.ZodMiniString<string>;
        },
        z.core.$strip
      >
    >;
    /** The assets that refer to it directly. */
    dependents: z.ZodMiniArray<z.ZodMiniString<string>>;
    /** The assets that it refers to directly. */
    dependencies: z.ZodMiniArray<z.ZodMiniString<string>>;
  },
  z.core.$strip
>;

/** How an asset gets into a package or a cook. */
interface WhyReport extends Report, z.infer<typeof whyFields> {}

/** Runs a job, turning cancellation and operating-system errors into a {@link PackagingError}. */
declare function withTypedErrors<T>(signal: AbortSignal | undefined, job: () => Promise<T>): Promise<T>;

/** Breaks long lines between words, and hangs the rest under the line's last column. A long path stays whole. */
declare function wrap(text: string, width: number | undefined): string;
