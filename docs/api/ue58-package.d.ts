// The public API of @carla/ue58-package. Generated: see docs/releasing.md.

import { Cook } from '@carla/cook';
import { IdsOf } from '@carla/report';
import { InspectOptions } from '@carla/pak-inspector';
import { ScopeReport } from '@carla/report';
import { SharedBuildOptions, PreparedBuild } from '@carla/build-runner';

declare module '@carla/ue58-package' {
  export { CHECKS };
  export { ConfigureOptions };
  export { CookScopeOptions };
  export { PackOptions };
  export { Ue58BuildOptions };
  export { cookScope };
  export { listUe58Packages };
  export { preparePack };
  export { prepareUe58Build };
  export { ue58Cook };
  export { ue58Expectations };
}

declare module '@carla/ue58-package/checks' {
  export { BINDING_CHECKS };
  export { CHECKS };
}

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}

/** The failures that `ignore` cannot excuse when a scope is set, because the job is then not done. */
declare const BINDING_CHECKS: readonly string[];

/** The checks that this library owns. */
declare const CHECKS: {
  build: {
    'cook-errors': {
      meaning: string;
      fix: string;
    };
    town15: {
      meaning: string;
      fix: string;
    };
    'ofpa-mount': {
      meaning: string;
      fix: string;
    };
  };
  addOn: {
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
  };
};

/** What to configure. An option that is left out keeps its cached value. */
interface ConfigureOptions {
  /** The CMake preset. Default: `Release`, or a plain `Build/` when only that is configured. */
  preset?: string;
  /** Map names or package paths. An empty list goes back to the maps of `DefaultGame.ini`. */
  maps?: readonly string[];
  /** False keeps `OpenDriveMap` from being added to `maps`. */
  opendriveMap?: boolean;
  ros2?: boolean;
  rss?: boolean;
  osm2odr?: boolean;
  pytorch?: boolean;
  /** False hides Qt from CMake, for machines where the Qt example cannot link. */
  qt?: boolean;
  /** The folder of the DLSS SDK, or `disabled`. */
  dlss?: string;
  /** CARLA 1.0: the name that the package is stamped with, and its content packs name. Empty is CARLA's own. */
  baseRelease?: string;
  /** Further arguments for the configure command, such as `-DNAME=value`. */
  configureArgs?: readonly string[];
}

/** Shows the maps that a UE 5.8 checkout cooks. Given maps or options, configures them first. */
declare function cookScope(root: string, options: CookScopeOptions): Promise<ScopeReport>;

/** Options of {@link cookScope}. */
interface CookScopeOptions
  extends
    ConfigureOptions,
    Pick<
      Ue58BuildOptions,
      'env' | 'engine' | 'dryRun' | 'strict' | 'ignore' | 'signal' | 'onProgress' | 'logger'
    > {
  /** Add the missing staging lines to `DefaultGame.ini`. */
  fix?: boolean;
}

/** The package folders and archives of every build tree of a UE 5.8 checkout. */
declare function listUe58Packages(root: string): string[];

/** Options of a content pack's build. Paths are absolute. `buildArgs` go to Unreal's AutomationTool. */
interface PackOptions extends Pick<
  SharedBuildOptions,
  'env' | 'variables' | 'engine' | 'config' | 'dest' | 'destMode' | 'force' | 'buildArgs' | 'signal'
> {
  /** The package that the pack is for, as a folder or an archive; or only its release metadata. */
  base: string;
  /** The release metadata of `base`, where it does not lie beside it. */
  releaseMetadata?: string;
  /** Map names or package paths. Default for `AdditionalMaps`: CARLA's own list. */
  maps?: readonly string[];
  /** A JSON list of further maps, or an object with such a list as `maps`. */
  mapsFile?: string;
  /** Meshes to offer as props, each `PATH` or `PATH:SIZE`. */
  props?: readonly string[];
  /** A catalog of props, shaped like a `*.Package.json` or a `PropParameters.json`. Not with `props`. */
  propsFile?: string;
  /** Default: `1.0.0`, or CARLA's version for `AdditionalMaps`. */
  packVersion?: string;
  /** The CMake preset, in whose build folder `Packs/` is written. Default: `Release`. */
  preset?: string;
}

/** Checks a CARLA 1.0 checkout and plans a content pack, for `checkBuild` or `runBuild`. Changes nothing. */
declare function preparePack(root: string, packName: string, options: PackOptions): Promise<PreparedBuild>;

/** Checks a UE 5.8 checkout and plans its package target, for `checkBuild` or `runBuild`. Changes nothing. */
declare function prepareUe58Build(root: string, options: Ue58BuildOptions): Promise<PreparedBuild>;

/** Options of a UE 5.8 build. */
interface Ue58BuildOptions extends SharedBuildOptions, ConfigureOptions {
  /** False leaves the folder and writes no archive. Left out, the CMake cache decides. */
  zip?: boolean;
  /** Added to the names of the folder and the archive, after an underscore. */
  archiveSuffix?: string;
}

/** What a build of a UE 5.8 checkout would cook. It needs neither an engine nor a configured build tree. */
declare function ue58Cook(
  root: string,
  options: Pick<Ue58BuildOptions, 'env' | 'engine' | 'maps' | 'preset'>,
): Cook;

/** What a UE 5.8 checkout says that one of its packages should hold, as options for `inspect`. */
declare function ue58Expectations(root: string, packagePath: string): InspectOptions;
