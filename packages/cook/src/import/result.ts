import { join, posix } from 'node:path';
import { scanContent, type Content } from '@carla/env-probe';
import { briefList, counted, isFile, isFolder, matchPaths } from '@carla/kit';
import { parseDefinition } from '@carla/package-json-schema';
import {
  about,
  fail,
  pass,
  skip,
  unproven,
  warn,
  withTypedErrors,
  type Checkout,
  type Finding,
  type ImportMap,
  type ImportPackage,
  type ImportProp,
} from '@carla/report';
import { ENGINE_LINES, MAP_DATA, type KnownCarla, type MapDataKind } from '@carla/rules';
import { judgeProps } from '../definitions/props.js';
import { readDefinitionBytes } from '../definitions/read.js';
import { checkMapFiles } from '../maps/check-map-files.js';
import { judgeMapFiles } from '../maps/map-files.js';
import { AssetReader } from '../references/asset-reader.js';
import { checkVerdict } from './findings.js';
import { importOutputsOf, type MapOutputs } from './outputs.js';
import { stemOf } from './scan.js';

const ID = 'ingest-result';
const READ_LOG = 'Read the log for the step that failed, then import again.';
const LINT = 'Mend what "carla-package lint Import" finds, then import again.';

/**
 * `ingest-result`: `Content` holds all that the import of these packages had to make. Whatever is there counts as
 * new, so move the paths of {@link importOutputsOf} away before the import.
 */
export function checkImported(
  { root, engine }: Checkout,
  packages: readonly ImportPackage[],
  { carla = {}, signal }: { carla?: KnownCarla; signal?: AbortSignal } = {},
): Promise<Finding[]> {
  return withTypedErrors(signal, async () => {
    const content = scanContent(join(root, ENGINE_LINES[engine].projectFolder, 'Content'));
    // The survey refuses this, but its failure can be ignored.
    if (packages.every(({ maps, props }) => maps.length + props.length === 0))
      return [fail(ID, 'No map and no prop is known to have been imported', LINT, root)];
    const findings: Finding[] = [];
    for (const found of packages) {
      const outputs = importOutputsOf(found, content.folder);
      for (const [index, output] of outputs.maps.entries()) {
        const { name, packagePath, tiles } = output.map;
        const problems = [
          ...checkLevels(output),
          ...checkMeshes(output, index === 0),
          ...(await checkMapData(output, carla, signal)),
        ];
        const withTiles = tiles.length > 0 ? `, with ${counted(tiles.length, 'tile')}` : '';
        findings.push(...orPass(name, problems, `${packagePath} is in Content${withTiles}`));
      }
      findings.push(
        ...found.props.flatMap((prop) =>
          orPass(prop.name, checkProp(prop, content), `${prop.packagePath} is a static mesh`),
        ),
        ...checkDefinition(found, outputs.definition),
      );
    }
    return findings;
  });
}

function orPass(subject: string, problems: Finding[], success: string): Finding[] {
  const isSound = problems.every(({ status, skipped }) => status !== 'fail' && skipped === undefined);
  return [...(isSound ? [pass(ID, success)] : []), ...problems].map((finding) => about(subject, finding));
}

function checkLevels({ map, folder, externalActors }: MapOutputs): Finding[] {
  const fileOf = (level: string): string => join(folder, `${level}.umap`);
  if (!isFile(fileOf(map.name)))
    return [fail(ID, `The import saved no level for ${map.name}`, READ_LOG, fileOf(map.name))];

  const tiles = map.tiles.map(({ x, y }) => `${map.name}_Tile_${x}_${y}`);
  const absent = tiles.filter((tile) => !isFile(fileOf(tile)));
  const saved = [map.name, ...tiles].map(fileOf).filter(isFile);
  const findings = saved.flatMap(checkLevelFile);
  if (absent.length === 0) return findings;
  if (absent.length === tiles.length && isFolder(externalActors))
    return [...findings, skip(ID, `${map.name} became one World Partition map, so its tiles have no levels`)];
  return [
    ...findings,
    fail(
      ID,
      `The import dropped ${absent.length} of the ${counted(tiles.length, 'tile')} of ${map.name}: ${briefList(absent)}`,
      'CARLA stops at the first tile that gave no mesh. Read the log for why the first of these gave none.',
      folder,
    ),
  ];
}

function checkLevelFile(file: string): Finding[] {
  const { flaw } = new AssetReader({}).read(file);
  if (flaw === undefined) return [];
  const message = `${file} ${flaw.predicate}`;
  return flaw.kind === 'too-new' || flaw.kind === 'unreadable'
    ? [unproven(ID, message, 'Open the level in the editor to see whether it is whole.', file)]
    : [fail(ID, message, READ_LOG, file)];
}

