import { readFileSync, statfsSync } from 'node:fs';
import { freemem, totalmem } from 'node:os';
import { nearestExisting } from '@carla/kit';
import { IS_WINDOWS } from './platform.js';

/** Room on a file system. */
export interface DiskSpace {
  path: string;
  freeBytes: number;
  /** Infinite where the file system has no fixed number. */
  freeInodes: number;
}

/** Memory and swap together, in bytes. */
export interface Memory {
  total: number;
  available: number;
}

/** The free space on the file system where `path` is, or will be created. */
export function probeDisk(path: string): DiskSpace {
  const { bavail, bsize, files, ffree } = statfsSync(nearestExisting(path));
  return { path, freeBytes: bavail * bsize, freeInodes: files === 0 ? Infinity : ffree };
}

/** The memory that a program may use, within a container's limit if there is one. Windows' page file is not counted. */
export function probeMemory(): Memory {
  if (IS_WINDOWS) return { total: totalmem(), available: freemem() };
  const meminfo = readFileSync('/proc/meminfo', 'latin1');
  const bytes = (field: string): number =>
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(meminfo)?.[1] ?? 0) * 1024;
  const limit = process.constrainedMemory() || Infinity;
  return {
    total: Math.min(bytes('MemTotal'), limit) + bytes('SwapTotal'),
    available: Math.min(bytes('MemAvailable'), limit) + bytes('SwapFree'),
  };
}
