// The public API of @carla/packaging. Generated: see docs/releasing.md.

import * as addOns from '@carla/add-ons/checks';
import * as buildLog from '@carla/build-log/checks';
import * as buildRunner from '@carla/build-runner/checks';
import * as definitions from '@carla/package-json-schema/checks';
import * as envProbe from '@carla/env-probe/checks';
import * as inspector from '@carla/pak-inspector/checks';
import * as inspector$1 from '@carla/pak-inspector';
import * as rules from '@carla/rules/checks';
import * as runner from '@carla/build-runner';
import * as serverRunner from '@carla/server-runner/checks';
import * as serverRunner$1 from '@carla/server-runner';
import * as ue4 from '@carla/ue4-package/checks';
import * as ue58 from '@carla/ue58-package/checks';
import { ArchivePackageOptions, IngestOptions as IngestOptions$1 } from '@carla/build-runner';
import { ConfigureOptions, PackOptions as PackOptions$1, CookScopeOptions } from '@carla/ue58-package';
import {
  IdsOf,
  CheckHelp,
  VerdictOptions,
  TaskOptions,
  Environment,
  ImportReport,
  AddOnsReport,
  RemoveReport,
  Report,
  BuildReport,
  DoctorReport,
  CleanReport,
  DefineReport,
  DiffReport,
  ExplainReport,
  ArchiveReport,
  ExtractReport,
  ListReport,
  IngestReport,
  InspectReport,
  InstallReport,
  LintReport,
  RunReport,
  ScopeReport,
  SizeReport,
  WhyReport,
  CommandReports,
} from '@carla/report';
import { ReadOptions } from '@carla/pak-inspector';
import { Ue4BuildOptions, DefinitionOptions } from '@carla/ue4-package';

declare module '@carla/packaging' {
  export { AddOnsReport } from '@carla/report';
  export { ArchiveOptions };
  export { ArchiveReport } from '@carla/report';
  export { BINDING_CHECKS };
  export { BuildOptions };
  export { BuildReport } from '@carla/report';
  export { CHECK_GROUPS };
  export { CHECK_IDS };
  export { CheckoutOptions };
  export { CleanOptions };
  export { CleanReport } from '@carla/report';
  export { CommandOptions };
  export { ConfigOptions };
  export { ConfiguredOptions };
  export { DefineOptions };
  export { DefineReport } from '@carla/report';
  export { DiffOptions };
  export { DiffReport } from '@carla/report';
  export { DoctorReport } from '@carla/report';
  export { Excuses };
  export { ExplainReport } from '@carla/report';
  export { ExtractOptions };
  export { ExtractReport } from '@carla/report';
  export { Finding } from '@carla/report';
  export { ImportOptions };
  export { ImportReport } from '@carla/report';
  export { IngestOptions };
  export { IngestReport } from '@carla/report';
  export { InspectOptions };
  export { InspectReport } from '@carla/report';
  export { InstallOptions };
  export { InstallReport } from '@carla/report';
  export { InstalledAddOn } from '@carla/report';
  export { LintReport } from '@carla/report';
  export { ListOptions };
  export { ListReport } from '@carla/report';
  export { OutputOption };
  export { PackOptions };
  export { PackagingError } from '@carla/report';
  export { PageOptions };
  export { ProgramOptions };
  export { RemoveOptions };
  export { RemoveReport } from '@carla/report';
  export { Report } from '@carla/report';
  export { RunOptions };
  export { RunReport } from '@carla/report';
  export { ScopeOptions };
  export { ScopeReport } from '@carla/report';
  export { SizeOptions };
  export { SizeReport } from '@carla/report';
  export { TaskEvent } from '@carla/report';
  export { WhyOptions };
  export { WhyReport } from '@carla/report';
  export { archive };
  export { assertOutputFile };
  export { build };
  export { clean };
  export { creditConfig };
  export { define };
  export { diff };
  export { doctor };
  export { explain };
  export { extract };
  export { importPackage };
  export { ingest };
  export { inspect };
  export { install };
  export { lint };
  export { list };
  export { listAddOns };
  export { pack };
  export { readConfig };
  export { removeAddOn };
  export { run };
  export { scope };
  export { size };
  export { smokeTestFor };
  export { why };
  export { writeJunit };
}

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof OWN_CHECKS> {}
}

