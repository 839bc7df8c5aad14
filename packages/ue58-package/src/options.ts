import type { SharedBuildOptions } from '@carla/build-runner';
import { PackagingError } from '@carla/report';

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
  /** CARLA 1.0: the name that the package is stamped with, and its content packs name. Empty is CARLA's own. */
  baseRelease?: string;
  /** Further arguments for the configure command, such as `-DNAME=value`. */
  configureArgs?: readonly string[];
}

/** Options of a UE 5.8 build. */
export interface Ue58BuildOptions extends SharedBuildOptions, ConfigureOptions {
  /** False leaves the folder and writes no archive. Left out, the CMake cache decides. */
  zip?: boolean;
  /** Added to the names of the folder and the archive, after an underscore. */
  archiveSuffix?: string;
}

export function assertConfigureOptions({ baseRelease }: ConfigureOptions): void {
  if (baseRelease) assertPlainName('a base release', baseRelease);
}

/** Refuses a name that is not safe as part of a file's name and of Unreal's command line. */
export function assertPlainName(what: string, name: string): void {
  if (/^\w[\w.-]{0,99}$/.test(name)) return;
  throw new PackagingError('usage', `${JSON.stringify(name)} cannot be ${what}.`, {
    fix: 'Use up to 100 letters, digits, "_", "-" and ".", and start with a letter or digit.',
  });
}
