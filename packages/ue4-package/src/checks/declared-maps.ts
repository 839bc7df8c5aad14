import { posix } from 'node:path';
import { expectedRoadFile } from '@carla/build-runner';
import { resolveMap, type Content } from '@carla/env-probe';
import type { DeclaredMap } from '@carla/package-json-schema';
import { indexMapData, isPlayableMap, type MapData } from '@carla/pak-inspector/map-rules';
import { fail, warn, type Finding } from '@carla/report';
import { briefList } from '@carla/report/internal';
import type { LoadedDefinition } from '../definitions/load.js';

const ID = 'package-definition';

/** Each declared map exists, and Package.sh would copy its roads to where the server looks. */
export function checkDeclaredMaps({ file, maps }: LoadedDefinition, content: Content): Finding[] {
  const index = indexMapData(content.mapData);
  const existing = new Set(content.maps.map((path) => path.toLowerCase()));
  return maps.flatMap((map) => {
    if (!map.packagePath.startsWith('/Game/')) return [];
    const problems = existing.has(map.packagePath.toLowerCase())
      ? checkMapData(map, index.find(map.packagePath), content)
      : [missingMap(map, content)];
    return problems.map((finding) => ({
      ...finding,
      message: `${file}:${map.line}: ${finding.message}`,
      path: file,
    }));
  });
}

function missingMap({ name, packagePath }: DeclaredMap, content: Content): Finding {
  const found = resolveMap(name, content.maps);
  const fix = 'path' in found ? `Set its "path" to "${found.path.slice(0, -name.length - 1)}".` : found.fix;
  return fail(ID, `the map ${packagePath} does not exist, and the cook would only warn of it`, fix);
}

function checkMapData(
  { name: declaredName, packagePath }: DeclaredMap,
  data: MapData,
  content: Content,
): Finding[] {
  if (declaredName.includes('/') && posix.basename(declaredName) !== posix.dirname(declaredName)) return [];
  if (!isPlayableMap(packagePath, true)) return [];
  const name = posix.basename(packagePath);
  const findings = checkRoads(packagePath, data.roads, content);
  if (data.navigation === undefined) {
    const fix = `Build Nav/${name}.bin beside the map with RecastBuilder, unless it needs no pedestrians.`;
    findings.push(warn('map-navigation', `${name} has no navigation data, so pedestrians cannot walk`, fix));
  }
  return findings;
}

// The server looks beside the map. Package.sh copies the first file of that exact name that `find` meets anywhere.
function checkRoads(packagePath: string, served: string | undefined, content: Content): Finding[] {
  const fileName = `${posix.basename(packagePath)}.xodr`;
  const expected = `Content/${expectedRoadFile(packagePath)}`;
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
