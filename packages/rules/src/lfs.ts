export { isLfsPointer, LFS_FIX, LFS_POINTER_LIMIT } from '@carla/kit';
