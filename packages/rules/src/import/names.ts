/** Whether a package or a map can have this name: CARLA's scripts, which quote nothing, read it as one plain word. */
export function isPlainName(name: string): boolean {
  return /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*$/u.test(name);
}

// Spaces split a path, `+` separates maps, and the rest mean something to the shell or to make.
const BREAKS_SCRIPTS = /[\s+*?[\]$;&|<>()'"`\\#]/;

/** The first character of a path or name that CARLA's scripts cannot take, in words for a message. */
export function scriptBreakerIn(text: string): string | undefined {
  const character = BREAKS_SCRIPTS.exec(text)?.[0];
  return character === ' ' ? 'a space' : character && JSON.stringify(character);
}
