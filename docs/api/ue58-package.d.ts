// The public API of @carla/ue58-package. Generated: see docs/releasing.md.

import { ScopeReport } from '@carla/report';
import { SharedBuildOptions, PreparedBuild } from '@carla/build-runner';

declare module '@carla/ue58-package' {
  export { ConfigureOptions };
  export { CookScopeOptions };
  export { Ue58BuildOptions };
  export { cookScope };
  export { listUe58Packages };
  export { prepareUe58Build };
}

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

/** Checks a UE 5.8 checkout and plans its package target, for `checkBuild` or `runBuild`. Changes nothing. */
declare function prepareUe58Build(root: string, options: Ue58BuildOptions): Promise<PreparedBuild>;

/** Options of a UE 5.8 build. */
interface Ue58BuildOptions extends SharedBuildOptions, ConfigureOptions {}
