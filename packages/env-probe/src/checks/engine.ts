import { HOST_PLATFORM } from '@carla/host';
import { fail, option, pass, warn, type Checkout, type Finding } from '@carla/report';
import { ENGINE_LINES } from '@carla/rules';
import type { Engine } from '../engine/engine.js';
import type { EngineNeed } from '../engine/needs.js';

const HOW_TO_BUILD = {
  Linux: (path: string) =>
    `Run ./Setup.sh, ./GenerateProjectFiles.sh and make in ${path}. Its make can succeed without producing the editor.`,
  Windows: (path: string) =>
    `Run Setup.bat and GenerateProjectFiles.bat in ${path}, then build its solution in Visual Studio as Development Editor, Win64.`,
};

/**
 * `engine`: it is there, built, and the one that this checkout is written for.
 *
 * @param unmet what the checkout names inside the engine and would not find
 * @param declared the version that the checkout asks for. Default: the usual one of its line.
 */
export function checkEngine(
  engine: Engine | undefined,
  line: Checkout['engine'],
  unmet: readonly EngineNeed[] = [],
  declared?: Engine['version'],
): Finding {
  const { engineVersion, engineVariable: variable } = ENGINE_LINES[line];
  const { major, minor } = declared ?? engineVersion;
  const fix = `Set ${variable}, or pass ${option('engine')}, to the folder of CARLA's Unreal Engine ${major}.${minor} that holds Engine/.`;
  if (!engine) return fail('engine', `No engine is known: ${variable} is not set`, fix);

  const { path, version, missingPrograms } = engine;
  if (!engine.present) return fail('engine', `${path} has no Engine folder`, fix, path);

  const name = version ? `Unreal Engine ${version.major}.${version.minor}` : 'Unreal Engine';
  const mismatch = `${path} is ${name}, and this checkout needs ${major}.${minor}`;
  if (version && (version.major !== major || version.minor < minor))
    return fail('engine', mismatch, fix, path);
  const header = unmet.find(({ kind }) => kind === 'fork');
  if (header) {
    return fail(
      'engine',
      `${path} is not CARLA's fork of the engine: it lacks ${header.path}, which ${header.namedBy} includes`,
      `Clone and build the newest CARLA branch of github.com/CarlaUnreal/UnrealEngine; Epic's own will not do. ${fix}`,
      path,
    );
  }
  if (missingPrograms.length > 0) {
    return fail(
      'engine',
      `The engine is not built: ${missingPrograms.join(' and ')} cannot be run`,
      HOW_TO_BUILD[HOST_PLATFORM](path),
      path,
    );
  }
  const compiler = unmet.find(({ kind }) => kind === 'compiler');
  if (compiler) {
    return fail(
      'engine',
      `The engine lacks the clang that ${compiler.namedBy} names: ${compiler.path}`,
      `Run ./Setup.sh in ${path}, which downloads it.`,
      path,
    );
  }
  if (version && version.minor > minor) return warn('engine', mismatch, fix, path);
  // From Unreal 5 on, CARLA's own build reads that file.
  if (!version && major >= 5) {
    return fail(
      'engine',
      `Engine/Build/Build.version cannot be read in ${path}`,
      'Restore it from git.',
      path,
    );
  }
  return pass('engine', `${name} at ${path}`, path);
}
