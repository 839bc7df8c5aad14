/** Waits for every job to end, even after one has failed, so that none goes on with a file that is closed. */
export async function allOf(jobs: readonly unknown[]): Promise<void> {
  for (const end of await Promise.allSettled(jobs)) if (end.status === 'rejected') throw end.reason;
}
