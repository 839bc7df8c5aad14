/** What a `VERSION` file says. */
export interface VersionFile {
  /** On UE4 this is the whole text of the file. On UE5, only forks of CARLA write a version. */
  version: string | undefined;
  commits: Record<string, string>;
  /** Labels of commits whose value is blank. */
  blank: string[];
  isEmpty: boolean;
  /** Whether it stops in the middle of a line, before its last commit. */
  isCut: boolean;
}

const COMMIT_LABELS = new Map([
  ['carla git hash', 'carla'],
  ['content git hash', 'content'],
  ['unrealengine git hash', 'engine'],
]);

export function parseVersionFile(text: string): VersionFile {
  const lines = text
    .split(/[\r\n\0]/)
    .map((line) => line.trim())
    .filter((line) => line !== '');
  const result: VersionFile = {
    version: undefined,
    commits: {},
    blank: [],
    isEmpty: lines.length === 0,
    isCut: /^carla git/i.test(text) && !/engine git hash|[\r\n]$/i.test(text),
  };
  for (const line of lines) {
    const colon = line.indexOf(':');
    const label = line.slice(0, Math.max(0, colon)).trim();
    const value = line.slice(colon + 1).trim();
    const key = label.toLowerCase().replace(/\s+/g, ' ');
    const repository = COMMIT_LABELS.get(key);
    if (repository === undefined) {
      if ((colon < 0 || key === 'carla version') && value !== '') result.version ??= value.slice(0, 200);
    } else if (value === '') result.blank.push(label);
    else if (!/^unknown\b/i.test(value)) result.commits[repository] = value.slice(0, 200);
  }
  return result;
}

/** The release number of a version or tag, without trailing zeros; undefined for a commit between releases. */
export function releaseNumber(version: string | null | undefined): string | undefined {
  if (/-\d+-g[0-9a-f]+/.test(version ?? '')) return undefined;
  return /^\d+(?:\.\d+)+/.exec(version ?? '')?.[0].replace(/(?:\.0+)+$/, '');
}

/** Compares two commit hashes by their common start, because git shortens a hash differently in each clone. */
export function isSameCommit(a: string, b: string): boolean {
  return /^[0-9a-f]{7,} [0-9a-f]{7,}$/.test(`${a} ${b}`) && (a.startsWith(b) || b.startsWith(a));
}
