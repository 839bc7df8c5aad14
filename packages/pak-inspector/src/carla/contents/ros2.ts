import { PackagingError } from '@carla/report';
import { ENGINE_LINES, ROS2_LIBRARY } from '@carla/rules';
import type { Digester } from '../../io/digest.js';
import { KiB } from '../../io/limits.js';
import type { PackageFacts } from '../facts.js';
import type { BinaryFacts } from './binary.js';

/** The evidence for ROS 2 in a release. A field is undefined when that source does not tell. */
export interface Ros2Signs {
  binary: BinaryFacts | PackagingError | undefined;
  /** What the server's `.debug` or `.sym` file shows. */
  symbols: boolean | undefined;
  /** What the package's own receipt records. */
  recorded: boolean | undefined;
  /** What UE4's `OptionalModules.ini` says. It shows only that the option reached the build. */
  requested: boolean | undefined;
}

export const moduleSwitches: Digester<boolean> = {
  wants: (path) => path.endsWith('CarlaUE4/Config/OptionalModules.ini'),
  *digest() {
    return (yield [0, 4 * KiB]).includes('Ros2 ON');
  },
};

/** Whether a release has ROS 2, according to the most direct evidence. Null when there is no evidence. */
export function hasRos2(
  { engine, platform, loose }: Pick<PackageFacts, 'engine' | 'platform' | 'loose'>,
  { binary, symbols, recorded, requested }: Ros2Signs,
): boolean | null {
  if (platform === 'Windows') return false;
  if (binary !== undefined && !(binary instanceof PackagingError) && !binary.isScript) {
    if (binary.hasRos2Symbols || binary.needed.includes(ROS2_LIBRARY)) return true;
    // Where ROS 2 is linked statically, missing symbols prove nothing: the binary may have been stripped.
    if (engine !== null && ENGINE_LINES[engine].ros2Linkage === 'shared') return false;
  }
  if (symbols !== undefined) return symbols;
  if (loose.some(({ path }) => path.endsWith(`/${ROS2_LIBRARY}`))) return true;
  return recorded ?? requested ?? null;
}
