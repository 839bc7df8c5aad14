// The public API of @carla/ue4-package. Generated: see docs/releasing.md.

import { ContentSource, CookRoots } from '@carla/cook';
import { IdsOf } from '@carla/report';
import { SharedBuildOptions, PreparedBuild } from '@carla/build-runner';
import {
  VerdictOptions,
  DefineReport,
  LintReport,
  TaskOptions,
  Environment,
  ScopeReport,
} from '@carla/report';

declare module '@carla/ue4-package' {
  export { CHECKS };
  export { DefinitionOptions };
  export { LintDefinitionsOptions };
  export { Ue4BuildOptions };
  export { Ue4CookOptions };
  export { Ue4ScopeOptions };
  export { defineAssetPackage };
  export { lintDefinitions };
  export { listUe4Packages };
  export { prepareUe4Build };
  export { ue4Cook };
  export { ue4Scope };
}

declare module '@carla/ue4-package/checks' {
  export { CHECKS };
}

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}

/** The checks that this library owns. */
declare const CHECKS: {
  build: {
    downloads: {
      meaning: string;
      fix: string;
    };
    'optional-modules': {
      meaning: string;
      fix: string;
    };
    'stale-tar': {
      meaning: string;
      fix: string;
    };
  };
};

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

/** The archives and staged packages in a UE4 checkout's output folder. */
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
  /** Names or package paths, in place of the towns in the ini's `MapsToCook`, as `scope` would write them. */
  maps?: readonly string[];
  signal?: AbortSignal;
}

/** Shows the maps of a UE4 checkout's release. Given maps and `fix`, it rewrites `MapsToCook` first. */
declare function ue4Scope(root: string, options: Ue4ScopeOptions): Promise<ScopeReport>;

/** Options of {@link ue4Scope}. */
interface Ue4ScopeOptions extends TaskOptions, VerdictOptions {
  /** For git, which tells the CARLA version. */
  env: Environment;
  /** Names or package paths of the maps that the release is to have. */
  maps?: readonly string[];
  /** Write the maps, and the staging lines that their data lacks, to `DefaultGame.ini`. */
  fix?: boolean;
  /** With `fix`, change nothing. */
  dryRun?: boolean;
}
