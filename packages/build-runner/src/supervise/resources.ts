import prettyBytes from 'pretty-bytes';

const LOW_MEMORY = 1024 ** 3;
const LOW_DISK = 5 * 1024 ** 3;

/** Warnings, by resource, about what is running out under a build. */
export function judgeResources(
  availableMemory: number,
  freeDisk: number,
): { memory?: string; disk?: string } {
  const size = (bytes: number): string => prettyBytes(bytes, { binary: true });
  return {
    ...(availableMemory < LOW_MEMORY && {
      memory: `Only ${size(availableMemory)} of memory and swap is left. Close programs or add swap, or the cook may be killed.`,
    }),
    ...(freeDisk < LOW_DISK && {
      disk: `Only ${size(freeDisk)} of disk is left. Free some now, or the build may fail while it stages or archives.`,
    }),
  };
}