/** Writes a package folder as a `.tar.gz` or `.zip`, laid out as CARLA would, with its checksum file and receipt. */
declare function archive(folder: string, options: ArchiveOptions): Promise<ArchiveReport>;

/** Options of {@link archive}. */
interface ArchiveOptions extends CommandOptions, ArchivePackageOptions {}

/**
 * Refuses an output that would land on anything but an earlier output of its own kind, an empty file or a stream.
 * The content decides, so a slip such as `lint --junit *.Package.json` loses nothing.
 *
 * @returns the absolute path
 * @throws {PackagingError} `usage`
 */
declare function assertOutputFile(kind: OutputOption, file: string, options?: CommandOptions): string;

/** The failures that `ignore` cannot excuse, by job. */
declare const BINDING_CHECKS: Record<string, readonly string[]>;

/** Checks a checkout of either engine line, cooks it, inspects what came out and places it. */
declare function build(options: BuildOptions & PageOptions): Promise<BuildReport>;

/** Options of `build` and `doctor`. One that belongs to the other engine line is a usage error. */
interface BuildOptions
  extends ProgramOptions, CmakeOptions, Omit<Ue4BuildOptions, 'env' | 'variables' | 'smokeTest'> {
  /** Boot the release and load each of its playable maps. If that fails, nothing is placed. */
  smoke?: boolean;
  /** The port of that server. Default: `CARLA_PORT`, else 2000. */
  port?: number;
  /** How long it must stay up after opening its port. Default: 5. */
  soakSeconds?: number;
}

/** Every check of the installed libraries, under the heading that `help` and the manual give it. */
declare const CHECK_GROUPS: Record<string, Record<string, CheckHelp>>;

/** The id of every check of the installed libraries. */
declare const CHECK_IDS: readonly [MergedId, ...MergedId[]];

/** Options of the commands that work with a checkout. */
interface CheckoutOptions extends CommandOptions {
  /** The checkout. Default: the one at or above `cwd`, `CARLA_UE4_ROOT` or `CARLA_UE58_ROOT`. */
  root?: string;
}

/** What earlier builds left in a checkout, with sizes. It is removed only under `delete`. */
declare function clean(options: CleanOptions): Promise<CleanReport>;

/** Options of {@link clean}. */
interface CleanOptions extends CheckoutOptions, runner.CleanOptions {}

/** The UE 5.8 options that change the CMake cache. */
interface CmakeOptions extends Omit<ConfigureOptions, 'dlss'> {
  /** The folder of the DLSS SDK; true to let CARLA find it; false or `disabled` to build without. */
  dlss?: string | boolean;
}

/** Options of every command. */
interface CommandOptions extends VerdictOptions, TaskOptions {
  /** What relative paths start from, and where the search for a checkout starts. Without it, none is searched for. */
  cwd?: string;
  /** Variables such as `PACKAGES` are read from here, and from nowhere else. An option beats its variable. */
  env?: Environment;
}

/** Options of {@link readConfig}. */
interface ConfigOptions extends CheckoutOptions {
  /**
   * The file to read, which is then trusted in full, or false for none. Default: the nearest
   * `carla-package.config.json` at or above `cwd`, which is refused if it is another user's.
   */
  configFile?: string | false;
  /** The command's arguments. No file is taken from inside a package that one of them names. */
  args?: readonly string[];
}

/** A team's options for one command. */
interface ConfiguredOptions {
  /** To spread under the caller's own. Paths are absolute, and what a variable in `env` sets is left out. */
  options: Record<string, unknown>;
  /** The file that was read. */
  file?: string;
  /** Which file applied, for the report. */
  notes: string[];
}

/** Options of the commands that ask about a package or about a checkout's cook. */
interface CookOptions extends CheckoutOptions, ReadOptions {
  /** For a checkout: these maps, by name or package path, in place of those that it cooks. */
  maps?: readonly string[];
  /** For a UE4 checkout: `Carla` for the release, which is the default, and asset packages. */
  packages?: readonly string[];
  /** For a UE 5.8 checkout: the CMake preset whose scope counts. */
  preset?: string;
  /** For a checkout: the engine, without which references to its own assets are left out. */
  engine?: string;
}

