import { dirname, join } from 'node:path';
import { probeEngine, scanContent, type Content, type Engine } from '@carla/env-probe';
import { ask, findProgram, HOST_PLATFORM } from '@carla/host';
import { isFile, isFolder, readText } from '@carla/kit';
import type { Environment } from '@carla/report';
import { ENGINE_LINES, type Platform } from '@carla/rules';
import { readCmakeCache } from '../cmake/cache.js';
import type { Ue58BuildOptions } from '../options.js';
import { chooseBuildTree, type BuildTree } from './build-tree.js';
import { probeUe58Checkout, type Ue58Checkout } from './checkout.js';
import { readCmakeSources, type CmakeSources } from './cmake-sources.js';
import { readGenerated } from './generated.js';
import { probePlugin, type Plugin } from './plugin.js';

/** What both the cook scope and a build go by. */
export interface Facts {
  platform: Platform;
  checkout: Ue58Checkout;
  tree: BuildTree;
  sources: CmakeSources;
  plugin: Plugin;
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

// CARLA generates the first. On Windows the engine's own name for that layer is the second.
const PLATFORM_INIS = {
  Linux: ['Linux/LinuxGame.ini'],
  Windows: ['Win64/Win64Game.ini', 'Windows/WindowsGame.ini'],
};

export function gatherFacts(
  root: string,
  options: Pick<Ue58BuildOptions, 'env' | 'engine' | 'preset' | 'configureArgs'>,
): Facts {
  const checkout = probeUe58Checkout(root);
  const tree = chooseBuildTree(checkout, options.preset);
  const enginePath = options.engine ?? findEngine(root, tree, options.env);
  return {
    platform: HOST_PLATFORM,
    checkout,
    // Nothing of the old cache survives `--fresh`.
    tree: options.configureArgs?.includes('--fresh') ? { ...tree, cache: undefined } : tree,
    sources: readCmakeSources(root),
    plugin: probePlugin(checkout.project, tree.folder),
    engine: enginePath === undefined ? undefined : probeEngine(enginePath, 'ue5'),
    content: scanContent(join(checkout.project, 'Content')),
    inis: readInis(checkout.project),
  };
}

/** The facts after a configure run, a cook or an edit of an ini file. */
export function reread(facts: Facts): Facts {
  const { checkout, tree } = facts;
  return {
    ...facts,
    tree: { ...tree, cache: readCmakeCache(tree.folder), handedOver: readGenerated(tree.folder) },
    plugin: probePlugin(checkout.project, tree.folder),
    inis: readInis(checkout.project),
  };
}

function readInis(project: string): Inis {
  const defaultPath = join(project, 'Config/DefaultGame.ini');
  const platform = PLATFORM_INIS[HOST_PLATFORM].flatMap(
    (file) => readText(join(project, 'Config', file)) ?? [],
  ).join('\n');
  return { defaultPath, default: readText(defaultPath) ?? '', platform };
}

export async function probeProgram(name: string, env: Environment, signal?: AbortSignal): Promise<Program> {
  const path = findProgram(name, env);
  const answer = path === undefined ? undefined : await ask(path, ['--version'], { cwd: '/', env, signal });
  return { path, version: /\d+\.\d+(\.\d+)?/.exec(answer?.output ?? '')?.[0] };
}

function findEngine(root: string, { cache }: BuildTree, env: Environment): string | undefined {
  const cached = cache?.get(ENGINE_LINES.ue5.engineVariable) || undefined;
  if (cached !== undefined && isFolder(cached)) return cached;
  const usual = [
    env.UE_ROOT,
    env.HOME && join(env.HOME, 'UE58/UnrealEngine5_carla'),
    join(dirname(root), 'UnrealEngine5_carla'),
  ];
  return usual.find((folder) => folder && isFile(join(folder, 'Engine/Build/Build.version'))) ?? cached;
}
