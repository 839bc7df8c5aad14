import { posix } from 'node:path';
import { checkMapFiles } from '@carla/cook';
import { resolveMap, type Content } from '@carla/env-probe';
import { briefList, counted, LFS_FIX } from '@carla/kit';
import type { DeclaredMap } from '@carla/package-json-schema';
import { about, fail, warn, type Finding } from '@carla/report';
import { expectedDataFile, indexMapData, isDeclaredSubLevel, type MapData } from '@carla/rules';
import { fileNameOf, SUFFIX, type LoadedDefinition } from '../definitions/load.js';

const ID = 'package-definition';

/** Each declared map exists, and Package.sh would copy roads that load to where the server looks. */
export function checkDeclaredMaps(definition: LoadedDefinition, content: Content): Finding[] {
  const { file, maps, pointers, mapFiles } = definition;
  const index = indexMapData(content.mapData);
  const existing = new Set(content.maps.map((path) => path.toLowerCase()));

  const checkMap = (map: DeclaredMap): Finding[] => {
    const { packagePath } = map;
    if (!existing.has(packagePath.toLowerCase())) return [missingMap(map, content)];
    if (pointers.includes(packagePath))
      return [fail(ID, `the map ${packagePath} is a Git LFS pointer`, LFS_FIX)];
    if (isDeclaredSubLevel(map)) return [];
    return [
      ...checkMapData(packagePath, index.find(packagePath), content),
      ...checkMapFiles(
        mapFiles.filter(({ name }) => name === posix.basename(packagePath)),
        ID,
      ),
      ...checkLayers(packagePath, definition),
    ];
  };
  return maps
    .filter(({ packagePath }) => packagePath.startsWith('/Game/'))
    .flatMap((map) =>
      checkMap(map).map((finding) =>
        about(posix.basename(map.packagePath), {
          ...finding,
          message: `${file}:${map.line}: ${finding.message}`,
          path: file,
        }),
      ),
    );
}

function missingMap(map: DeclaredMap, content: Content): Finding {
  const { name, packagePath } = map;
  // The stock definitions name sub-levels that no release has.
  if (isDeclaredSubLevel(map)) {
    return warn(
      ID,
      `the sub-level ${packagePath} does not exist`,
      'Take it out, or restore it if the map needs it.',
    );
  }
  const found = resolveMap(name, content.maps);
  const fix = 'path' in found ? `Set its "path" to "${found.path.slice(0, -name.length - 1)}".` : found.fix;
  return fail(ID, `the map ${packagePath} does not exist, and the cook would only warn of it`, fix);
}

function checkLayers(packagePath: string, { file, maps, layers }: LoadedDefinition): Finding[] {
  const declared = new Set(maps.map((map) => map.packagePath.toLowerCase()));
  const left = (layers.get(packagePath) ?? []).filter((path) => !declared.has(path.toLowerCase()));
  if (left.length === 0) return [];
  const name = posix.basename(packagePath);
  const message = `${name} would ship without ${counted(left.length, 'sub-level')}: ${briefList(left.map((path) => posix.basename(path)))}`;
  const command = `carla-package define ${fileNameOf(file).replace(SUFFIX, '')} --map ${name} --dry-run`;
  return [warn(ID, message, `Declare each under "maps". To see the entries, run: ${command}`)];
}

function checkMapData(packagePath: string, data: MapData, content: Content): Finding[] {
  const name = posix.basename(packagePath);
  const findings = checkRoads(packagePath, data.roads, content);
  if (data.navigation === undefined) {
    const fix = `Build Nav/${name}.bin beside the map with RecastBuilder, unless it needs no pedestrians.`;
    findings.push(warn('map-navigation', `${name} has no navigation data, so pedestrians cannot walk`, fix));
  } else if (posix.basename(data.navigation) !== `${name}.bin`) {
    // CARLA's import names the file after the FBX.
    const message = `CARLA copies only a file called exactly ${name}.bin, so the package would lack Content/${data.navigation} and pedestrians could not walk`;
    findings.push(
      warn('map-navigation', message, `Rename it to Content/${expectedDataFile(packagePath, 'navigation')}.`),
    );
  }
  return findings;
}

// The server looks beside the map. Package.sh copies the first file of that exact name that `find` meets anywhere.
function checkRoads(packagePath: string, served: string | undefined, content: Content): Finding[] {
  const fileName = `${posix.basename(packagePath)}.xodr`;
  const expected = `Content/${expectedDataFile(packagePath, 'roads')}`;
  const namesakes = content.mapData.filter((path) => posix.basename(path) === fileName);
  const linkAbove = (path: string): string | undefined =>
    content.links.find((link) => link === '' || path.startsWith(`${link}/`));

  if (served === undefined) {
    const [elsewhere] = namesakes;
    return elsewhere === undefined
      ? [
          fail(
            ID,
            `there is no ${fileName}, so the map would have no roads`,
            `Put its OpenDRIVE file at ${expected}.`,
          ),
        ]
      : [fail(ID, `Content/${elsewhere} is not where the server looks for roads`, `Move it to ${expected}.`)];
  }

  const source = namesakes.find((path) => posix.dirname(path) === posix.dirname(served));
  if (source === undefined) {
    return [
      fail(
        ID,
        `CARLA copies only a file called exactly ${fileName}, not Content/${served}`,
        `Rename it to ${expected}.`,
      ),
    ];
  }
  const link = linkAbove(source);
  if (link !== undefined) {
    const message = `${posix.join('Content', link)} is a symlink, which CARLA does not follow to copy ${fileName}: the map would ship without roads`;
    return [fail(ID, message, 'Replace the link with the real folder, or with a bind mount of it.')];
  }
  const rivals = namesakes.filter((path) => path !== source && linkAbove(path) === undefined);
  if (rivals.length === 0) return [];
  const message = `CARLA copies the first ${fileName} that it meets, which may be ${briefList(rivals)}`;
  return [warn(ID, message, `Keep only Content/${source}; move backups out of Content/.`)];
}
