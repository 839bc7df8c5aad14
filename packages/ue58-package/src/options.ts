import type { SharedBuildOptions } from '@carla/build-runner';

/** What to configure. An option that is left out keeps its cached value. */
export interface ConfigureOptions {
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

/** Options of a UE 5.8 build. */
export interface Ue58BuildOptions extends SharedBuildOptions, ConfigureOptions {}
