import { join, posix } from 'node:path';
import { describeStaging, type StagedMap } from '@carla/build-runner';
import { stateFolderOf } from '@carla/build-runner/internal';
import {
  findLfsPointers,
  parsePackagingSettings,
  probeEngine,
  probeMachine,
  scanContent,
  type Content,
  type Engine,
  type Machine,
} from '@carla/env-probe';
import { findProgram, isFile, listFolder, readText } from '@carla/env-probe/internal';
import type { Request, Ue4BuildOptions } from '../build/request.js';
import { loadDefinition, type NamedDefinition } from '../definitions/load.js';
import type { Layout } from '../layout.js';
import { probeModules, type Modules } from './modules.js';
import { activate, probeWheelPython, type Activation, type WheelPython } from './python.js';
import { probeScripts, type Scripts } from './scripts.js';
import { predictTag, type TagPrediction } from './tag.js';

/** All that the checks and the plan of a UE4 build go by. */
export interface Facts {
  layout: Layout;
  scripts: Scripts;
  tag: TagPrediction;
  engine: Engine | undefined;
  machine: Machine;
  programs: Record<string, string | undefined>;
  activation: Activation;
  pythons: WheelPython[];
  modules: Modules;
  content: Content;
  /** The project maps in the ini's `MapsToCook`. */
  releaseMaps: StagedMap[];
  /** Its entries that are in the CARLA plugin, and exist. */
  pluginMaps: string[];
  lfsPointers: string[];
  /** The revision that Update.sh installed, and the one that the code asks for. */
  contentVersion: Record<'installed' | 'wanted', string | undefined>;
  definitions: NamedDefinition[];
  /** The names in `Dist/`. */
  distNames: string[];
}

// An asset cook passes its lists from step to step in these.
const COOK_LISTS = ['PackagePath.txt', 'MapPaths.txt', 'MapPathsLinux.txt'];
const PROGRAMS = ['bash', 'make', 'git', 'getopt', 'rsync', 'tar', 'gzip', 'find'];

export async function gatherFacts(
  layout: Layout,
  request: Request,
  options: Ue4BuildOptions,
): Promise<Facts> {
  const { root, project, dist } = layout;
  const scripts = probeScripts(layout);
  const activation = await activate(options.activate, root, options.env);
  const { env } = activation;
  const versions = request.pythonVersions.length > 0 ? request.pythonVersions : ['3'];
  const [tag, modules, pythons] = await Promise.all([
    predictTag(root, scripts.tagsByDescribe, env),
    probeModules(layout, request.ros2 === true),
    Promise.all(versions.map((version) => probeWheelPython(version, scripts.wheelModules, env))),
  ]);

  const enginePath = options.engine ?? (env.UE4_ROOT || undefined);
  const content = scanContent(layout.content);
  const inis = [layout.defaultGameIni, join(project, 'Config/Linux/LinuxGame.ini')];
  const { mapsToCook, stagedFolders } = parsePackagingSettings(inis.map((path) => readText(path) ?? ''));
  const projectMaps = mapsToCook.filter((path) => path.startsWith('/Game/'));
  const programs = [...PROGRAMS, ...(scripts.callsBarePython ? ['python'] : [])];
  // Only this version's packages are written to; older ones in Dist/ may be anyone's.
  const distNames = listFolder(dist);
  const ownOutput = distNames
    .filter((name) => 'tag' in tag && name.includes(`_${tag.tag}`))
    .map((name) => join(dist, name));
  const created =
    request.assetPackages.length > 0 ? COOK_LISTS.map((name) => join(layout.content, name)) : [];
  const trees = [...ownOutput, join(root, 'Build'), join(root, 'PythonAPI/carla/dist'), stateFolderOf(root)];

  return {
    layout,
    scripts,
    tag,
    engine: enginePath === undefined ? undefined : probeEngine(enginePath, 'ue4'),
    machine: probeMachine({ output: dist, project, engine: enginePath, created, trees }, env),
    programs: Object.fromEntries(programs.map((name) => [name, findProgram(name, env)])),
    activation,
    pythons,
    modules,
    content,
    releaseMaps: describeStaging(projectMaps, content, stagedFolders),
    pluginMaps: mapsToCook.filter(
      (path) =>
        path.startsWith('/Carla/') &&
        isFile(join(project, 'Plugins/Carla/Content', `${posix.relative('/Carla', path)}.umap`)),
    ),
    lfsPointers: findLfsPointers(content, projectMaps),
    definitions: request.assetPackages.map((name) => loadDefinition(name, content)),
    contentVersion: {
      installed: readText(join(layout.content, 'Carla/.version'))?.trim(),
      wanted: readText(join(root, 'Util/ContentVersions.txt'))?.trim().split(/\s+/).at(-1),
    },
    distNames,
  };
}
