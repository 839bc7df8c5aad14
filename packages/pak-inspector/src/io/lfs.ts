import { isLfsPointer, LFS_FIX, LFS_POINTER_LIMIT } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { readRange, type ByteSource } from './byte-source.js';

/** Throws if a file is only the pointer that stands in for it. */
export async function refuseLfsPointer(source: ByteSource, subject = 'it'): Promise<undefined> {
  if (source.size < LFS_POINTER_LIMIT && isLfsPointer(await readRange(source, 0, source.size)))
    throw new PackagingError('damaged', `${subject} is a Git LFS pointer`, { fix: LFS_FIX });
}
