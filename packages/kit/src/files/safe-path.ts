const ESCAPES = /^[\\/]|^[a-z]:|(?:^|[\\/])\.\.(?:[\\/]|$)|\0/i;
const UNTIDY = /(?:^|\/)\.(?:\/|$)|\/\/|\/$/;

/** Tidies a name into a relative path. Returns undefined when it could lead out of its folder on any system. */
export function safePath(name: string): string | undefined {
  const path = UNTIDY.test(name)
    ? name
        .replace(/(?<=^|\/)\.(?:\/+|$)/g, '')
        .replace(/\/+/g, '/')
        .replace(/(?<=.)\/$/, '')
    : name;
  return ESCAPES.test(path) ? undefined : path;
}
