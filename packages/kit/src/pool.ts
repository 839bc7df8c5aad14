import type { Tinypool } from 'tinypool';

/** A thread has its next task at hand while the main thread is busy. */
export const TASKS_PER_THREAD = 4;

/** Starts worker threads that run one script. Node's own pool would stop at four threads. */
export async function startPool(script: URL, threads: number): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  return new Tinypool({
    filename: script.href,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: TASKS_PER_THREAD,
    // The parent's flags, such as a loader or `--input-type`, are not meant for this script.
    execArgv: [],
    resourceLimits: {
      // A small heap is collected often, which frees zlib's buffers early.
      maxYoungGenerationSizeMb: 2,
      // Each thread would reserve far more address space for code, and `ulimit -v` then ends the whole process.
      codeRangeSizeMb: 8,
    },
  });
}
