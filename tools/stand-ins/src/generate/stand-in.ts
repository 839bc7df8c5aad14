import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Fault } from '../faults.js';
import { under, writeFiles, type Files } from '../files.js';
import { State, type ProgramRun } from '../state.js';
import { bundle } from './bundle.js';
import { renderFile, renderFolder, type TemplateContext } from './templates.js';
import { addWindowsPrograms, withCrlf, type WindowsHost } from './windows.js';

/** A generated checkout with its engine. */
export interface StandIn {
  /** The CARLA checkout. */
  root: string;
  /** The folder that holds `Engine/`. */
  engine: string;
  /** Variables to merge into the environment of whatever builds or runs it. */
  env: Record<string, string> & Record<'PATH' | 'PYTHONPATH' | 'HOME', string>;
  /** Replaces the faults, for later builds and for servers that are already packaged. */
  setFaults: (faults: readonly Fault[]) => void;
  /** Every start of an engine program or a packaged server so far. */
  runs: () => ProgramRun[];
}

/** What the two engine lines differ in. */
export interface Blueprint {
  root: string;
  engine: string;
  engineVariable: string;
  /** The engine's source file, relative to `src/`. */
  engineEntry: string;
  editor: string;
  engineVersion: { MajorVersion: number; MinorVersion: number; PatchVersion: number; BranchName: string };
  /** The project folder, relative to the checkout. */
  project: string;
  /** The folder of the checkout's templates. */
  templates: string;
  variant: string;
  carlaVersion: string;
  /** Files of the checkout that need no template. */
  files: Files;
  faults: readonly Fault[];
  windows?: WindowsHost;
}

/** Writes the checkout, the engine and the host programs that they need into `dir`. */
export async function writeStandIn(dir: string, blueprint: Blueprint): Promise<StandIn> {
  const { root, engine, windows } = blueprint;
  const state = new State(join(engine, 'StandIn'));
  const context = {
    variant: blueprint.variant,
    values: {
      NODE: process.execPath,
      PYTHON: hostPython().path,
      PYTHON_TAG: hostPython().tag,
      STAND_IN: windows?.pathOf(state.folder).replaceAll('\\', '/') ?? state.folder,
      VERSION: blueprint.carlaVersion,
    },
  };
  const client = renderFolder('client', context);
  const host = join(dir, 'host');
  const home = join(dir, 'home');

  writeFiles(engine, await engineFiles(blueprint, context));
  writeFiles(host, { ...renderFolder('host', context), ...under('python-client', client) });
  writeFiles(root, {
    ...renderFolder('common', context),
    ...renderFolder(blueprint.templates, context),
    ...(windows && withCrlf(renderFolder(`windows/${blueprint.templates}`, context))),
    ...under('PythonAPI/carla/source', client),
    [`${blueprint.project}/Config/DefaultEngine.ini`]: renderFile('engine/DefaultEngine.ini', context),
    ...blueprint.files,
  });
  const windowsVariables = windows && addWindowsPrograms(host, blueprint, windows, context);
  mkdirSync(home, { recursive: true });
  state.setFaults(blueprint.faults);

  return {
    root,
    engine,
    env: {
      [blueprint.engineVariable]: engine,
      PATH: [join(host, 'bin'), process.env.PATH].join(delimiter),
      PYTHONPATH: [join(host, 'python-build'), join(host, 'python-client')].join(delimiter),
      HOME: home,
      ...windowsVariables,
    },
    setFaults: (faults) => state.setFaults(faults),
    runs: () => state.runs(),
  };
}

let python: { path: string; tag: string } | undefined;

/** The host's interpreter, and its version as in `311`. */
export function hostPython(): { path: string; tag: string } {
  if (python) return python;
  const describe = 'import sys; print(sys.executable); print("%d%d" % sys.version_info[:2])';
  const [path = '', tag = ''] = execFileSync('python3', ['-c', describe], { encoding: 'utf8' }).split(
    /\r?\n/,
  );
  return (python = { path, tag });
}

async function engineFiles(blueprint: Blueprint, context: TemplateContext): Promise<Files> {
  const entryPoint = (PROGRAM: ProgramRun['program']): string =>
    renderFile('engine/entry-point.sh', { ...context, values: { ...context.values, PROGRAM } });
  const [engine, server] = await Promise.all([bundle(blueprint.engineEntry), bundle('server/main.ts')]);
  return {
    [`Engine/Binaries/Linux/${blueprint.editor}`]: entryPoint('editor'),
    'Engine/Build/BatchFiles/RunUAT.sh': entryPoint('uat'),
    'Engine/Build/BatchFiles/Linux/Build.sh': entryPoint('build'),
    'Engine/Build/Build.version': JSON.stringify({ ...blueprint.engineVersion, Changelist: 0 }, null, '\t'),
    'StandIn/engine.mjs': engine,
    'StandIn/server.mjs': server,
    'StandIn/launcher.sh': renderFile('engine/launcher.sh', context),
  };
}
