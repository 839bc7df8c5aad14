import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pluginLibrary } from '../engine/compile.js';
import type { Fault } from '../faults.js';
import { under, writeFiles, type Files } from '../files.js';
import { asset, releaseExtras } from './content.js';
import { commitAll } from './git.js';
import { writeStandIn, type StandIn } from './stand-in.js';
import { ue4Content } from './ue4-content.js';

/** Which UE4 checkout to generate. */
export interface Ue4Options {
  /** `0.9.15` has that git tag, names artifacts by `git describe` and cooks no tagged materials. */
  generation?: 'current' | '0.9.15';
  /** Default `ue4-dev`. On `ue4/0.9.16` artifacts are tagged `0.9.16`. */
  branch?: string;
  /** `Content/Carla` is a symbolic link to a folder outside the checkout. */
  symlinkedContent?: boolean;
  /** The editor was last built with ROS 2. By default it was never built. */
  ros2?: boolean;
  faults?: readonly Fault[];
}

const PROJECT = 'Unreal/CarlaUE4';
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
    files: { ...plainFiles(), ...(options.ros2 ? builtWithRos2() : {}) },
    faults,
  });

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
      'Content/PostProcessingMaterials/AnnotationColorLandscape.umap': asset('World'),
    }),
  };
}

function builtWithRos2(): Files {
  const middleware = ['fast-dds', 'cyclone-dds', 'zenoh'];
  return {
    ...Object.fromEntries(middleware.map((name) => [`Build/${name}-install/lib/lib${name}.a`, '!<arch>\n'])),
    [`${PROJECT}/Config/OptionalModules.ini`]:
      'Fast_dds ON Unity ON Ros2 ON Pytorch OFF Chrono OFF CarSim OFF SimReady ON\n',
    [`${PROJECT}/Plugins/Carla/Binaries/Linux/libUE4Editor-Carla.so`]: pluginLibrary(true),
  };
}
