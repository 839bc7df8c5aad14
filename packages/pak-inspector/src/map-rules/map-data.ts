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

const DATA_FOLDER = /(?<=^|\/)(?:opendrive|nav|tm)\//g;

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
    const extension = /\.(?:xodr|bin)$/i.exec(file)?.[0].toLowerCase();
    if (extension === undefined) continue;
    const path = file.toLowerCase();
    for (const found of path.matchAll(DATA_FOLDER)) {
      const folder = path.slice(0, found.index + found[0].length);
      for (const name of [path.slice(path.lastIndexOf('/') + 1), `*${extension}`]) {
        if (!files.has(folder + name)) files.set(folder + name, file);
      }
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
