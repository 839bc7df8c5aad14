import type { Digester } from '../../io/digest.js';
import { KiB, MiB } from '../../io/limits.js';
import type { FileView } from '../../view/file-view.js';
import type { LooseAssets } from './asset-faults.js';

/** How many of a package's cooked materials were read, and how many of those hold Vulkan shaders. */
export interface MaterialFacts {
  read: number;
  vulkan: number;
}

const SPIRV_MAGIC = Buffer.of(0x03, 0x02, 0x23, 0x07);
const PIECE = 256 * KiB;

/** An archive may give a `.uexp` before the header that says whether it is a material's, so this takes them all. */
export const spirvMarks: Digester<boolean> = {
  wants: (path, size) => size <= 32 * MiB && /\.uexp$/i.test(path),
  *digest(size) {
    for (let offset = 0; offset < size; offset += PIECE)
      if ((yield [offset, PIECE + SPIRV_MAGIC.length]).includes(SPIRV_MAGIC)) return true;
    return false;
  },
};

export async function readMaterials(view: FileView, { sound }: LooseAssets): Promise<MaterialFacts> {
  const paths = new Set(
    [...sound].flatMap(([{ path }, { isMaterial }]) => (isMaterial ? path.replace(/\.\w+$/, '.uexp') : [])),
  );
  const files = view.loose.filter(({ path }) => paths.has(path));
  const marks = [...(await view.digest(spirvMarks, files)).values()].filter(
    (mark) => typeof mark === 'boolean',
  );
  return { read: marks.length, vulkan: marks.filter(Boolean).length };
}
