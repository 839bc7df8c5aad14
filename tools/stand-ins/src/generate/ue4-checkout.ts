import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { assetBytes } from '@carla/fixtures';
import { pluginLibrary } from '../engine/compile.js';
import type { Fault } from '../faults.js';
import { under, writeFiles, type Files } from '../files.js';
import { releaseExtras } from './content.js';
import { commitAll } from './git.js';
import { hostPython, writeStandIn, type StandIn } from './stand-in.js';
import { ue4Content } from './ue4-content.js';
import type { WindowsHost } from './windows.js';

/** Which UE4 checkout to generate. */
export interface Ue4Options {
  /**
   * `0.9.15` has that git tag, names artifacts by `git describe`, cooks no tagged materials, needs `distro` and names
   * dead addresses.
   */
  generation?: 'current' | '0.9.15';
  /** Default `ue4-dev`. On `ue4/0.9.16` artifacts are tagged `0.9.16`. */
  branch?: string;
  /** `Content/Carla` is a symbolic link to a folder outside the checkout. */
  symlinkedContent?: boolean;
  /** The editor was last built with ROS 2. By default it was never built. */
  ros2?: boolean;
  faults?: readonly Fault[];
  /** Makes it a checkout for Windows. Its batch files behave as those of 0.9.15 do. */
  windows?: WindowsHost;
}

const PROJECT = 'Unreal/CarlaUE4';
const ENGINE_FILES = {
  'Engine/Extras/ThirdPartyNotUE/SDKs/HostLinux/Linux_x64/v17_clang-10.0.1-centos7/x86_64-unknown-linux-gnu/bin/clang++':
    '#!/bin/sh\necho clang version 10.0.1\n',
  'Engine/Source/Runtime/Renderer/Public/GBufferView.h': "// Only CARLA's fork has this header\n",
};
const IGNORED = [
  '/Build/',
  '/Dist/',
  'dist/',
  '/PythonAPI/carla/build/',
  'Binaries/',
  'Saved/',
  `/${PROJECT}/Content/`,
  'TaggedMaterials/',
  'OptionalModules.ini',
  'CarSimConfig.ini',
];

/** Generates a miniature CARLA checkout of the UE4 line, and an engine for it, inside `dir`. */
export async function createUe4Checkout(dir: string, options: Ue4Options = {}): Promise<StandIn> {
  const { generation = 'current', branch = 'ue4-dev', faults = [] } = options;
  const standIn = await writeStandIn(resolve(dir), {
    root: resolve(dir, 'carla'),
    engine: resolve(dir, 'UnrealEngine_4.26'),
    engineVariable: 'UE4_ROOT',
    engineEntry: 'engine/ue4/main.ts',
    editor: 'UE4Editor',
    engineVersion: { MajorVersion: 4, MinorVersion: 26, PatchVersion: 2, BranchName: '++UE4+Release-4.26' },
    project: PROJECT,
    templates: 'ue4',
    variant: generation,
    carlaVersion: generation === 'current' ? '0.9.16' : '0.9.15',
    files: { ...plainFiles(), ...builtBoost(generation), ...(options.ros2 ? builtWithRos2(generation) : {}) },
    faults,
    windows: options.windows,
  });

  writeFiles(standIn.engine, ENGINE_FILES);

  const inCheckout = join(standIn.root, PROJECT, 'Content');
  const content = options.symlinkedContent ? resolve(dir, 'carla-content') : join(inCheckout, 'Carla');
  writeFiles(content, ue4Content());
  if (options.symlinkedContent) {
    mkdirSync(inCheckout);
    symlinkSync(content, join(inCheckout, 'Carla'));
  }

  await commitAll(standIn.root, branch, generation === 'current' ? undefined : generation);
  return standIn;
}

function plainFiles(): Files {
  return {
    ...releaseExtras(),
    '.gitignore': `${IGNORED.join('\n')}\n`,
    'Co-Simulation/Sumo/run_synchronization.py': '# Stands in for the SUMO bridge\n',
    'Util/DockerUtils/dist/RecastBuilder': '#!/bin/sh\n',
    ...under(`${PROJECT}/Plugins/Carla`, {
      'Carla.uplugin': '{ "FileVersion": 3, "FriendlyName": "CARLA" }\n',
      'Source/Carla/Sensor/SceneCaptureSensor.h': '#include "Renderer/Public/GBufferView.h"\n',
      'Content/PostProcessingMaterials/AnnotationColorLandscape.umap': assetBytes({
        path: '/Carla/PostProcessingMaterials/AnnotationColorLandscape',
        className: 'World',
      }),
    }),
  };
}

// So that a build needs neither Python's headers nor a certain NumPy of the host.
function builtBoost(generation: Ue4Options['generation']): Files {
  const version = generation === 'current' ? '1.84.0' : '1.80.0';
  return { [`Build/boost-${version}-c10-install/lib/libboost_python${hostPython().tag}.a`]: '!<arch>\n' };
}

function builtWithRos2(generation: Ue4Options['generation']): Files {
  const middleware = generation === 'current' ? ['fast-dds', 'cyclone-dds', 'zenoh'] : ['fast-dds'];
  return {
    ...Object.fromEntries(middleware.map((name) => [`Build/${name}-install/lib/lib${name}.a`, '!<arch>\n'])),
    [`${PROJECT}/Config/OptionalModules.ini`]:
      'Fast_dds ON Unity ON Ros2 ON Pytorch OFF Chrono OFF CarSim OFF SimReady ON\n',
    [`${PROJECT}/Plugins/Carla/Binaries/Linux/libUE4Editor-Carla.so`]: pluginLibrary(true),
  };
}
