import { MAP_DATA, MAP_DATA_KINDS, type MapDataKind } from './map-data.js';

/** Where the server looks first for a map's data, relative to `Content/`: `Carla/Maps/OpenDrive/Town01.xodr`. */
export function expectedDataFile(mapPath: string, kind: MapDataKind): string {
  const { folder, extension } = MAP_DATA[kind];
  return `${contentFolderOf(mapPath)}${folder}/${mapPath.slice(mapPath.lastIndexOf('/') + 1)}${extension}`;
}

/** The folders beside a map that hold its data, relative to `Content/`. */
export function dataFoldersOf(mapPath: string): string[] {
  return MAP_DATA_KINDS.map((kind) => contentFolderOf(mapPath) + MAP_DATA[kind].folder);
}

/** Whether a file, relative to `Content/`, lies below one of the staged folders. Letter case counts, as on Linux. */
export function isStaged(file: string, stagedFolders: readonly string[]): boolean {
  return stagedFolders.some((folder) => file.startsWith(`${folder}/`));
}

/** The ini line that stages a folder. */
export function stagingLine(folder: string): string {
  return `+DirectoriesToAlwaysStageAsUFS=(Path="${folder}")`;
}

function contentFolderOf(packagePath: string): string {
  return packagePath.slice(packagePath.indexOf('/', 1) + 1, packagePath.lastIndexOf('/') + 1);
}
