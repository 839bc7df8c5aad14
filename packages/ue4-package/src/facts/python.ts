import { minorVersion, probePython, type Python } from '@carla/env-probe';
import { matchPaths } from '@carla/kit';
import type { Environment } from '@carla/report';
import type { Layout } from '../layout.js';
import type { Toolchain } from './toolchain.js';

/** An interpreter that will build a wheel. */
export interface WheelPython extends Python {
  /** Whether Setup.sh has yet to download Boost and compile it for this version of Python. */
  lacksBoost: boolean;
}

// From setuptools 70.1 on, this stands in for the `wheel` package.
export const BUILT_IN_WHEEL = 'setuptools.command.bdist_wheel';

export async function probeWheelPython(
  version: string,
  { wheelModules, boostVersion = '' }: Toolchain,
  { dependencies }: Layout,
  task: { env: Environment; signal?: AbortSignal },
): Promise<WheelPython> {
  const asked = wheelModules.includes('wheel') ? [...wheelModules, BUILT_IN_WHEEL] : wheelModules;
  const python = await probePython(`python${version}`, asked, task);
  const library = `libboost_python${minorVersion(python.version ?? '*').replace('.', '')}.a`;
  return {
    ...python,
    missingModules: stillMissing(python.missingModules),
    lacksBoost: matchPaths(dependencies, `boost-${boostVersion}*-install/lib/${library}`).length === 0,
  };
}

/** The modules to install. `wheel` is not among them when setuptools has its own. */
export function stillMissing(missing: readonly string[]): string[] {
  return missing.filter(
    (name) => name !== BUILT_IN_WHEEL && (name !== 'wheel' || missing.includes(BUILT_IN_WHEEL)),
  );
}
