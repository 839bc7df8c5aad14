/** Whether a package or a map can have this name: CARLA's scripts, which quote nothing, read it as one plain word. */
export function isPlainName(name: string): boolean {
  return /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(name);
}