/**
 * Adds to a report what a configuration file did to it: the notes, and `excusedBy` when it turned a check off.
 *
 * @param own the caller's options, which replaced those of the file
 */
declare function creditConfig<Any extends Report>(
  report: Any,
  { file, options, notes }: ConfiguredOptions,
  own?: Excuses,
): Any;

/** UE4: writes `<name>.Package.json` for maps and props of the checkout. */
declare function define(name: string, options: DefineOptions): Promise<DefineReport>;

/** Options of {@link define}. */
interface DefineOptions extends CheckoutOptions, DefinitionOptions {}

/** What users will notice between two packages, what differs, and where they grew. Either may be a receipt. */
declare function diff(before: string, after: string, options?: DiffOptions): Promise<DiffReport>;

/** Options of {@link diff}. */
interface DiffOptions extends CommandOptions, PageOptions, inspector$1.DiffOptions {}

/** Every check that {@link build} would make first. Changes nothing. */
declare function doctor(options: BuildOptions): Promise<DoctorReport>;

/** The options that can turn a check off. */
interface Excuses {
  ignore?: readonly string[];
  depth?: string;
}

/**
 * The cause of a failed build or server, its line and its fix, from the path of a log or a stream of it.
 * Without one: the checkout's newest build log.
 */
declare function explain(
  log?: string | AsyncIterable<Uint8Array>,
  options?: CheckoutOptions,
): Promise<ExplainReport>;

/** Writes files of a package, those inside its containers included, below `out`. */
declare function extract(path: string, options: ExtractOptions): Promise<ExtractReport>;

/** Options of {@link extract}. */
interface ExtractOptions extends CommandOptions, inspector$1.ExtractOptions {}

type IdIn<Library> = Library extends {
  CHECKS: infer Tables;
}
  ? keyof IdsOf<Tables>
  : never;

/** Options of {@link importPackage}. */
interface ImportOptions extends RemoveOptions {
  /** Also replace files that are newer in the release, and an installed version of the same add-on. */
  force?: boolean;
}

/** Installs asset packages or content packs into an extracted release, all or none. This is the `import` command. */
declare function importPackage(
  archive: string | readonly string[],
  release: string,
  options?: ImportOptions,
): Promise<ImportReport>;

/**
 * Checks a checkout's `Import` folder, runs CARLA's import of maps and props, and judges what it left in `Content`.
 * An import that fails or is cancelled is undone.
 */
declare function ingest(options: IngestOptions): Promise<IngestReport>;

/** Options of {@link ingest}. */
interface IngestOptions extends ProgramOptions, Omit<IngestOptions$1, 'variables'> {}

/** The verdict on a package folder, archive or container. Without a path: `PKG`, else the checkout's newest. */
declare function inspect(path?: string, options?: InspectOptions): Promise<InspectReport>;

/** Options of {@link inspect}. */
interface InspectOptions extends CheckoutOptions, PageOptions, inspector$1.InspectOptions {}

/** Fetches a release from a path or URL, proves it, and unpacks it as a new folder, whole or not at all. */
declare function install(source: string, folder: string, options?: InstallOptions): Promise<InstallReport>;

/** Options of {@link install}. */
interface InstallOptions extends CommandOptions, inspector$1.InstallOptions {}

declare const LIBRARIES: readonly [
  typeof envProbe,
  typeof definitions,
  typeof ue4,
  typeof ue58,
  typeof buildLog,
  typeof buildRunner,
  typeof rules,
  typeof inspector,
  typeof addOns,
  typeof serverRunner,
];

/**
 * Judges `*.Package.json` definitions, `Import` folders and their JSON files, and `.xodr`, `.fbx`, navigation and
 * traffic files. When a checkout is known, they are held against its content too.
 */
declare function lint(paths: readonly string[], options?: CheckoutOptions): Promise<LintReport>;

/** The files of a package, those inside its containers included. Without a path: `PKG`, else the checkout's newest. */
declare function list(path?: string, options?: ListOptions): Promise<ListReport>;

/** Lists what is installed in a release. This is the `addons` command. */
declare function listAddOns(
  release: string,
  options?: CommandOptions & Pick<ReadOptions, 'followLinks'>,
): Promise<AddOnsReport>;

