const ESCAPES = /^[\\/]|^[a-z]:|(?:^|[\\/])\.\.(?:[\\/]|$)|\0/i;
const UNTIDY = /(?:^|\/)\.(?:\/|$)|\/\/|\/$/;

/** A name as a plain relative path; undefined when, on any system, it could lead out of its folder. */
export function safePath(name: string): string | undefined {
  const path = UNTIDY.test(name)
    ? name
        .replace(/(?<=^|\/)\.(?:\/+|$)/g, '')
        .replace(/\/+/g, '/')
        .replace(/(?<=.)\/$/, '')
    : name;
  return ESCAPES.test(path) ? undefined : path;
}
