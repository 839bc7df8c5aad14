/** What the caller knows about a package from outside it. */
export interface Expectations {
  /** Maps that must be cooked: names, or package paths such as `/Game/Carla/Maps/Town01`. */
  expectMaps?: readonly string[];
  /** Props that must be cooked: object paths, as in a `*.Package.json`. */
  expectProps?: readonly string[];
  /** Post-process profiles that must be staged: file names such as `Default.json`. */
  expectProfiles?: readonly string[];
  /** The build configuration that the server must have, such as `Shipping`, in any letter case. */
  expectConfig?: string;
  /** The CARLA commit that it must be built from: at least 7 hex digits. */
  expectCommit?: string;
  /** The server must have ROS 2. */
  expectRos2?: boolean;
  /** The UE5 `StagedBuilds/<name>` folder. Files that it lacks are leftovers. */
  stagedCopy?: string;
  /** Whether the server can list and switch to nested maps, as its checkout shows. Default: from CARLA 1.0 on. */
  switchesMaps?: boolean;
  /** Set this to false to ignore the receipt and the `.sha256` that lie beside the package. */
  receipt?: boolean;
}
