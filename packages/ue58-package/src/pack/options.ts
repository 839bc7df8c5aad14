import type { SharedBuildOptions } from '@carla/build-runner';

/** Options of a content pack's build. Paths are absolute. `buildArgs` go to Unreal's AutomationTool. */
export interface PackOptions extends Pick<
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
