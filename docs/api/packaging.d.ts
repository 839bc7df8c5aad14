// The public API of @carla/packaging. Generated: see docs/releasing.md.

import * as archiver from '@carla/archiver';
import * as inspector from '@carla/pak-inspector';
import * as runner from '@carla/build-runner';
import * as serverRunner from '@carla/server-runner';
import { ConfigureOptions, PackOptions as PackOptions$1, CookScopeOptions } from '@carla/ue58-package';
import { ReadOptions } from '@carla/pak-inspector';
import { Ue4BuildOptions, DefinitionOptions } from '@carla/ue4-package';
import {
  VerdictOptions,
  TaskOptions,
  Environment,
  ImportReport,
  AddOnsReport,
  RemoveReport,
  BuildReport,
  DoctorReport,
  CleanReport,
  DefineReport,
  LintReport,
  DiffReport,
  ExplainReport,
  ArchiveReport,
  ExtractReport,
  ListReport,
  InspectReport,
  RunReport,
  ScopeReport,
  SizeReport,
  WhyReport,
  CommandReports,
  Report,
} from '@carla/report';

declare module '@carla/packaging' {
  export { AddOnsReport } from '@carla/report';
  export { ArchiveOptions };
  export { ArchiveReport } from '@carla/report';
  export { BuildOptions };
  export { BuildReport } from '@carla/report';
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
  export { ExplainReport } from '@carla/report';
  export { ExtractOptions };
  export { ExtractReport } from '@carla/report';
  export { Finding } from '@carla/report';
  export { ImportOptions };
  export { ImportReport } from '@carla/report';
  export { InspectOptions };
  export { InspectReport } from '@carla/report';
  export { InstalledAddOn } from '@carla/report';
  export { LintReport } from '@carla/report';
  export { ListOptions };
  export { ListReport } from '@carla/report';
  export { PackOptions };
  export { PackagingError } from '@carla/report';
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
  export { build };
  export { clean };
  export { define };
  export { diff };
  export { doctor };
  export { explain };
  export { extract };
  export { importPackage };
  export { inspect };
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

/** Writes a package folder as a `.tar.gz`, on all cores, laid out as CARLA would. */
declare function archive(folder: string, options: ArchiveOptions): Promise<ArchiveReport>;

/** Options of {@link archive}. */
interface ArchiveOptions extends CommandOptions, archiver.ArchiveOptions {}

/** Checks a checkout of either engine line, cooks it, inspects what came out and places it. */
declare function build(options: BuildOptions): Promise<BuildReport>;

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
  /** The file to read, or false for none. Default: the nearest `carla-package.config.json` at or above `cwd`. */
  configFile?: string | false;
  /** The command's arguments. No file is taken from inside a package that one of them names. */
  args?: readonly string[];
}

/** A team's options for one command. */
interface ConfiguredOptions {
  /** To spread under the caller's own. Paths are absolute, and what a variable in `env` sets is left out. */
  options: Record<string, unknown>;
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

/** UE4: writes `<name>.Package.json` for maps and props of the checkout. */
declare function define(name: string, options: DefineOptions): Promise<DefineReport>;

/** Options of {@link define}. */
interface DefineOptions extends CheckoutOptions, DefinitionOptions {}

/** What differs between two packages, and where they grew. */
declare function diff(before: string, after: string, options?: DiffOptions): Promise<DiffReport>;

/** Options of {@link diff}. */
interface DiffOptions extends CommandOptions, inspector.DiffOptions {
  /** Also write the comparison to this file as one HTML page. */
  html?: string;
}

/** Every check that {@link build} would make first. Changes nothing. */
declare function doctor(options: BuildOptions): Promise<DoctorReport>;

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
interface ExtractOptions extends CommandOptions, inspector.ExtractOptions {}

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

/** The verdict on a package folder, archive or container. Without a path: `PKG`, else the checkout's newest. */
declare function inspect(path?: string, options?: InspectOptions): Promise<InspectReport>;

/** Options of {@link inspect}. */
interface InspectOptions extends CheckoutOptions, inspector.InspectOptions {
  /** Also write the report, with a treemap of the package, to this file as one HTML page. */
  html?: string;
}

/** Judges `*.Package.json` files, against the content too when a UE4 checkout is known. */
declare function lint(files: readonly string[], options?: CheckoutOptions): Promise<LintReport>;

/** The files of a package, those inside its containers included. Without a path: `PKG`, else the checkout's newest. */
declare function list(path?: string, options?: ListOptions): Promise<ListReport>;

/** Lists what is installed in a release. This is the `addons` command. */
declare function listAddOns(release: string, options?: CommandOptions): Promise<AddOnsReport>;

/** Options of {@link list}. */
interface ListOptions extends CheckoutOptions, inspector.ListOptions {}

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
interface RunOptions extends ProgramOptions, Omit<serverRunner.RunOptions, 'env'> {}

/** UE 5.8: shows the cook scope. Given maps or options, configures them first. */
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
type SmokeTestOptions = Pick<
  RunOptions,
  | 'env'
  | 'cwd'
  | 'decoder'
  | 'signal'
  | 'onProgress'
  | 'logger'
  | 'aesKey'
  | 'ignore'
  | 'strict'
  | 'port'
  | 'timeoutSeconds'
  | 'soakSeconds'
>;

/**
 * How an asset gets into a package, or into a checkout's cook. Default: the checkout.
 *
 * @param asset a package path, one of its files, or a name that only one asset has
 */
declare function why(asset: string, path?: string, options?: WhyOptions): Promise<WhyReport>;

/** Options of {@link why}. */
type WhyOptions = CookOptions;

/** Writes any report's findings as JUnit XML, for CI dashboards. */
declare function writeJunit(
  report: Report,
  file: string,
  options?: CommandOptions & {
    name?: string;
  },
): Promise<void>;
