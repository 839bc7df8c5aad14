import { dirname, join } from 'node:path';
import {
  probeEngine,
  probeUe58Checkout,
  scanContent,
  type Content,
  type Engine,
  type Ue58Checkout,
} from '@carla/env-probe';
import { ask, findProgram, isFile, isFolder, readText } from '@carla/env-probe/internal';
import type { Environment } from '@carla/report';
import type { Ue58BuildOptions } from '../options.js';
import { chooseBuildTree, type BuildTree } from './build-tree.js';

/** What both the cook scope and a build go by. */
export interface Facts {
  checkout: Ue58Checkout;
  tree: BuildTree;
  pluginLibrary: string;
  engine: Engine | undefined;
  content: Content;
  inis: Inis;
}

/** The texts of the project's game ini files; empty for one that is absent. */
export interface Inis {
  defaultPath: string;
  default: string;
  platform: string;
}

/** An installed program. */
export interface Program {
  path: string | undefined;
  version: string | undefined;
}

export function gatherFacts(root: string, options: Ue58BuildOptions): Facts {
  const checkout = probeUe58Checkout(root);
  const tree = chooseBuildTree(checkout, options.preset);
  const enginePath = options.engine ?? findEngine(root, tree, options.env);
  return {
    checkout,
    // Nothing of the old cache survives `--fresh`.
    tree: options.configureArgs?.includes('--fresh') ? { ...tree, cache: undefined } : tree,
    pluginLibrary: join(checkout.project, 'Plugins/Carla/Binaries/Linux/libUnrealEditor-Carla.so'),
    engine: enginePath === undefined ? undefined : probeEngine(enginePath, 'ue5'),
    content: scanContent(join(checkout.project, 'Content')),
    inis: readInis(checkout.project),
  };
}

export function readInis(project: string): Inis {
  const defaultPath = join(project, 'Config/DefaultGame.ini');
  const platform = readText(join(project, 'Config/Linux/LinuxGame.ini')) ?? '';
  return { defaultPath, default: readText(defaultPath) ?? '', platform };
}

export async function probeProgram(name: string, env: Environment): Promise<Program> {
  const path = findProgram(name, env);
  const answer = path === undefined ? undefined : await ask(path, ['--version'], { cwd: '/', env });
  return { path, version: /\d+\.\d+(\.\d+)?/.exec(answer?.output ?? '')?.[0] };
}

function findEngine(root: string, { cache }: BuildTree, env: Environment): string | undefined {
  const cached = cache?.get('CARLA_UNREAL_ENGINE_PATH') || undefined;
  if (cached !== undefined && isFolder(cached)) return cached;
  const usual = [
    env.UE_ROOT,
    env.HOME && join(env.HOME, 'UE58/UnrealEngine5_carla'),
    join(dirname(root), 'UnrealEngine5_carla'),
  ];
  return usual.find((folder) => folder && isFile(join(folder, 'Engine/Build/Build.version'))) ?? cached;
}
