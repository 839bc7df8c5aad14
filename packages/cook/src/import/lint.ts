import { createReadStream, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { counted, decodeText, isFile, isFolder } from '@carla/kit';
import { isImportDescription } from '@carla/package-json-schema';
import {
  about,
  PackagingError,
  pass,
  skip,
  withTypedErrors,
  type CheckId,
  type Finding,
  type LintedFile,
} from '@carla/report';
import { judgeTraffic, MAP_DATA, readMesh, readRoads, readTraffic } from '@carla/rules';
import { readDefinitionBytes } from '../definitions/read.js';
import { checkSkippedMeshes, checkSurfaces, readFbxSource, sortMeshes } from './fbx-source.js';
import { checkVerdict, ID } from './findings.js';
import type { SurveyOptions } from './options.js';
import { readRoadSource } from './road-source.js';
import { DECALS_FILE, isTileFile, scanImportFolder, stemOf } from './scan.js';
import { surveyImport, type ImportSurvey } from './survey.js';

/** What {@link lintSources} found. */
export interface LintedSources extends Omit<ImportSurvey, 'writesDecals'> {
  /** The files that were judged on their own. */
  files: LintedFile[];
}

type LintFile = (
  path: string,
  options: SurveyOptions,
  paths: readonly string[],
) => Promise<{ file: LintedFile; findings: Finding[] }>;

const BY_ENDING: Partial<Record<string, LintFile>> = {
  '.xodr': lintRoads,
  '.fbx': lintFbx,
  '.bin': lintMapData,
};
const DEFINITION = /\.package\.json$/i;

/** Whether a path is one for {@link lintSources}, rather than a definition. A file that is neither is refused. */
export function isImportSource(path: string): boolean {
  if (isFolder(path) || extname(path).toLowerCase() in BY_ENDING) return true;
  if (!isFile(path)) return false;
  const text = decodeText(readDefinitionBytes(path));
  if (!/\.json/i.test(basename(path)) && !text.trimStart().startsWith('{')) {
    const fix =
      'Give an Import folder, or a .json, .xodr, .fbx or .bin file. For a built package, use carla-package inspect.';
    throw new PackagingError('unknown-input', `${path} is of no kind that lint knows.`, { fix });
  }
  const isInImport = /[\\/]Import[\\/]/.test(path) && !/[\\/]Content[\\/]/.test(path);
  const isDescription = isImportDescription(text);
  return DEFINITION.test(path) ? isInImport && isDescription : isInImport || isDescription;
}

/**
 * Judges what a map's author has in hand: `Import` folders, their JSON files, and `.xodr`, `.fbx`, navigation and
 * traffic files. A file that is given on its own fails only for what it holds, and never for its name.
 *
 * @param paths full paths
 */
export function lintSources(paths: readonly string[], options: SurveyOptions = {}): Promise<LintedSources> {
  return withTypedErrors(options.signal, async () => {
    const files: LintedFile[] = [];
    const results: Partial<ImportSurvey>[] = [];
    for (const path of paths) {
      const lintFile = statSync(path).isFile() ? BY_ENDING[extname(path).toLowerCase()] : undefined;
      if (lintFile === undefined) results.push(await lintImport(path, options));
      else {
        const { file, findings } = await lintFile(path, options, paths);
        files.push(file);
        results.push({ findings: findings.map((finding) => about(stemOf(path), finding)) });
      }
    }
    return {
      packages: results.flatMap(({ packages = [] }) => packages),
      files,
      findings: results.flatMap(({ findings = [] }) => findings),
    };
  });
}

async function lintImport(path: string, options: SurveyOptions): Promise<Partial<ImportSurvey>> {
  if (basename(path) === DECALS_FILE)
    return { findings: [skip(ID, `${path} sets road decals, and describes no package`, path)] };
  const files = isFolder(path) && basename(path) !== 'Import' ? scanImportFolder(path).files : [];
  if (files.some((file) => DEFINITION.test(file)) && !files.some((file) => /\.fbx$/i.test(file)))
    throw new PackagingError('usage', `${path} is a folder of definitions, and no Import folder.`, {
      fix: 'Give the *.Package.json files themselves.',
    });
  return surveyImport(path, options);
}

async function lintRoads(path: string, options: SurveyOptions): ReturnType<LintFile> {
  const { totals, findings } = await readRoadSource(path, false, options);
  return { file: { path, kind: 'roads', roads: totals }, findings: orPass(findings, ID, path, 'will load') };
}

async function lintFbx(path: string, { signal }: SurveyOptions): ReturnType<LintFile> {
  const fbx = await readFbxSource(path, false, signal);
  // A file of one mesh is most likely a prop, and one tile of a map need not have a road.
  const isWholeMap = fbx.meshes.length > 1 && !isTileFile(path);
  const findings = [
    ...fbx.findings,
    ...checkSkippedMeshes(fbx),
    ...(isWholeMap ? checkSurfaces(path, [fbx], false) : []),
  ];
  return {
    file: { path, kind: 'fbx', meshes: sortMeshes([fbx]) },
    findings: orPass(
      findings,
      ID,
      path,
      `is a whole FBX with ${counted(fbx.meshes.length, 'mesh', 'meshes')}`,
    ),
  };
}

/** Navigation and traffic files both end in `.bin`. The first bytes tell them apart, or else the folder does. */
async function lintMapData(
  path: string,
  { carla = {}, signal }: SurveyOptions,
  paths: readonly string[],
): ReturnType<LintFile> {
  const head = await buffer(createReadStream(path, { end: 3 }));
  if (head.toString('latin1') === 'TESM' || basename(dirname(path)) === MAP_DATA.navigation.folder) {
    const mesh = await readMesh(createReadStream(path, { signal }));
    return {
      file: { path, kind: 'navigation', sidewalks: mesh.status === 'pass' ? mesh.sidewalks : null },
      findings: orPass(checkVerdict(path, mesh, 'map-navigation'), 'map-navigation', path, 'is usable'),
    };
  }
  const name = stemOf(path) + MAP_DATA.roads.extension;
  const xodr = [
    ...paths.filter((other) => basename(other) === name),
    join(dirname(path), '..', MAP_DATA.roads.folder, name),
    join(dirname(path), name),
  ].find(isFile);
  const cache = await readTraffic(createReadStream(path, { signal }));
  const roads = xodr === undefined ? undefined : await readRoads(createReadStream(xodr, { signal }));
  const outcome =
    xodr !== undefined && roads?.roads
      ? `fits ${xodr}`
      : `is whole; give a sound ${name} too, to see whether it fits the roads`;
  return {
    file: { path, kind: 'traffic', waypoints: cache.status === 'pass' ? cache.waypoints : null },
    findings: orPass(
      checkVerdict(path, judgeTraffic(cache, roads, carla), 'map-traffic'),
      'map-traffic',
      path,
      outcome,
    ),
  };
}

function orPass(findings: Finding[], id: CheckId, path: string, outcome: string): Finding[] {
  return findings.length > 0 ? findings : [pass(id, `${path} ${outcome}`, path)];
}
