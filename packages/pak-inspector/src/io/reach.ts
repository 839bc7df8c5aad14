/** The starting items and all that they lead to, each once, nearest first. */
export function reachFrom<T>(starts: Iterable<T>, next: (item: T) => Iterable<T>): Set<T> {
  const reached = new Set(starts);
  // A set's iterator also visits what is added while it runs.
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return reached;
}
