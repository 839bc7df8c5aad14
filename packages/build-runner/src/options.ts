import { assertAesKey, type Decoder } from '@carla/pak-inspector';
import {
  PackagingError,
  type Depth,
  type Environment,
  type RunReport,
  type TaskOptions,
  type VerdictOptions,
} from '@carla/report';

const DEPTHS: readonly Depth[] = ['quick', 'structural', 'full'];

/** The build options that both engine lines take. Paths are absolute. */
export interface SharedBuildOptions extends VerdictOptions, TaskOptions {
  /** The environment that the build runs in. */
  env: Environment;
  /** The variables that these options came from, for the plan to show. */
  variables?: Record<string, string>;
  /** The folder of Unreal Engine. */
  engine?: string;
  /** The build configuration, in any letter case. Default: `Shipping`. */
  config?: string;
  /** Left out, UE 5.8 keeps its setting, and UE4 builds without ROS 2 after a warning. */
  ros2?: boolean;
  /** First delete what an earlier build of this package left. */
  clean?: boolean;
  /** Inspect the staged tree, then archive it on all cores. */
  fastArchive?: boolean;
  /** A folder to put the verified artifact in. */
  dest?: string;
  /** Default: `move`. */
  destMode?: 'move' | 'copy';
  /** Replace an artifact of the same name in `dest`. */
  force?: boolean;
  /** Further arguments for CARLA's build. */
  buildArgs?: readonly string[];
  /** Stop after the checks and the plan. */
  dryRun?: boolean;
  /** End the build when it has printed nothing for this long. Without it, silence only warns. */
  stallTimeoutSeconds?: number;
  /** How deeply to check the artifact's containers. */
  depth?: Depth;
  /** The key of encrypted containers, in hex or base64. */
  aesKey?: string;
  decoder?: Decoder;
  /** Boots the release folder once it has passed inspection. If it fails, nothing is placed. */
  smokeTest?: (releaseFolder: string) => Promise<RunReport>;
}

/** Refuses, before any work, the values that would otherwise be looked at only after the cook. */
export function assertBuildOptions({
  aesKey,
  depth,
  stallTimeoutSeconds,
}: Pick<SharedBuildOptions, 'aesKey' | 'depth' | 'stallTimeoutSeconds'>): void {
  if (aesKey !== undefined) assertAesKey(aesKey);
  if (depth !== undefined && !DEPTHS.includes(depth)) {
    throw new PackagingError('usage', `There is no depth "${depth}".`, {
      fix: `Use one of: ${DEPTHS.join(', ')}.`,
    });
  }
  if (stallTimeoutSeconds !== undefined && !(stallTimeoutSeconds > 0)) {
    throw new PackagingError(
      'usage',
      `A stall timeout of ${stallTimeoutSeconds} seconds would end any build.`,
      {
        fix: 'Give a positive number of seconds.',
      },
    );
  }
}
