import { join, posix } from 'node:path';
import {
  activate,
  type Activation,
  describeStaging,
  stateFolderOf,
  type StagedMap,
} from '@carla/build-runner';
import { probeMapFiles, type MapFiles } from '@carla/cook';
import {
  declaredEngineVersion,
  findForkHeaders,
  findLfsPointers,
  missingFromEngine,
  probeEngine,
  probeMachine,
  scanContent,
  type Content,
  type Engine,
  type EngineNeed,
  type Machine,
} from '@carla/env-probe';
import { findProgram } from '@carla/host';
import { isFile, listFolder, readText } from '@carla/kit';
import { ENGINE_LINES, PLATFORMS } from '@carla/rules';
import { recipeFor } from '../build/recipe.js';
import type { Request, Ue4BuildOptions } from '../build/request.js';
import { loadDefinition, type NamedDefinition } from '../definitions/load.js';
import type { Layout } from '../layout.js';
import { probeModules, type Modules } from './modules.js';
import { probeWheelPython, type WheelPython } from './python.js';
import { findMissingFiles, type MissingFiles, type Scripts } from './scripts.js';
import { readPackagingSettings } from './settings.js';
import { readSources } from './sources.js';
import { predictTag, type TagPrediction } from './tag.js';
import type { Toolchain } from './toolchain.js';

/** All that the checks and the plan of a UE4 build go by. */
export interface Facts {
  layout: Layout;
  scripts: Scripts;
  toolchain: Toolchain;
  missing: MissingFiles;
  tag: TagPrediction;
  engine: Engine | undefined;
  /** The version of the engine that the project asks for. */
  declaredEngine: Engine['version'];
  unmetEngineNeeds: EngineNeed[];
  machine: Machine;
  programs: Record<string, string | undefined>;
  activation: Activation;
  pythons: WheelPython[];
  modules: Modules;
  content: Content;
  /** The project maps in the ini's `MapsToCook`. */
  releaseMaps: StagedMap[];
  releaseFiles: MapFiles[];
  /** Its entries that are in the CARLA plugin, and exist. */
  pluginMaps: string[];
  lfsPointers: string[];
  /** The revision that Update.sh installed, and the one that the code asks for. */
  contentVersion: Record<'installed' | 'wanted', string | undefined>;
  definitions: NamedDefinition[];
  /** The names in `Dist/`. */
  distNames: string[];
}

export async function gatherFacts(
  layout: Layout,
  request: Request,
  options: Ue4BuildOptions,
): Promise<Facts> {
  const { root, project, dist } = layout;
  const { signal } = options;
  const sources = readSources(layout);
  const { scripts, toolchain, pythonVersions } = recipeFor(layout.platform).describe(sources, request);
  const activation = await activate(request.activate, root, options);
  const { env } = activation;
  const enginePath = options.engine ?? (env[ENGINE_LINES.ue4.engineVariable] || undefined);
  const engine = enginePath === undefined ? undefined : probeEngine(enginePath, 'ue4');
  const content = scanContent(layout.content);
  const { mapsToCook, stagedFolders } = readPackagingSettings(layout);
  const projectMaps = mapsToCook.filter((path) => path.startsWith('/Game/'));
  const tag = await predictTag(root, scripts.tagsByDescribe, { env, signal }, scripts.prefersBranch);
  const carla = { version: 'tag' in tag ? tag.tag : null };
  const [modules, pythons, releaseFiles, definitions] = await Promise.all([
    probeModules(layout, scripts, request.ros2 === true),
    Promise.all(
      pythonVersions.map((version) => probeWheelPython(version, toolchain, layout, { env, signal })),
    ),
    probeMapFiles(content, request.buildsRelease ? projectMaps : [], signal, carla),
    Promise.all(request.assetPackages.map((name) => loadDefinition(name, content, signal, carla))),
  ]);

  // Only this version's packages are written to; older ones in Dist/ may be anyone's.
  const distNames = listFolder(dist);
  const ownOutput = distNames
    .filter((name) => 'tag' in tag && name.includes(`_${tag.tag}`))
    .map((name) => join(dist, name));
  const created = request.assetPackages.length > 0 ? layout.cookLists : [];
  const trees = [...ownOutput, layout.dependencies, join(root, 'PythonAPI/carla/dist'), stateFolderOf(root)];

  return {
    layout,
    scripts,
    toolchain,
    missing: findMissingFiles(root, scripts, PLATFORMS[layout.platform].scriptEnding),
    tag,
    engine,
    declaredEngine: declaredEngineVersion({ root, engine: 'ue4' }),
    unmetEngineNeeds: missingFromEngine(engine, [...findForkHeaders(project), ...toolchain.engineCompilers]),
    machine: probeMachine({ output: dist, project, engine: enginePath, created, trees }, env),
    programs: Object.fromEntries(toolchain.programs.map((name) => [name, findProgram(name, env)])),
    activation,
    pythons,
    modules,
    content,
    releaseMaps: describeStaging(projectMaps, content, stagedFolders),
    releaseFiles,
    pluginMaps: mapsToCook.filter(
      (path) =>
        path.startsWith('/Carla/') &&
        isFile(join(project, 'Plugins/Carla/Content', `${posix.relative('/Carla', path)}.umap`)),
    ),
    lfsPointers: findLfsPointers(content, projectMaps),
    definitions,
    contentVersion: {
      installed: readText(join(layout.content, 'Carla/.version'))?.trim(),
      wanted: readText(join(root, 'Util/ContentVersions.txt'))?.trim().split(/\s+/).at(-1),
    },
    distNames,
  };
}
