import { basename, join, relative, resolve } from 'node:path';
import { briefList } from '@carla/kit';
import { option, type Finding, type ImportPackage } from '@carla/report';
import { tilePlaceOf } from '@carla/rules';
import { findingsOn } from './findings.js';
import type { SurveyOptions } from './options.js';
import { repeatedNames, type SurveyedPackage } from './package.js';
import { DECALS_FILE, findMaps, isTileFile, type ImportFiles } from './scan.js';

/** Judges what shows only in the folder as a whole: what CARLA would pass over, and JSON files that get in each other's way. */
export function checkFolder(
  scan: ImportFiles,
  surveyed: readonly SurveyedPackage[],
  options: SurveyOptions,
): Finding[] {
  const { fail, warn } = findingsOn(scan.folder);
  const packages = surveyed.map(({ found }) => found);
  const findings = [
    ...(packages.length === 0
      ? [
          fail(
            'there is nothing to import: no JSON, and no .xodr with an .fbx of the same name',
            nothingFix(scan),
          ),
        ]
      : []),
    ...repeatedNames(packages).map((name) =>
      fail(
        `more than one JSON is called ${name}.json, and the last would replace the definition of the others`,
        'Rename or merge them.',
      ),
    ),
    ...checkEmptyPackages(surveyed),
    ...(surveyed.every(({ isWhole }) => isWhole) && packages.length > 0
      ? checkPassedOver(scan, packages)
      : []),
    ...packages.flatMap((found) => checkDecals(scan, found, options)),
  ];
  if (scan.links.length > 0)
    findings.push(
      warn(
        `CARLA's import does not search behind the links ${listIn(scan, scan.links)}`,
        'Replace each link with the real folder.',
      ),
    );
  const { packageName } = options;
  if (packageName !== undefined && packages.length > 0 && !packages.some(({ name }) => name === packageName))
    findings.push(
      warn(
        `CARLA names a package after its JSON, so it imports ${briefList(packages.map(({ name }) => name))} and not ${packageName}`,
        `Leave out ${option('package')}, or rename the JSON.`,
      ),
    );
  return findings;
}

/** A JSON that declares nothing fails when there is no other, as then nothing is imported. */
export function checkEmptyPackages(surveyed: readonly SurveyedPackage[]): Finding[] {
  const empty = surveyed.filter(
    ({ found, isWhole }) => isWhole && found.maps.length + found.props.length === 0,
  );
  return empty.map(({ found }) =>
    findingsOn(found.file)[empty.length === surveyed.length ? 'fail' : 'warn'](
      'it declares no map and no prop, so CARLA would make an empty package of it',
      'List them under "maps" or "props". If the file is about something else, move it out of Import/.',
    ),
  );
}

function nothingFix(scan: ImportFiles): string {
  const sources = scan.files.filter(isSource);
  const found = sources.length > 0 ? `It holds ${listIn(scan, sources)}. ` : '';
  return `${found}Put <Map>.fbx and <Map>.xodr side by side, with the same letter case and lower-case endings. Props need a JSON.`;
}

function checkPassedOver(scan: ImportFiles, packages: readonly ImportPackage[]): Finding[] {
  const maps = packages.flatMap((found) => found.maps);
  const used = new Set(
    maps.flatMap(({ xodr, source, tiles }) => [xodr, source, ...tiles.map((tile) => tile.source)]),
  );
  const { warn } = findingsOn(scan.folder);
  if (packages.some(({ isGenerated }) => isGenerated)) {
    const unpaired = scan.files.filter((path) => /\.xodr$/i.test(path) && !used.has(path));
    return unpaired.length === 0
      ? []
      : [
          warn(
            `CARLA would pass over ${listIn(scan, unpaired)}, for want of an .fbx of the same name`,
            'Give both files one name, with the same letter case and lower-case endings.',
          ),
        ];
  }
  const left = findMaps(scan, true)
    .map(({ xodr }) => resolve(scan.folder, xodr))
    .filter((path) => !used.has(path));
  const leftTiles = maps.flatMap(({ name, tiles }) =>
    tiles.length === 0
      ? []
      : scan.files.filter(
          (path) =>
            basename(path).startsWith(`${name}_Tile_`) &&
            isTileFile(path) &&
            tilePlaceOf(basename(path)) &&
            !used.has(path),
        ),
  );
  if (left.length + leftTiles.length === 0) return [];
  const message = `no JSON names ${listIn(scan, [...left, ...leftTiles])}, and CARLA looks for maps only when there is no JSON`;
  return [warn(message, 'Add them to a JSON, or delete a JSON that an earlier import generated.')];
}

/** Whether the top of the folder has the decals file that CARLA copies into `Content`, or will get one from CARLA. */
export function willHaveDecals(scan: ImportFiles): boolean {
  const present = scan.files.filter((path) => basename(path) === DECALS_FILE);
  return present.length > 0
    ? present.includes(join(scan.folder, DECALS_FILE))
    : findMaps(scan, true).length > 0;
}

// The import's last editor step needs the decals of a tiled map in its own package.
function checkDecals(
  scan: ImportFiles,
  { name, file, maps }: ImportPackage,
  { packageName = name }: SurveyOptions,
): Finding[] {
  if (maps.every(({ tileSize }) => tileSize === null)) return [];
  const { warn } = findingsOn(file);
  const crash = 'so the editor is likely to crash on the tiles';
  if (packageName !== name)
    return [
      warn(
        `CARLA would copy ${DECALS_FILE} into ${packageName} and not into ${name}, ${crash}`,
        `Pass ${option('package', name)}.`,
      ),
    ];
  if (willHaveDecals(scan)) return [];
  return [
    warn(
      `${DECALS_FILE} would be missing from the top of ${scan.folder}, ${crash}`,
      'Move it there. If there is none, CARLA writes one when an .xodr lies beside the tiles.',
    ),
  ];
}

function isSource(path: string): boolean {
  return /\.(?:fbx|xodr)$/i.test(path);
}

function listIn({ folder }: ImportFiles, paths: readonly string[]): string {
  return briefList(paths.map((path) => relative(folder, path)));
}
