import { PackagingError } from '@carla/report';
import { ENGINE_LINES, ROS2_LIBRARY } from '@carla/rules';
import type { Digester } from '../../io/digest.js';
import { KiB } from '../../io/limits.js';
import type { PackageFacts } from '../facts.js';
import type { BinaryFacts } from './binary.js';

/** What can show whether a release has ROS 2. Each is undefined where it says nothing. */
export interface Ros2Signs {
  binary: BinaryFacts | PackagingError | undefined;
  /** Of its `.debug` or `.sym` file. */
  symbols: boolean | undefined;
  /** Of the package's own receipt. */
  recorded: boolean | undefined;
  /** Of UE4's `OptionalModules.ini`, which shows only that the option reached the build. */
  requested: boolean | undefined;
}

export const moduleSwitches: Digester<boolean> = {
  wants: (path) => path.endsWith('CarlaUE4/Config/OptionalModules.ini'),
  *digest() {
    return (yield [0, 4 * KiB]).includes('Ros2 ON');
  },
};

/** Goes by the most direct evidence there is. Null when there is none. */
export function hasRos2(
  { engine, platform, loose }: Pick<PackageFacts, 'engine' | 'platform' | 'loose'>,
  { binary, symbols, recorded, requested }: Ros2Signs,
): boolean | null {
  if (platform === 'Windows') return false;
  if (binary !== undefined && !(binary instanceof PackagingError) && !binary.isScript) {
    if (binary.hasRos2Symbols || binary.needed.includes(ROS2_LIBRARY)) return true;
    // Linked statically, it may have been stripped of its symbols.
    if (engine !== null && ENGINE_LINES[engine].ros2Linkage === 'shared') return false;
  }
  if (symbols !== undefined) return symbols;
  if (loose.some(({ path }) => path.endsWith(`/${ROS2_LIBRARY}`))) return true;
  return recorded ?? requested ?? null;
}
