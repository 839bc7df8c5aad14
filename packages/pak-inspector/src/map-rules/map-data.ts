/** The files that the server would use for a map, relative to `Content/`. */
export interface MapData {
  roads: string | undefined;
  navigation: string | undefined;
  traffic: string | undefined;
}

/** Answers look-ups the way the CARLA server makes them. */
export interface MapDataIndex {
  /** @param packagePath such as `/Game/Carla/Maps/Town01` */
  find(packagePath: string): MapData;
}

const DATA_FILE = /^(.*?\/)?(opendrive|nav|tm)\/(?:.*\/)?([^/]+\.(?:xodr|bin))$/;

/**
 * Indexes the road, navigation and traffic files of a `Content` folder. The server searches
 * `<map folder>/OpenDrive`, `Nav` and `TM` for the map's name, or for any name when the folder
 * ends with the map's.
 *
 * @param contentFiles paths relative to `Content/`, with forward slashes
 */
export function indexMapData(contentFiles: Iterable<string>): MapDataIndex {
  const files = new Map<string, string>();
  for (const file of contentFiles) {
    const [, folder = '', dataFolder, name] = DATA_FILE.exec(file.toLowerCase()) ?? [];
    if (dataFolder === undefined || name === undefined) continue;
    for (const pattern of [name, `*${name.slice(name.lastIndexOf('.'))}`]) {
      const key = `${folder}${dataFolder}/${pattern}`;
      if (!files.has(key)) files.set(key, file);
    }
  }

  return {
    find(packagePath) {
      const path = packagePath.toLowerCase().replace(/^\/game\//, '');
      const folder = path.slice(0, path.lastIndexOf('/') + 1);
      const name = path.slice(folder.length);
      const lookUp = (dataFolder: string, extension: string): string | undefined =>
        files.get(`${folder}${dataFolder}/${name}${extension}`) ??
        (folder.endsWith(`${name}/`) ? files.get(`${folder}${dataFolder}/*${extension}`) : undefined);
      return {
        roads: lookUp('opendrive', '.xodr'),
        navigation: lookUp('nav', '.bin'),
        traffic: lookUp('tm', '.bin'),
      };
    },
  };
}
