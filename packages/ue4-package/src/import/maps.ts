import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { indexMapData } from '@carla/pak-inspector/map-rules';
import { fail, pass, warn, type Finding, type PackagedMap } from '@carla/report';

/** The checks of an inspection that {@link checkMaps} makes again. */
export const MAP_DATA_CHECKS: readonly string[] = ['map-roads', 'map-navigation', 'map-traffic'];

const CONTENT = 'CarlaUE4/Content/';
const DATA_FOLDER = /^(opendrive|nav|tm)$/i;

/** What the server will find for the archive's maps once the archive's files have joined the release's. */
export async function checkMaps(
  archiveMaps: readonly PackagedMap[],
  files: readonly string[],
  root: string,
): Promise<{ maps: PackagedMap[]; findings: Finding[] }> {
  const folders = new Set(archiveMaps.map(({ path }) => folderOf(path)));
  const held = await Promise.all([...folders].map((folder) => dataFilesIn(join(root, CONTENT), folder)));
  const arriving = files.flatMap((path) => (path.startsWith(CONTENT) ? [path.slice(CONTENT.length)] : []));
  const index = indexMapData([...held.flat(), ...arriving]);

  const maps = archiveMaps.map((map) => {
    const { roads, navigation, traffic } = index.find(map.path);
    return {
      ...map,
      roads: roads !== undefined,
      navigation: navigation !== undefined,
      traffic: traffic !== undefined,
    };
  });
  return { maps, findings: maps.flatMap(judgeMap) };
}

function judgeMap({ name, path, roads, navigation, traffic }: PackagedMap): Finding[] {
  const lacks = (what: string): string => `${name} has no ${what} in the archive or the release`;
  const add = (file: string): string =>
    `Add ${posix.join('Content', folderOf(path), file)} to the checkout and build the package again.`;
  return [
    roads
      ? pass('map-roads', `${name} has roads`, path)
      : fail(
          'map-roads',
          lacks('OpenDRIVE file'),
          `${add(`OpenDrive/${name}.xodr`)} To install it without roads, pass --ignore map-roads.`,
          path,
        ),
    ...(navigation
      ? []
      : [warn('map-navigation', lacks('navigation mesh for pedestrians'), add(`Nav/${name}.bin`), path)]),
    ...(traffic ? [] : [warn('map-traffic', lacks('Traffic Manager cache'), add(`TM/${name}.bin`), path)]),
  ];
}

function folderOf(packagePath: string): string {
  return packagePath.split('/').slice(2, -1).join('/');
}

async function dataFilesIn(content: string, folder: string): Promise<string[]> {
  if (!existsSync(join(content, folder))) return [];
  const files = [];
  for (const entry of await readdir(join(content, folder), { withFileTypes: true })) {
    if (entry.isFile() || !DATA_FOLDER.test(entry.name)) continue;
    const names = await readdir(join(content, folder, entry.name), { recursive: true });
    files.push(...names.map((name) => posix.join(folder, entry.name, name.replaceAll('\\', '/'))));
  }
  return files;
}
