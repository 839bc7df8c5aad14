import { decodeText } from '../text/decode.js';

/** Git LFS keeps its pointers below this many bytes, so a larger file need not be read. */
export const LFS_POINTER_LIMIT = 1024;

export const LFS_FIX = 'Install git-lfs and run git lfs pull where the file came from.';

/** Whether a file is the pointer that a clone without Git LFS leaves. Its first 64 bytes are enough. */
export function isLfsPointer(head: Uint8Array): boolean {
  return decodeText(head.subarray(0, 64)).trimStart().startsWith('version https://git-lfs');
}
