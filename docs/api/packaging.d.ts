// The public API of @carla/packaging. Generated: see docs/releasing.md.

import * as archiver from '@carla/archiver';
import * as inspector from '@carla/pak-inspector';
import * as serverRunner from '@carla/server-runner';
import { ConfigureOptions, CookScopeOptions } from '@carla/ue58-package';
import { DefinitionOptions, Ue4BuildOptions } from '@carla/ue4-package';
import {
  VerdictOptions,
  TaskOptions,
  Environment,
  DefineReport,
  ImportReport,
  LintReport,
  BuildReport,
  DoctorReport,
  ExplainReport,
  ArchiveReport,
  DiffReport,
  ExtractReport,
  ListReport,
  InspectReport,
  RunReport,
  ScopeReport,
  Report,
} from '@carla/report';

declare module '@carla/packaging' {
  export { ArchiveOptions };
  export { ArchiveReport } from '@carla/report';
  export { BuildOptions };
  export { BuildReport } from '@carla/report';
  export { CheckoutOptions };
  export { CommandOptions };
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
  export { LintReport } from '@carla/report';
  export { ListOptions };
  export { ListReport } from '@carla/report';
  export { PackagingError } from '@carla/report';
  export { ProgramOptions };
  export { Report } from '@carla/report';
  export { RunOptions };
  export { RunReport } from '@carla/report';
  export { ScopeOptions };
  export { ScopeReport } from '@carla/report';
  export { TaskEvent } from '@carla/report';
  export { archive };
  export { build };
  export { define };
  export { diff };
  export { doctor };
  export { explain };
  export { extract };
  export { importPackage };
  export { inspect };
  export { lint };
  export { list };
  export { run };
  export { scope };
  export { writeJunit };
}

/** Writes a package folder as a `.tar.gz`, on all cores, laid out as CARLA would. */
declare function archive(folder: string, options: ArchiveOptions): Promise<ArchiveReport>;

/** Options of {@link archive}. */
interface ArchiveOptions extends CommandOptions, archiver.ArchiveOptions {}

/** Checks a checkout of either engine line, cooks it, inspects what came out and places it. Boots nothing. */
declare function build(options: BuildOptions): Promise<BuildReport>;

/** Options of `build` and `doctor`. One that belongs to the other engine line is a usage error. */
interface BuildOptions extends ProgramOptions, CmakeOptions, Omit<Ue4BuildOptions, 'env' | 'variables'> {}

/** Options of the commands that work with a checkout. */
interface CheckoutOptions extends CommandOptions {
  /** The checkout. Default: the one at or above `cwd`, `CARLA_UE4_ROOT` or `CARLA_UE58_ROOT`. */
  root?: string;
}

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

/** UE4: writes `<name>.Package.json` for maps and props of the checkout. */
declare function define(name: string, options: DefineOptions): Promise<DefineReport>;

/** Options of {@link define}. */
interface DefineOptions extends CheckoutOptions, DefinitionOptions {}

/** What differs between two packages. */
declare function diff(before: string, after: string, options?: DiffOptions): Promise<DiffReport>;

/** Options of {@link diff}. */
interface DiffOptions extends CommandOptions, inspector.DiffOptions {}

/** Every check that {@link build} would make first. Changes nothing. */
declare function doctor(options: BuildOptions): Promise<DoctorReport>;

/** The cause of a failed build, its line and its fix, from the path of a log or a stream of it. */
declare function explain(
  log: string | AsyncIterable<Uint8Array>,
  options?: CommandOptions,
): Promise<ExplainReport>;

/** Writes files of a package, those inside its containers included, below `out`. */
declare function extract(path: string, options: ExtractOptions): Promise<ExtractReport>;

/** Options of {@link extract}. */
interface ExtractOptions extends CommandOptions, inspector.ExtractOptions {}

/** Options of {@link importPackage}. */
interface ImportOptions extends CommandOptions {
  /** Also replace files that are newer in the release. */
  force?: boolean;
}

/** UE4: installs an asset package into an extracted release. This is the `import` command. */
declare function importPackage(
  archive: string,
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

/** The files of a package, those inside its containers included. */
declare function list(path: string, options?: ListOptions): Promise<ListReport>;

/** Options of {@link list}. */
interface ListOptions extends CommandOptions, inspector.ListOptions {}

/** Options of the commands that start programs. */
interface ProgramOptions extends CheckoutOptions {
  /** The programs run in this environment, so pass `process.env` or something as complete. */
  env: Environment;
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

/** Writes any report's findings as JUnit XML, for CI dashboards. */
declare function writeJunit(
  report: Report,
  file: string,
  options?: CommandOptions & {
    name?: string;
  },
): Promise<void>;
