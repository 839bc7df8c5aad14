/** The files that the server would use for a map, relative to `Content/`. */
export interface MapData {
  roads: string | undefined;
  navigation: string | undefined;
  traffic: string | undefined;
}

export type MapDataKind = keyof MapData;

/** The folder beside a map in which each kind of data lies, and how its file's name ends. */
export const MAP_DATA = {
  roads: { folder: 'OpenDrive', extension: '.xodr' },
  navigation: { folder: 'Nav', extension: '.bin' },
  traffic: { folder: 'TM', extension: '.bin' },
} as const satisfies Record<MapDataKind, { folder: string; extension: string }>;

export const MAP_DATA_KINDS: readonly MapDataKind[] = ['roads', 'navigation', 'traffic'];

/** `.xodr` or `.bin` for a file that may be a map's data, else undefined. */
export function mapDataExtensionOf(path: string): string | undefined {
  return /\.(?:xodr|bin)$/i.exec(path)?.[0].toLowerCase();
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
    const extension = mapDataExtensionOf(file);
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
      const lookUp = (kind: MapDataKind): string | undefined => {
        const { extension } = MAP_DATA[kind];
        const dataFolder = `${folder}${MAP_DATA[kind].folder.toLowerCase()}/`;
        return (
          files.get(dataFolder + name + extension) ??
          (folder.endsWith(`${name}/`) ? files.get(`${dataFolder}*${extension}`) : undefined)
        );
      };
      return { roads: lookUp('roads'), navigation: lookUp('navigation'), traffic: lookUp('traffic') };
    },
  };
}
