/** Runs jobs one after another, in the order in which they were given. */
export function createTurns(): <T>(job: () => Promise<T>) => Promise<T> {
  let queue: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = queue.then(job);
    queue = result.catch(() => undefined);
    return result;
  };
}

/** Waits for every job to end, even after one has failed, so that none goes on with a file that is closed. */
export async function allOf(jobs: readonly unknown[]): Promise<void> {
  for (const end of await Promise.allSettled(jobs)) if (end.status === 'rejected') throw end.reason;
}
