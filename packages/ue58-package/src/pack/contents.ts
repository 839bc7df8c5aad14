import { readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, posix, sep } from 'node:path';
import { judgeMapFiles, type MapFiles } from '@carla/cook';
import { mapFileOf, resolveMap, type Content } from '@carla/env-probe';
import { isFile, matchPaths } from '@carla/kit';
import { parsePackManifest } from '@carla/pak-inspector/add-on';
import { about, fail, type Finding } from '@carla/report';
import { PACK_MANIFEST } from '@carla/rules';
import { readCatalog, type Prop, type Request } from './request.js';

/** Where CARLA's tool keeps a user's packs, in the project. */
export const SOURCES_FOLDER = 'Plugins/Packs';

/** A map that goes into the pack. */
export interface PackedMap {
  /** Its package path. */
  path: string;
  /** Where the tool looks for its roads and its navigation mesh, in its order. */
  roads: [string, ...string[]];
  navigation: string[];
  traffic: string[];
}

/** What a pack will hold. */
export interface Contents {
  maps: PackedMap[];
  props: Prop[];
}

/** A pack that the user has authored with CARLA's tool. */
export interface OwnSources extends Contents {
  folder: string;
  name: string;
  version: string | undefined;
  /** Why its manifest cannot be read. */
  fault: string | undefined;
}

export function findOwnSources(project: string, name: string): OwnSources | undefined {
  const manifest = matchPaths(project, `${SOURCES_FOLDER}/*/${PACK_MANIFEST}`).find(
    (file) => basename(dirname(file)).toLowerCase() === name.toLowerCase(),
  );
  if (manifest === undefined) return undefined;
  const folder = dirname(manifest);
  const pack = parsePackManifest(readFileSync(manifest), '', basename(folder));
  const data = join(folder, 'Content/Maps');
  return {
    folder,
    name: pack.name,
    version: pack.version,
    fault: pack.fault,
    maps: pack.maps.map((map) => ({
      path: map.package,
      roads: [join(data, `OpenDrive/${map.name}.xodr`), join(data, `OpenDrive/${map.name}/${map.name}.xodr`)],
      navigation: [join(data, `Nav/${map.name}.bin`)],
      traffic: [join(data, `TM/${map.name}.bin`), join(data, `TM/${map.name}/${map.name}.bin`)],
    })),
    props: [`${pack.name}.Package.json`, 'PropParameters.json']
      .map((catalog) => join(folder, 'Content/Config', catalog))
      .filter(isFile)
      .flatMap(readCatalog),
  };
}

/** Finds the maps that were asked for in the project's content. The findings are about those that it cannot. */
export function resolveContents(
  { maps, props }: Request,
  content: Content,
): Contents & { findings: Finding[] } {
  const findings: Finding[] = [];
  const paths = new Set<string>();
  for (const map of maps) {
    const found = resolveMap(map, content.maps);
    if ('problem' in found) findings.push(about(map, fail('pack-maps', found.problem, found.fix)));
    else paths.add(found.path);
  }
  const packed = [...paths].map((path): PackedMap => {
    const name = posix.basename(path);
    const file = realpathSync(mapFileOf(content, path));
    if (!file.startsWith(realpathSync(content.folder) + sep)) {
      const message = `${name} lies behind a link, in ${dirname(file)}, where CARLA's pack tool does not take it for a map of the project`;
      findings.push(
        about(
          name,
          fail('pack-maps', message, 'Move that folder into Content, or bind-mount it there.', file),
        ),
      );
    }
    const home = dirname(file);
    const nearestMaps = /^.*\/Maps(?=\/)/.exec(file)?.[0] ?? home;
    return {
      path,
      roads: [
        join(home, `OpenDrive/${name}.xodr`),
        join(nearestMaps, `OpenDrive/${name}.xodr`),
        join(home, `${name}.xodr`),
      ],
      navigation: [nearestMaps, home].map((folder) => join(folder, `Nav/${name}.bin`)),
      traffic: [join(nearestMaps, 'TM'), join(nearestMaps, 'TM', name), join(home, 'TM')].map((folder) =>
        join(folder, `${name}.bin`),
      ),
    };
  });
  return { maps: packed, props, findings };
}

/** Reads the files that the tool would take, with the readers that `inspect` uses. */
export function readMapFiles(
  { path, roads, navigation, traffic }: PackedMap,
  signal: AbortSignal | undefined,
): Promise<MapFiles> {
  const paths = {
    roads: roads.find(isFile),
    navigation: navigation.find(isFile),
    traffic: traffic.find(isFile),
  };
  return judgeMapFiles(posix.basename(path), paths, { isUe58: true }, signal);
}

/** The package of an object path. */
export function packageOf({ path }: Prop): string {
  return path.replace(/\.[^./]*$/, '');
}
