import { withoutArchiveEnding } from '@carla/kit';

// A version, perhaps as `git describe` extends it, or a short commit.
const TAG = /^(?:\d+(?:\.\d+)+(?:-[\w.-]+)?|(?=.*\d)[0-9a-f]{7,40}(?:-dirty)?)$/;

/** Splits the file name of a UE4 asset package, `<name>_<tag>[_<suffix>].tar.gz`. Nothing else tells its version. */
export function tagInName(fileName: string): { name: string; tag: string | undefined } {
  // A browser saves a second download as `Name (1).tar.gz` or `Name.tar(1).gz`.
  const parts = withoutArchiveEnding(fileName.replace(/ ?\(\d+\)/, '')).split('_');
  const at = parts.findIndex((part, index) => index > 0 && TAG.test(part));
  return { name: (at < 0 ? parts : parts.slice(0, at)).join('_'), tag: parts[at] };
}

/**
 * Reads the name of a UE5 package, `Carla-<version>-<platform>-<config>[_<suffix>]`.
 * `isExact` is false when anything else follows it, such as a file ending or ` (1)`.
 */
export function readUe5Name(name: string): { config: string; isExact: boolean } | undefined {
  const [, config, rest = ''] = /^Carla-.+-(?:Linux|Win64)-([A-Za-z]+)(.*)/.exec(name) ?? [];
  return config === undefined ? undefined : { config, isExact: /^(?:$|_.)/.test(rest) };
}
