import { join } from 'node:path';
import { probePython, type Python } from '@carla/env-probe';
import { listFolder, matchPaths } from '@carla/kit';
import { PLATFORMS } from '@carla/rules';
import { isCmakeTrue } from '../cmake/cache.js';
import type { Ue58BuildOptions } from '../options.js';
import type { Facts } from './gather.js';

/** Where the package's wheel will come from. */
export type WheelSource =
  | { python: Python; boostIsBuilt: boolean }
  /** `BUILD_PYTHON_API` is off, so only what an earlier build left can ship. */
  | { folder: string; files: string[] };

export async function probeWheelSource(
  { tree, sources, platform }: Facts,
  valueOf: (name: string) => string | undefined,
  options: Pick<Ue58BuildOptions, 'env' | 'signal'>,
): Promise<WheelSource> {
  if (!isCmakeTrue(valueOf('BUILD_PYTHON_API') ?? 'ON')) {
    const folder = valueOf('CARLA_PYTHON_API_DIST_PATH') || join(tree.folder, 'PythonAPI/dist');
    return { folder, files: listFolder(folder) };
  }
  const name =
    valueOf('Python3_EXECUTABLE') ||
    valueOf('_Python3_EXECUTABLE') ||
    options.env.PYTHON ||
    PLATFORMS[platform].python;
  const needsBuild = sources.wheel.usesBuildModule && isCmakeTrue(valueOf('ENABLE_PEP517') ?? 'ON');
  return {
    python: await probePython(name, needsBuild ? ['build'] : [], options),
    boostIsBuilt: matchPaths(tree.folder, '_deps/boost-build/libs/python/libboost_numpy*').length > 0,
  };
}