/** The editor saves a level even when it has no mesh to put into it. */
function checkMeshes({ map, folder, roadFolder, labelFolders }: MapOutputs, isFirst: boolean): Finding[] {
  const hasMesh = (place: string): boolean =>
    matchPaths(place, '*.uasset').some((file) => {
      const { header, flaw } = new AssetReader({}).read(file);
      return header?.assetClasses.includes('StaticMesh') ?? flaw?.kind === 'too-new';
    });
  if (hasMesh(roadFolder)) return [];
  const isSorted = labelFolders.some(hasMesh);
  if (!isSorted && !hasMesh(folder))
    return [fail(ID, `The import made no mesh for ${map.name}`, READ_LOG, folder)];
  if (!isSorted) {
    const message = `The meshes of ${map.name} were not sorted into Static/, so they have no semantic labels`;
    // The survey has warned that CARLA sorts only the first map of a JSON, and the user went on.
    return [
      isFirst
        ? fail(ID, message, READ_LOG, folder)
        : warn(ID, message, 'Give each map a JSON of its own, and import again.', folder),
    ];
  }
  // The survey has already warned of an FBX in which no mesh is named as a road.
  if (map.meshes?.road.length === 0) return [];
  const message = `No mesh of ${map.name} became a road`;
  return [(hasOneMeshPerFile(map) ? warn : fail)(ID, message, READ_LOG, roadFolder)];
}

/** The editor may name a file's only mesh after the file, and CARLA then takes it for terrain. */
function hasOneMeshPerFile({ meshes, tiles }: ImportMap): boolean {
  return meshes !== null && Object.values(meshes).flat().length <= Math.max(tiles.length, 1);
}

async function checkMapData(
  { map: { name, source }, folder }: MapOutputs,
  carla: KnownCarla,
  signal: AbortSignal | undefined,
): Promise<Finding[]> {
  const relative = (kind: MapDataKind, stem = name): string =>
    posix.join(MAP_DATA[kind].folder, stem + MAP_DATA[kind].extension);
  const find = (kind: MapDataKind, stem = name): string | undefined =>
    [join(folder, relative(kind, stem))].find(isFile);
  const paths = { roads: find('roads'), navigation: find('navigation'), traffic: find('traffic') };
  const findings = checkMapFiles([await judgeMapFiles(name, paths, carla, signal)], ID);
  const lacks = (kind: MapDataKind): string => `${name} has no ${relative(kind)}`;

  if (paths.roads === undefined) findings.push(fail(ID, lacks('roads'), READ_LOG, folder));
  if (paths.traffic === undefined)
    findings.push(
      warn('map-traffic', `${lacks('traffic')}, so Traffic Manager will start slowly`, READ_LOG, folder),
    );
  // CARLA builds no navigation for a tiled map.
  if (paths.navigation === undefined && source !== null) {
    const misnamed = find('navigation', stemOf(source));
    const fix =
      misnamed === undefined
        ? 'Put FBX2OBJ and RecastBuilder into Util/DockerUtils/dist and import again, unless the map needs no pedestrians.'
        : `Rename ${misnamed} to ${name}.bin, which is the only name that an asset package takes.`;
    findings.push(warn('map-navigation', `${lacks('navigation')}, so pedestrians cannot walk`, fix, folder));
  }
  return findings;
}

function checkProp({ name, packagePath, source }: ImportProp, content: Content): Finding[] {
  const verdict = judgeProps(content, [packagePath]).get(packagePath);
  if (verdict !== undefined) return checkVerdict(packagePath, verdict, ID);
  const fix = `Export it as one static mesh, in a file whose only dot stands before "fbx". ${READ_LOG}`;
  return [fail(ID, `The import made no ${packagePath}, which the prop ${name} needs`, fix, source)];
}

function checkDefinition({ name, maps, props }: ImportPackage, file: string): Finding[] {
  if (!isFile(file)) return [fail(ID, `The import wrote no definition for ${name}`, READ_LOG, file)];
  const written = parseDefinition(readDefinitionBytes(file));
  const declared = new Set([...written.maps, ...written.props].map((entry) => entry.name));
  const expected = new Set([...maps, ...props].map((entry) => entry.name));
  const absent = [...expected].filter((entry) => !declared.has(entry));
  if (absent.length > 0) return [fail(ID, `${file} lacks ${briefList(absent)}`, READ_LOG, file)];
  // The survey leaves out an entry that it cannot understand, and CARLA may import it all the same.
  const unjudged = [...declared].filter((entry) => !expected.has(entry));
  const message = `CARLA also imported ${briefList(unjudged)}, which could not be checked`;
  return unjudged.length === 0 ? [] : [unproven(ID, message, LINT, file)];
}
