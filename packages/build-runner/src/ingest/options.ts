import type { SharedBuildOptions } from '../options.js';

/** Options of an import of maps and props into a checkout. Paths are absolute. */
export interface IngestOptions extends Pick<
  SharedBuildOptions,
  | 'env'
  | 'variables'
  | 'engine'
  | 'dryRun'
  | 'stallTimeoutSeconds'
  | 'strict'
  | 'ignore'
  | 'signal'
  | 'onProgress'
  | 'logger'
> {
  /** The name of the package, when `Import` holds no JSON to name it. Default: `map_package`. */
  package?: string;
  /** False keeps the materials of the FBX, when `Import` holds no JSON to decide that. */
  carlaMaterials?: boolean;
  /** The megabytes of tiles that one run of the editor imports. CARLA's default is 300. */
  batchSize?: number;
  /** The Python that has CARLA's client. Default: `python3`, and `python` on Windows. */
  python?: string;
  /** A script that is sourced first, such as that of the Python environment which has the client. */
  activate?: string;
  /** Move the maps and props of an earlier import out of `Content`, where otherwise they are refused. */
  force?: boolean;
}
