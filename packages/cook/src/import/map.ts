import { basename, dirname } from 'node:path';
import { briefList, counted, listFolder } from '@carla/kit';
import type { DescribedMap } from '@carla/package-json-schema';
import { about, type Finding, type ImportMap, type ImportPackage } from '@carla/report';
import { isPlainName, scriptBreakerIn, tilePlaceOf, tilesBeyondGap } from '@carla/rules';
import {
  checkSkippedMeshes,
  checkSurfaces,
  readFbxSource,
  sortMeshes,
  type FbxSource,
} from './fbx-source.js';
import { findingsOn } from './findings.js';
import { findNamedFile } from './named-file.js';
import type { SurveyOptions } from './options.js';
import { readRoadSource } from './road-source.js';
import { DEFAULT_TILE_SIZE, isTileFile, stemOf } from './scan.js';

type Parent = Pick<ImportPackage, 'name' | 'file' | 'isGenerated'>;

/** Reads the files of one map, and judges them and their names. */
export async function surveyMap(
  described: DescribedMap,
  parent: Parent,
  options: SurveyOptions,
): Promise<{ map: ImportMap; findings: Finding[] }> {
  const { name, source, tiles, tileSize = DEFAULT_TILE_SIZE, useCarlaMaterials } = described;
  const isTiled = source === undefined;
  const xodr = findNamedFile(parent.file, 'xodr', described.xodr);
  const fbxFiles = (isTiled ? tiles : [source]).map((path) =>
    findNamedFile(parent.file, isTiled ? 'tiles' : 'source', path),
  );
  const roads = xodr.absence
    ? undefined
    : await readRoadSource(xodr.path, process.platform !== 'win32', options);
  const sources: FbxSource[] = [];
  for (const { path, absence } of fbxFiles)
    if (!absence) sources.push(await readFbxSource(path, true, options.signal));
  const isComplete = sources.length === fbxFiles.length;

  const paths = fbxFiles.map(({ path }) => path);
  const map: ImportMap = {
    name,
    packagePath: `/Game/${parent.name}/Maps/${name}/${name}`,
    xodr: xodr.path,
    source: isTiled ? null : (paths[0] ?? null),
    tiles: (isTiled ? paths : []).flatMap((path) => {
      const place = tilePlaceOf(basename(path));
      return place === undefined ? [] : { ...place, source: path };
    }),
    tileSize: isTiled ? tileSize : null,
    useCarlaMaterials,
    roads: roads?.totals ?? null,
    meshes: isComplete ? sortMeshes(sources) : null,
  };
  const findings = [
    ...checkMapName(name, parent.isGenerated ? xodr.path : parent.file),
    ...[xodr, ...fbxFiles].flatMap(({ absence }) => absence ?? []),
    ...(roads?.findings ?? []),
    ...sources.flatMap((fbx) => [...fbx.findings, ...checkSkippedMeshes(fbx)]),
    ...(isComplete ? checkSurfaces(map.source ?? parent.file, sources, isTiled) : []),
    ...(map.source === null ? checkTiles(map, paths, parent) : []),
    ...(map.source !== null && isComplete && roads ? checkStandardMap(map, map.source) : []),
  ];
  return { map, findings: findings.map((finding) => about(name, finding)) };
}

function checkMapName(name: string, file: string): Finding[] {
  if (isPlainName(name) && !name.includes('.')) return [];
  const message = `${JSON.stringify(name)} cannot be the name of a map: it becomes a level's name and part of a shell command`;
  return [findingsOn(file).fail(message, 'Use letters, digits, "_" and "-" only.')];
}

function checkStandardMap({ name, xodr }: ImportMap, source: string): Finding[] {
  const { fail, warn } = findingsOn(source);
  const stem = stemOf(source);
  if (isTileFile(source))
    return [
      fail(
        'CARLA takes this tile for a whole map, and imports it without tiling',
        `Export the map as one file called ${name}.fbx, or list its files under "tiles" in a JSON.`,
      ),
    ];

  const findings: Finding[] = [];
  const character = stemOf(xodr) === name ? undefined : scriptBreakerIn(basename(xodr));
  if (character !== undefined)
    findings.push(
      findingsOn(xodr).fail(
        `its name contains ${character}, which breaks CARLA's import`,
        `Rename it to ${name}.xodr.`,
      ),
    );
  const losses = [
    ...(stem === name
      ? []
      : [`the navigation data would be called ${stem}.bin, which an asset package leaves out`]),
    ...(stem === stemOf(xodr) ? [] : [`the crosswalks of ${basename(xodr)} would be lost`]),
  ];
  if (losses.length > 0)
    findings.push(
      warn(
        `the map ${name} and its files differ in name, so ${losses.join(', and ')}`,
        `Call the files ${name}.fbx and ${name}.xodr.`,
      ),
    );
  if (listFolder(dirname(source)).some((file) => isTileFile(file) && file.startsWith(`${stem}_Tile_`)))
    findings.push(
      warn(
        'this whole map would be imported, and not the tiles beside it',
        'To import the tiles, move this file away or list them under "tiles" in a JSON. Otherwise move the tiles away.',
      ),
    );
  return findings;
}

function checkTiles(
  { name, tiles, tileSize }: ImportMap,
  paths: readonly string[],
  parent: Parent,
): Finding[] {
  const { fail, warn } = findingsOn(parent.file);
  const listed = (some: readonly string[]): string => briefList(some.map((path) => basename(path)));
  const unplaced = paths.filter((path) => tilePlaceOf(basename(path)) === undefined);
  const dropped = tilesBeyondGap(tiles).map(({ source }) => source);
  const foreign = tiles
    .map(({ source }) => source)
    .filter((path) => !basename(path).startsWith(`${name}_Tile_`));
  const naming = `Call each tile ${name}_Tile_<x>_<y>.fbx`;
  const findings: Finding[] = [];
  if (unplaced.length > 0)
    findings.push(
      fail(
        `CARLA would drop the tiles of ${name} whose names give no place: ${listed(unplaced)}`,
        `${naming}.`,
      ),
    );
  if (dropped.length > 0)
    findings.push(
      fail(
        `CARLA would drop ${counted(dropped.length, 'tile')} of ${name} beyond a gap: ${listed(dropped)}`,
        'Export the missing tiles, each with at least one mesh. Rows and columns start at 0 and may skip no number.',
      ),
    );
  if (foreign.length > 0)
    findings.push(
      warn(
        `${name} would get tiles that are not named after it: ${listed(foreign)}`,
        `${naming}, and keep each map in a folder of its own.`,
      ),
    );
  if (parent.isGenerated)
    findings.push(
      warn(
        `CARLA would assume that the tiles of ${name} are ${DEFAULT_TILE_SIZE} m wide`,
        'If they are not, write this JSON yourself, with the right "tile_size".',
      ),
    );
  if ((tileSize ?? 0) > DEFAULT_TILE_SIZE)
    findings.push(
      warn(
        `the tiles of ${name} are wider than the ${DEFAULT_TILE_SIZE} m that CARLA supports`,
        'Export smaller tiles.',
      ),
    );
  return findings;
}
