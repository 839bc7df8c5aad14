import { briefList, counted } from '@carla/kit';
import type { ImportMap, ImportPackage, LintedFile, MeshesByRole } from '../reports/sources.js';
import { indented, type TextOptions } from './style.js';

const ROLES: readonly [keyof MeshesByRole, string][] = [
  ['road', 'road'],
  ['roadLine', 'road line'],
  ['sidewalk', 'sidewalk'],
  ['terrain', 'terrain'],
  ['leftOut', 'left out'],
];

/** The maps and props that one JSON of an `Import` folder would bring. */
export function importPackageLines(
  { name, file, isGenerated, maps, props }: ImportPackage,
  options: TextOptions,
): string[] {
  return indented([
    `Package ${name}, from ${file}${isGenerated ? ', which CARLA will generate' : ''}`,
    ...maps.flatMap((map) => [
      `  Map ${map.name}: ${describeMap(map)}`,
      ...meshLines(map.meshes, '    ', options),
    ]),
    ...props.map((prop) => `  Prop ${prop.name}: ${prop.size}, tagged ${prop.tag}, as ${prop.packagePath}`),
  ]);
}

/** What a file that was judged on its own holds. */
export function lintedFileLines(file: LintedFile, options: TextOptions): string[] {
  const holds = describeFile(file);
  if (holds === null) return [];
  return indented([
    `${file.path}: ${holds}`,
    ...(file.kind === 'fbx' ? meshLines(file.meshes, '  ', options) : []),
  ]);
}

function describeFile(file: LintedFile): string | null {
  switch (file.kind) {
    case 'roads':
      return file.roads && describeRoads(file.roads);
    case 'fbx':
      return file.meshes && 'as part of a map, its meshes would become';
    case 'navigation':
      return file.sidewalks === null
        ? null
        : `navigation data with ${counted(file.sidewalks, 'sidewalk polygon')}`;
    case 'traffic':
      return file.waypoints === null ? null : `traffic data with ${counted(file.waypoints, 'waypoint')}`;
  }
}

function describeMap({ tiles, tileSize, roads }: ImportMap): string {
  const form = tileSize === null ? 'one FBX' : `${counted(tiles.length, 'tile')} of ${tileSize} m`;
  return `${form}, ${roads === null ? 'no readable roads' : describeRoads(roads)}`;
}

function describeRoads({ roads, junctions, length }: NonNullable<ImportMap['roads']>): string {
  const total = length < 1000 ? `${Math.round(length)} m` : `${(length / 1000).toFixed(1)} km`;
  return `${counted(roads, 'road')} of ${total} in all, ${counted(junctions, 'junction')}`;
}

function meshLines(meshes: MeshesByRole | null, indent: string, { verbose }: TextOptions): string[] {
  return ROLES.flatMap(([role, label]) => {
    const names = meshes?.[role] ?? [];
    return names.length === 0
      ? []
      : `${indent}${label.padEnd(9)}  ${briefList(names, verbose ? Infinity : 4)}`;
  });
}
