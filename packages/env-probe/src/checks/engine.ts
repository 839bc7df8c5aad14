import { fail, pass, warn, type Checkout, type Finding } from '@carla/report';
import type { Engine } from '../engine/engine.js';

const EXPECTED = {
  ue4: { major: 4, minor: 26, variable: 'UE4_ROOT' },
  ue5: { major: 5, minor: 8, variable: 'CARLA_UNREAL_ENGINE_PATH' },
};

/** `engine`: it is there, built, and the version that this checkout is written for. */
export function checkEngine(engine: Engine | undefined, line: Checkout['engine']): Finding {
  const { major, minor, variable } = EXPECTED[line];
  const fix = `Set ${variable}, or pass --engine, to the folder of CARLA's Unreal Engine ${major}.${minor} that holds Engine/.`;
  if (!engine) return fail('engine', `No engine is known: ${variable} is not set`, fix);

  const { path, version, missingPrograms } = engine;
  if (!engine.present) return fail('engine', `${path} has no Engine folder`, fix, path);

  const name = version ? `Unreal Engine ${version.major}.${version.minor}` : 'Unreal Engine';
  const mismatch = `${path} is ${name}, and this checkout needs ${major}.${minor}`;
  if (version && (version.major !== major || version.minor < minor))
    return fail('engine', mismatch, fix, path);
  if (missingPrograms.length > 0) {
    return fail(
      'engine',
      `The engine is not built: ${missingPrograms.join(' and ')} cannot be run`,
      `Run ./Setup.sh, ./GenerateProjectFiles.sh and make in ${path}. Its make can succeed without producing the editor.`,
      path,
    );
  }
  if (version && version.minor > minor) return warn('engine', mismatch, fix, path);
  if (!version && line === 'ue5') {
    return fail(
      'engine',
      `Engine/Build/Build.version cannot be read in ${path}`,
      'Restore it from git.',
      path,
    );
  }
  return pass('engine', `${name} at ${path}`, path);
}
