import { parse } from 'ini';

/** The section that says what is cooked and staged. */
export const PACKAGING_SECTION = '/Script/UnrealEd.ProjectPackagingSettings';

/** What a project's ini files ask of a package. */
export interface PackagingSettings {
  /** Package paths. */
  mapsToCook: string[];
  /** Folders, relative to `Content/`, that are copied whole. */
  stagedFolders: string[];
}

interface Assignment {
  operator: string;
  key: string;
  value: string;
}

/** @param layers the texts of the ini files, from the default to the most specific */
export function parsePackagingSettings(layers: readonly string[]): PackagingSettings {
  const assignments = layers.flatMap(packagingAssignments);
  const folders = ['UFS', 'NonUFS'].flatMap((kind) =>
    effectiveList(assignments, `DirectoriesToAlwaysStageAs${kind}`, tidyFolder),
  );
  return {
    mapsToCook: [...new Set(effectiveList(assignments, 'MapsToCook', tidyMap))],
    stagedFolders: folders,
  };
}

function effectiveList(assignments: Assignment[], name: string, tidy: (path: string) => string): string[] {
  let list: string[] = [];
  for (const { operator, key, value } of assignments) {
    if (key !== name.toLowerCase()) continue;
    const path = tidy(/Path\s*=\s*"?([^")]*)/i.exec(value)?.[1]?.trim() ?? value);
    const position = list.findIndex((item) => item.toLowerCase() === path.toLowerCase());
    if (operator === '!') list = [];
    else if (operator === '') list = [path];
    else if (operator === '-') list = list.filter((_, index) => index !== position);
    else if (operator === '.' || position < 0) list.push(path);
  }
  return list.filter((path) => path !== '');
}

function tidyFolder(path: string): string {
  return path.replace(/[\\/]+/g, '/').replace(/^(\/Game\/|\.\/|\/)|\/$/g, '');
}

// The editor's map picker writes object paths, `/Game/A/B.B`.
function tidyMap(path: string): string {
  return path.replace(/^(\/.*\/([^/.]+))\.\2$/, '$1');
}

function packagingAssignments(text: string): Assignment[] {
  const sections = parse(
    text
      .split(/\r\n?|\n/)
      .map(protect)
      .join('\n'),
  ) as Record<string, Record<string, string> | undefined>;
  return Object.entries(sections[encode(PACKAGING_SECTION.toLowerCase())] ?? {}).map(([numbered, value]) => {
    const [, operator = '', key = ''] = /^\d+:([-+!.]?)\s*(.*)$/s.exec(decodeURIComponent(numbered)) ?? [];
    return { operator, key: key.toLowerCase(), value: decodeURIComponent(value.slice(1)) };
  });
}

// Unaided, `ini` nests dotted sections, cuts values at `;` and `#`, and loses the order of repeated keys.
function protect(rawLine: string, lineNumber: number): string {
  const line = rawLine.trim();
  const section = /^\[([^\]]*)\]/.exec(line)?.[1];
  if (section !== undefined) return `[${encode(section.trim().toLowerCase())}]`;
  if (line === '' || /^[;#]/.test(line)) return '';
  const [key = '', ...value] = line.split('=');
  return `${encode(`${lineNumber}:${key.trim()}`)}=_${encode(value.join('=').trim())}`;
}

function encode(text: string): string {
  return encodeURIComponent(text).replaceAll('.', '%2E');
}
