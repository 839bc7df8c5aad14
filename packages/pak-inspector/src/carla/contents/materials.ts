import { PIECE, type Digester } from '../../io/digest.js';
import { MiB } from '../../io/limits.js';
import { EXPORTS_FILE } from '../../unreal/exports/exports-file.js';
import type { FileView } from '../../view/file-view.js';
import type { ClassicAssets } from './asset-faults.js';

/** How many of a package's cooked materials were read, and how many of those hold each kind of shader. */
export interface MaterialFacts {
  read: number;
  direct3d: number;
  /** How many materials hold only Vulkan shaders. A Windows cook may have both kinds. */
  vulkan: number;
}

const DIRECT3D_MARK = Buffer.from('DXBC');
const SPIRV_MAGIC = Buffer.of(0x03, 0x02, 0x23, 0x07);

/**
 * Finds the kind of shaders in a `.uexp`. It reads every `.uexp`, because in an archive the header that identifies a
 * material may come later.
 */
export const shaderMarks: Digester<'direct3d' | 'vulkan' | 'none'> = {
  wants: (path, size) => size <= 32 * MiB && EXPORTS_FILE.test(path),
  *digest(size) {
    let hasVulkan = false;
    for (let offset = 0; offset < size; offset += PIECE) {
      const piece = yield [offset, PIECE + SPIRV_MAGIC.length];
      if (piece.includes(DIRECT3D_MARK)) return 'direct3d';
      hasVulkan ||= piece.includes(SPIRV_MAGIC);
    }
    return hasVulkan ? 'vulkan' : 'none';
  },
};

export async function readMaterials(
  view: FileView,
  { sound, exportsOf }: ClassicAssets,
): Promise<MaterialFacts> {
  const files = [...exportsOf].flatMap(([header, exports]) => (sound.get(header)?.hasShaders ? exports : []));
  const marks = [...(await view.digest(shaderMarks, files)).values()].filter(
    (mark) => typeof mark === 'string',
  );
  const count = (kind: string): number => marks.filter((mark) => mark === kind).length;
  return { read: marks.length, direct3d: count('direct3d'), vulkan: count('vulkan') };
}