/** Options of {@link list}. */
interface ListOptions extends CheckoutOptions, inspector$1.ListOptions {}

type MergedId = IdIn<(typeof LIBRARIES)[number]> | keyof IdsOf<typeof OWN_CHECKS>;

/** The options that name a file to write beside a command's result. */
type OutputOption = 'html' | 'junit' | 'logFile' | 'markdown';

declare const OWN_CHECKS: {
  artifact: {
    'report-file': {
      meaning: string;
      fix: string;
    };
  };
};

/** UE 5.8: checks, cooks, inspects and places a CARLA 1.0 content pack, with the checkout's own pack tool. */
declare function pack(name: string, options: PackOptions): Promise<BuildReport>;

/** Options of {@link pack}. */
interface PackOptions
  extends
    ProgramOptions,
    Omit<PackOptions$1, 'base' | 'variables'>,
    Pick<BuildOptions, 'dryRun' | 'stallTimeoutSeconds' | 'depth' | 'aesKey' | 'decoder'> {
  /** The package that the pack is for, or only its release metadata. Default: the checkout's newest package. */
  base?: string;
}

/** The pages that a command writes beside its report. */
interface PageOptions {
  /** Also write the report to this file as one HTML page. */
  html?: string;
  /** Also write release notes to this file, in Markdown. The file that `GITHUB_STEP_SUMMARY` names is added to. */
  markdown?: string;
  /** Gives the report that the pages show. The CLI uses it to spell options as its flags. */
  forPages?: <R extends Report>(report: R) => R;
}

/** Options of the commands that start programs. */
interface ProgramOptions extends CheckoutOptions {
  /** The programs run in this environment, so pass `process.env` or something as complete. */
  env: Environment;
}

/** What `carla-package.config.json` sets for a command. `doctor` also takes what it sets for `build`. */
declare function readConfig(command: keyof CommandReports, given: ConfigOptions): Promise<ConfiguredOptions>;

/** Takes an add-on out of a release, and puts back what it replaced. This is the `remove` command. */
declare function removeAddOn(name: string, release: string, options?: RemoveOptions): Promise<RemoveReport>;

/** Options of {@link removeAddOn}. */
interface RemoveOptions extends CommandOptions, ReadOptions {
  /** Make the checks and say what would change, but change nothing. */
  dryRun?: boolean;
}

/** Boots a packaged server. Without a path: `PKG`, else the checkout's newest release folder. */
declare function run(path: string | undefined, options: RunOptions): Promise<RunReport>;

/** Options of {@link run}. */
interface RunOptions extends ProgramOptions, Omit<serverRunner$1.RunOptions, 'env'> {}

/** Shows the maps that get cooked. UE 5.8 first configures the given maps or options; UE4 writes the maps with `fix`. */
declare function scope(options: ScopeOptions): Promise<ScopeReport>;

/** Options of {@link scope}. */
interface ScopeOptions
  extends ProgramOptions, CmakeOptions, Pick<CookScopeOptions, 'engine' | 'fix' | 'dryRun'> {}

/** What each map and folder costs in a package or, as source files, in a checkout's cook. Default: the checkout. */
declare function size(path?: string, options?: SizeOptions): Promise<SizeReport>;

/** Options of {@link size}. */
type SizeOptions = CookOptions;

/** The smoke test of a build: every playable map of its release. Bad options are refused now, not after the cook. */
declare function smokeTestFor(options: SmokeTestOptions): Promise<(folder: string) => Promise<RunReport>>;

/** The options of a build that its smoke test takes. */
type SmokeTestOptions = ProgramOptions &
  Pick<RunOptions, 'decoder' | 'aesKey' | 'port' | 'timeoutSeconds' | 'soakSeconds'>;

/**
 * How an asset gets into a package, or into a checkout's cook. Default: the checkout.
 *
 * @param asset a package path, one of its files, or a name that only one asset has
 */
declare function why(asset: string, path?: string, options?: WhyOptions): Promise<WhyReport>;

/** Options of {@link why}. */
type WhyOptions = CookOptions;

/** Writes any report's findings as JUnit XML, for CI dashboards. It replaces no file but an earlier one of these. */
declare function writeJunit(
  report: Report,
  file: string,
  options?: CommandOptions & {
    name?: string;
  },
): Promise<void>;
