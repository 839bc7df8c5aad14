import { stat } from 'node:fs/promises';
import { PackagingError } from '@carla/report';
import { isBundledLibrary } from '@carla/rules';
import { digestSource, PIECE, type Digester } from '../../io/digest.js';
import { FileSource } from '../../io/file-source.js';
import { readDynamicSection, type DynamicSection } from './elf.js';
import { isScript } from './program-format.js';

/** The facts that can be read from a Linux server binary. */
export interface BinaryFacts extends DynamicSection {
  hasRos2Symbols: boolean;
  /** A script in the binary's place names no libraries and no symbols. */
  isScript: boolean;
}

// The namespace carla::ros2, as the compiler writes it.
const MANGLED_ROS2 = Buffer.from('5carla4ros2');

export const serverBinaries: Digester<BinaryFacts> = {
  wants: (path) => /\/Binaries\/Linux\/Carla(?:UE4|Unreal)[\w-]*$/.test(path),
  *digest(size) {
    let hasRos2Symbols = false;
    if (isScript(yield [0, 2])) return { needed: [], searchPaths: [], hasRos2Symbols, isScript: true };
    const section = yield* readDynamicSection(size, (piece) => {
      hasRos2Symbols ||= piece.includes(MANGLED_ROS2);
    });
    return { ...section, hasRos2Symbols, isScript: false };
  },
};

/**
 * Whether a binary's symbol file mentions ROS 2. The result is undefined when it has no CARLA symbols at all. Such a
 * file can be gigabytes long.
 */
export const symbolFiles: Digester<boolean | undefined> = {
  wants: (path) => /\/Binaries\/Linux\/Carla(?:UE4|Unreal)[\w-]*\.(?:debug|sym)$/.test(path),
  *digest(size) {
    let namesCarla = false;
    for (let offset = 0; offset < size; offset += PIECE) {
      const piece = yield [offset, PIECE + 16];
      if (piece.includes(MANGLED_ROS2) || piece.includes('carla::ros2::')) return true;
      namesCarla ||= piece.includes('5carla3rpc') || piece.includes('carla::rpc::');
    }
    return namesCarla ? false : undefined;
  },
};

/** The shared libraries that a server binary names. Undefined for a file that cannot be read as one. */
export async function neededLibraries(
  binary: string,
): Promise<{ bundled: string[]; system: string[]; searchPaths: string[] } | undefined> {
  const { size } = await stat(binary);
  const facts = await digestSource(new FileSource(binary, size), serverBinaries, binary);
  if (facts instanceof PackagingError || facts.isScript) return undefined;
  const { needed, searchPaths } = facts;
  return {
    bundled: needed.filter(isBundledLibrary),
    system: needed.filter((name) => !isBundledLibrary(name)),
    searchPaths,
  };
}
