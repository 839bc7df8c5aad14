import { parse } from 'ini';

/** The section that says what is cooked and staged. */
export const PACKAGING_SECTION = '/Script/UnrealEd.ProjectPackagingSettings';

/** What a project's ini files ask of a package. */
export interface PackagingSettings {
  /** Package paths. */
  mapsToCook: string[];
  /** Folders, relative to `Content/`, that are copied whole. */
  stagedFolders: string[];
  /** Package folders whose assets are all cooked. */
  alwaysCook?: string[];
}

interface Assignment {
  operator: string;
  key: string;
  value: string;
}

/** @param layers the texts of the ini files, from the default to the most specific */
export function parsePackagingSettings(layers: readonly string[]): Required<PackagingSettings> {
  const assignments = assignmentsIn(layers, PACKAGING_SECTION);
  const paths = (key: string, tidy: (path: string) => string): string[] =>
    effectiveList(assignments, key, (value) => tidy(pathIn(value)));
  return {
    mapsToCook: [...new Set(paths('MapsToCook', tidyMap))],
    stagedFolders: ['UFS', 'NonUFS'].flatMap((kind) =>
      paths(`DirectoriesToAlwaysStageAs${kind}`, tidyFolder),
    ),
    alwaysCook: paths('DirectoriesToAlwaysCook', toPackageFolder),
  };
}

/** The items that a key ends up with, after Unreal's `+`, `-`, `!` and `.` operators. */
export function iniList(layers: readonly string[], section: string, key: string): string[] {
  return effectiveList(assignmentsIn(layers, section), key, (value) => value.replace(/^"(.*)"$/, '$1'));
}

/** The value that a key ends up with. */
export function iniValue(layers: readonly string[], section: string, key: string): string | undefined {
  return iniList(layers, section, key).at(-1);
}

function effectiveList(assignments: Assignment[], name: string, tidy: (value: string) => string): string[] {
  let list: string[] = [];
  for (const { operator, key, value } of assignments) {
    if (key !== name.toLowerCase()) continue;
    const path = tidy(value);
    const position = list.findIndex((item) => item.toLowerCase() === path.toLowerCase());
    if (operator === '!') list = [];
    else if (operator === '') list = [path];
    else if (operator === '-') list = list.filter((_, index) => index !== position);
    else if (operator === '.' || position < 0) list.push(path);
  }
  return list.filter((path) => path !== '');
}

function pathIn(value: string): string {
  return /Path\s*=\s*"?([^")]*)/i.exec(value)?.[1]?.trim() ?? value;
}

// CARLA's own lines are relative to `Content/`; the editor writes package paths.
function toPackageFolder(path: string): string {
  const folder = path.replace(/[\\/]+/g, '/').replace(/\/$/, '');
  return folder === '' || folder.startsWith('/') ? folder : `/Game/${folder}`;
}

function tidyFolder(path: string): string {
  return path.replace(/[\\/]+/g, '/').replace(/^(\/Game\/|\.\/|\/)|\/$/g, '');
}

// The editor's map picker writes object paths, `/Game/A/B.B`.
function tidyMap(path: string): string {
  return path.replace(/^(\/.*\/([^/.]+))\.\2$/, '$1');
}

function assignmentsIn(layers: readonly string[], section: string): Assignment[] {
  return layers.flatMap((text) => readSection(text, section));
}

function readSection(text: string, section: string): Assignment[] {
  const sections = parse(
    text
      .split(/\r\n?|\n/)
      .map(protect)
      .join('\n'),
  ) as Record<string, Record<string, string> | undefined>;
  return Object.entries(sections[encode(section.toLowerCase())] ?? {}).map(([numbered, value]) => {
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
