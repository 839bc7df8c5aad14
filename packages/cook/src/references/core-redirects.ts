import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText, iniList, isFile } from '@carla/kit';
import type { Plugin } from './plugins.js';

/** What the `[CoreRedirects]` sections of the ini files rename. */
export interface CoreRedirects {
  /** A package's present name: its own when nothing renames it, undefined when it is marked as removed. */
  rename: (path: string) => string | undefined;
  /** Whether a redirect names this object or one of its outers, given as `/Game/Map.Map.Object`. */
  renamesObject: (path: string) => boolean;
}

interface Redirect {
  oldName: string;
  /** Undefined for `Removed=True`. */
  newName: string | undefined;
  /** For a redirect of part of a name. */
  pattern: RegExp | undefined;
}

const SECTION = 'CoreRedirects';
const WILDCARD = '...';

export function readCoreRedirects(
  project: string,
  engine: string | undefined,
  plugins: Plugin[],
): CoreRedirects {
  const read = (file: string): string => {
    const text = isFile(file) ? decodeText(readFileSync(file)) : '';
    // An engine has hundreds of these files, and few are worth parsing.
    return /(Package|Object)Redirects/i.test(text) ? text : '';
  };
  return parseCoreRedirects(
    [
      [
        ...(engine === undefined ? [] : [join(engine, 'Config/BaseEngine.ini')]),
        join(project, 'Config/DefaultEngine.ini'),
      ],
      ...plugins.map(({ name, folder }) =>
        ['Base', 'Default'].map((kind) => join(folder, `Config/${kind}${name}.ini`)),
      ),
    ].map((layers) => layers.map(read).filter((text) => text !== '')),
  );
}

/** @param configurations for the project and for each plug-in, the texts of its ini files, from the default to the most specific */
export function parseCoreRedirects(configurations: readonly (readonly string[])[]): CoreRedirects {
  const entries = (key: string): Redirect[] =>
    configurations.flatMap((layers) => iniList(layers, SECTION, key)).flatMap(parseRedirect);
  const packages = entries('PackageRedirects').filter(({ oldName }) => !oldName.startsWith('/Script/'));
  const partial = packages.filter(({ pattern }) => pattern !== undefined);
  const whole = new Map(
    packages.flatMap((redirect) => (redirect.pattern ? [] : [[redirect.oldName.toLowerCase(), redirect]])),
  );
  const objects = entries('ObjectRedirects').map(
    ({ oldName }) => `${oldName.toLowerCase().replace(':', '.')}.`,
  );

  return {
    rename(path) {
      const redirect =
        (whole.size > 0 ? whole.get(path.toLowerCase()) : undefined) ??
        partial.find(({ pattern }) => pattern?.test(path));
      if (redirect === undefined) return path;
      const { newName, pattern } = redirect;
      return pattern && newName !== undefined ? path.replace(pattern, () => newName) : newName;
    },
    renamesObject: (path) => objects.some((oldName) => `${path.toLowerCase()}.`.startsWith(oldName)),
  };
}

function parseRedirect(entry: string): Redirect[] {
  const field = (name: string): string | undefined =>
    new RegExp(`[(,]\\s*${name}\\s*=\\s*"?([^",)]*)`, 'i').exec(entry)?.[1]?.trim();
  const isOn = (name: string): boolean => /^(true|yes|on|1)$/i.test(field(name) ?? '');
  const [oldName, newName] = [field('OldName'), field('NewName')];
  if (!oldName || !(newName || isOn('Removed'))) return [];
  const isPartial = isOn('MatchSubstring') || isOn('MatchWildcard');
  return [
    {
      oldName,
      newName: isOn('Removed') ? undefined : newName,
      pattern: isPartial
        ? patternOf(isOn('MatchSubstring') ? WILDCARD + oldName + WILDCARD : oldName)
        : undefined,
    },
  ];
}

/** UE5 writes `/Old/...` for a prefix, and dots on both sides for a substring. */
function patternOf(name: string): RegExp {
  const [start, end] = [name.startsWith(WILDCARD) ? '' : '^', name.endsWith(WILDCARD) ? '' : '$'];
  return new RegExp(start + name.replace(/^\.{3}|\.{3}$/g, '').replace(/\W/g, '\\$&') + end, 'i');
}
