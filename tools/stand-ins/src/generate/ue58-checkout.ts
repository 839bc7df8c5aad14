import { execFile } from 'node:child_process';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { elfFile } from '@carla/fixtures';
import type { Fault } from '../faults.js';
import { under, writeFiles, type Files } from '../files.js';
import { releaseExtras } from './content.js';
import { commitAll } from './git.js';
import { writeStandIn, type StandIn } from './stand-in.js';
import { renderFolder } from './templates.js';
import { ue58Content } from './ue58-content.js';
import type { WindowsHost } from './windows.js';

/** `guide` is `ue58-dev` while it still called itself 0.10.0. `5.5` is the older UE5 line. */
export type Ue58State = 'guide' | '1.0' | '5.5';

/** Which UE5 checkout to generate. */
export interface Ue58Options {
  /** Default `guide`. */
  state?: Ue58State;
  /** Whether CMake has already configured it. Default true. */
  configured?: boolean;
  /** The preset to configure with, `Release` by default. Null configures straight into `Build/`. */
  preset?: 'Release' | 'Development' | 'Debug' | null;
  /** `-D` options for that configuration. */
  cache?: Record<string, string>;
  /** False takes out the mount without which World Partition maps are empty. */
  ofpaMount?: boolean;
  faults?: readonly Fault[];
  /** Makes it a checkout for Windows. That one is never configured. */
  windows?: WindowsHost;
}

const PROJECT = 'Unreal/CarlaUnreal';
const PLUGIN = `${PROJECT}/Plugins/Carla`;
const SYSROOT =
  'Engine/Extras/ThirdPartyNotUE/SDKs/HostLinux/Linux_x64/v26_clang-20.1.8-rockylinux8/x86_64-unknown-linux-gnu';
const IGNORED = [
  '/Build/',
  'Binaries/',
  '*.def',
  `/${PROJECT}/Config/Linux/LinuxGame.ini`,
  `/${PROJECT}/Content/`,
  `/${PROJECT}/Releases/`,
];

/** Generates a miniature CARLA checkout of the UE 5.8 line, and an engine for it, inside `dir`. */
export async function createUe58Checkout(dir: string, options: Ue58Options = {}): Promise<StandIn> {
  const { state = 'guide', configured = true, ofpaMount = state !== '5.5', faults = [] } = options;
  const branch = state === '5.5' ? 'ue5-dev' : 'ue58-dev';
  const BranchName = `${branch}-carla`;
  const standIn = await writeStandIn(resolve(dir), {
    root: resolve(dir, 'carla'),
    engine: resolve(dir, 'UnrealEngine5_carla'),
    engineVariable: 'CARLA_UNREAL_ENGINE_PATH',
    engineEntry: 'engine/ue58/main.ts',
    editor: 'UnrealEditor',
    engineVersion: { MajorVersion: 5, MinorVersion: state === '5.5' ? 5 : 8, PatchVersion: 0, BranchName },
    project: PROJECT,
    templates: 'ue58',
    variant: state,
    carlaVersion: state === '1.0' ? '1.0' : '0.10.0',
    files: { ...plainFiles(state), ...sourceMarkers(state, ofpaMount) },
    faults,
    windows: options.windows,
  });

  const content = join(standIn.root, PROJECT, 'Content/Carla');
  writeFiles(content, ue58Content(state));
  writeFiles(standIn.engine, {
    '.gitignore': '/StandIn/\n',
    [`${SYSROOT}/bin/clang++`]: '#!/bin/sh\n',
  });
  writeFiles(join(standIn.env.HOME, 'SDKs/DLSS'), {
    'LICENSE.txt': 'Stands in for the licence\n',
    'include/nvsdk_ngx.h': '#pragma once\n',
    'lib/Linux_x86_64/libnvsdk_ngx.a': '!<arch>\n',
    'lib/Linux_x86_64/rel/libnvidia-ngx-dlss.so.310.4.0': elfFile({ needed: [] }),
    'lib/Linux_x86_64/rel/libnvidia-ngx-dlssd.so.310.4.0': elfFile({ needed: [] }),
  });

  await Promise.all([
    commitAll(standIn.root, branch),
    commitAll(content, BranchName),
    commitAll(standIn.engine, BranchName),
  ]);
  if (configured && !options.windows) await configure(standIn, options);
  return standIn;
}

async function configure(
  { root, env }: StandIn,
  { preset = 'Release', cache = {} }: Ue58Options,
): Promise<void> {
  const where =
    preset === null
      ? [
          '-GNinja',
          '-S.',
          '-BBuild',
          `--toolchain=${root}/CMake/Toolchain.cmake`,
          '-DCMAKE_BUILD_TYPE=Release',
        ]
      : ['--preset', preset];
  const definitions = Object.entries(cache).map(([name, value]) => `-D${name}=${value}`);
  await promisify(execFile)('cmake', [...where, ...definitions], { cwd: root, env });
}

function plainFiles(state: Ue58State): Files {
  return {
    ...releaseExtras(),
    '.gitignore': `${IGNORED.join('\n')}\n`,
    'Util/Tools/RecastBuilder': '#!/bin/sh\n',
    [`${PLUGIN}/Carla.uplugin`]: '{ "FileVersion": 3, "FriendlyName": "CARLA" }\n',
    [`${PLUGIN}Tools/CarlaTools.uplugin`]: '{ "FileVersion": 3, "FriendlyName": "CARLA Tools" }\n',
    ...(state === '1.0' && {
      '.mcp.json': '{}\n',
      'AGENTS.md': '# Stands in for AGENTS.md\n',
      'Skills/README.md': '# Stands in for the skills\n',
      'Util/AgenticTools/README.md': '# Stands in for the tools\n',
      ...renderFolder('content-packs', { variant: state, values: {} }),
      [`${PLUGIN}/Shaders/Private/Lens.usf`]: '// Stands in for a shader\n',
    }),
  };
}

// The words in CARLA's sources by which its states can be told apart.
function sourceMarkers(state: Ue58State, ofpaMount: boolean): Files {
  const isNewest = state === '1.0';
  return {
    ...under(`${PLUGIN}/Source/Carla`, {
      'Carla.cpp': `void FCarlaModule::StartupModule() { ${ofpaMount ? 'MountExternalPackageRoots();' : ''} }\n`,
      'Carla.Build.cs': isNewest ? 'ExternalDependencies.Add(Definitions);\n' : 'ReadDefinitions();\n',
      'Game/CarlaStatics.cpp': isNewest ? 'AssetRegistry.GetAssets(Maps);\n' : 'FindFilesRecursive(Maps);\n',
    }),
    ...(state !== '5.5' && {
      [`${PLUGIN}/Source/Carla/Autoware/Autoware.h`]: '#pragma once\n',
      'LibCarla/source/carla/ros2/middleware/Middleware.h': '#pragma once\n',
    }),
  };
}
