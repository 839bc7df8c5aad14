// The public API of @carla/ue4-package. Generated: see docs/releasing.md.

import { ContentSource, CookRoots } from '@carla/env-probe/internal';
import { SharedBuildOptions, PreparedBuild } from '@carla/build-runner';
import { VerdictOptions, DefineReport, LintReport, TaskOptions, ImportReport } from '@carla/report';

declare module '@carla/ue4-package' {
  export { DefinitionOptions };
  export { ImportOptions };
  export { LintDefinitionsOptions };
  export { Ue4BuildOptions };
  export { defineAssetPackage };
  export { importAssetPackage };
  export { lintDefinitions };
  export { listUe4Packages };
  export { prepareUe4Build };
}

declare module '@carla/ue4-package/internal' {
  export { Ue4CookOptions };
  export { ue4Cook };
}

/** Writes `<name>.Package.json` for maps and props of a UE4 checkout, unless the package could not work. */
declare function defineAssetPackage(
  root: string,
  name: string,
  options: DefinitionOptions,
): Promise<DefineReport>;

/** Options of {@link defineAssetPackage}. */
interface DefinitionOptions extends VerdictOptions {
  /** Map names or package paths. Their sub-levels are added. */
  maps?: readonly string[];
  /** Mesh paths such as `/Game/Park/Bench`, each with an optional `:size`. */
  props?: readonly string[];
  /** The size of props that give none. Default: `medium`. */
  propSize?: string;
  /** Sets `use_carla_materials`, which only `make import` acts on. */
  carlaMaterials?: boolean;
  /** Look for maps only below this package folder. */
  mapRoot?: string;
  /** The folder to write to. Default: where the name is already defined, else `Content/Carla/Config`. */
  out?: string;
  /** Replace an existing definition. */
  force?: boolean;
  /** Generate and judge the text, but write nothing. */
  dryRun?: boolean;
  /** Judge the existing definition instead. */
  check?: boolean;
  signal?: AbortSignal;
}

/**
 * Installs a UE4 asset package (`.tar.gz`, `.tar` or `.zip`) into an extracted release, or into the folder
 * above its `LinuxNoEditor`. Everything is checked first: unless the report is `ok`, the release is as it was.
 * As with `ImportAssets.sh`, a file replaces only an older one, unless `force` is set.
 *
 * This is `importAddOns` of `@carla/add-ons` for one archive. That package also has a dry run, and removes.
 *
 * @throws {PackagingError} `unknown-input` when either path is of no known kind
 */
declare function importAssetPackage(
  archive: string,
  release: string,
  options?: ImportOptions,
): Promise<ImportReport>;

/** Options of {@link importAssetPackage}. */
interface ImportOptions extends VerdictOptions, TaskOptions {
  /** Also replace files of the release that are as new as the archive's, or newer. */
  force?: boolean;
}

/** Judges `*.Package.json` files as CARLA would read them. */
declare function lintDefinitions(
  files: readonly string[],
  options?: LintDefinitionsOptions,
): Promise<LintReport>;

/** Options of {@link lintDefinitions}. */
interface LintDefinitionsOptions extends VerdictOptions {
  /** A UE4 checkout whose content the files are held against. */
  root?: string;
  signal?: AbortSignal;
}

/** The archives and staged packages in a UE4 checkout's `Dist/`. */
declare function listUe4Packages(root: string): string[];

/** Checks a UE4 checkout and plans its `make package`, for `checkBuild` or `runBuild`. Changes nothing. */
declare function prepareUe4Build(root: string, options: Ue4BuildOptions): Promise<PreparedBuild>;

/** Options of a UE4 build. */
interface Ue4BuildOptions extends SharedBuildOptions {
  /** `Carla` for the release, and the names of asset packages. Default: `['Carla']`. */
  packages?: readonly string[];
  /** False leaves the staged trees and writes no archive. */
  zip?: boolean;
  /** Delete each staged tree once it is archived. */
  cleanIntermediate?: boolean;
  /** Added to every artifact's name. */
  archiveSuffix?: string;
  /** Put all asset packages into one archive of this name. */
  targetArchive?: string;
  /** A script to source first, such as a virtual environment's `activate`. */
  activate?: string;
  /** Builds the wheel with `python<version>`; a comma list builds several. */
  pythonVersion?: string;
}

/** What a build of this checkout would cook, as one set of roots. It needs no engine and makes no other check. */
declare function ue4Cook(
  root: string,
  options: Ue4CookOptions,
): Promise<{
  source: ContentSource;
  roots: CookRoots;
}>;

/** Options of {@link ue4Cook}. */
interface Ue4CookOptions {
  engine?: string;
  /** As for a build. */
  packages?: readonly string[];
  /** Names or package paths, in place of the ini's `MapsToCook`. */
  maps?: readonly string[];
  signal?: AbortSignal;
}
