import { delimiter, join } from 'node:path';
import { checkEngine, checkTools, declaredEngineVersion, probeEngine, probePython } from '@carla/env-probe';
import { findProgram, HOST_PLATFORM, variableOf } from '@carla/host';
import { matchPaths, readText } from '@carla/kit';
import { fail, option, pass, type Checkout, type Finding } from '@carla/report';
import { ENGINE_LINES, pluginLibraryOf, scriptBreakerIn } from '@carla/rules';
import type { IngestOptions } from './options.js';
import { IMPORT_SCRIPTS } from './steps.js';

/** Whether something that the import needs is there, or else the target of `make` that builds it. */
interface Need {
  finding: Finding;
  target?: string;
}

/** Checks the script, the editor and the Python client, and gives the targets of `make` that supply what is absent. */
export async function checkImportTools(
  checkout: Checkout,
  python: string,
  options: IngestOptions,
): Promise<{ findings: Finding[]; targets: string[] }> {
  const { engine, env } = options;
  const file = join(checkout.root, IMPORT_SCRIPTS[checkout.engine]);
  const script = readText(file);
  const needs = [
    script === undefined ? withoutScript(checkout, file) : needEditor(checkout),
    await needClient(checkout, python, script ?? '', options),
  ];
  const targets = needs.flatMap(({ target }) => target ?? []);
  const found = engine === undefined ? undefined : probeEngine(engine, checkout.engine);
  const findings = [
    checkEngine(found, checkout.engine, [], declaredEngineVersion(checkout)),
    ...checkEnginePath(engine ?? ''),
    ...needs.map(({ finding }) => finding),
    ...(targets.length > 0 ? [checkTools({ make: findProgram('make', env) })] : []),
  ];
  return { findings, targets };
}

function withoutScript({ engine }: Checkout, file: string): Need {
  const fix = engine === 'ue4' ? 'Restore it from git.' : 'Update the checkout to one that has it.';
  return { finding: fail('checkout', `This checkout cannot import: it has no ${file}`, fix, file) };
}

function needEditor({ root, engine }: Checkout): Need {
  const library = pluginLibraryOf(engine === 'ue4' ? 'UE4Editor' : 'UnrealEditor', HOST_PLATFORM);
  // A debug build adds its configuration to the library's name.
  if (matchPaths(join(root, ENGINE_LINES[engine].projectFolder), library.replace('.', '*.')).length > 0)
    return { finding: pass('checkout', "It has the import script, and CARLA's editor is built") };
  if (engine === 'ue4')
    return {
      finding: pass('checkout', "It has the import script, and CARLA's editor will be built first"),
      target: 'CarlaUE4Editor',
    };
  const fix = 'Build the CMake target carla-unreal-editor, or run "carla-package build" once.';
  return { finding: fail('checkout', `CARLA's editor is not built: there is no ${library}`, fix, root) };
}

async function needClient(
  { root, engine }: Checkout,
  name: string,
  script: string,
  { env, signal }: IngestOptions,
): Promise<Need> {
  const { path, version, missingModules } = await probePython(name, ['carla'], { env, signal });
  const fix = `Install this checkout's client, or name the environment that has it with ${option('activate')} or ${option('python')}.`;
  if (path === undefined || version === undefined)
    return { finding: fail('python', `${name} ${path ? 'does not run' : 'is not on PATH'}`, fix, path) };
  const success = { finding: pass('python', `${path} has CARLA's client`, path) };
  if (missingModules.length === 0) return success;

  // Up to 0.9.15 the script falls back on the egg that "make PythonAPI" builds.
  if (engine === 'ue4' && script.includes('.egg')) {
    const [egg] = matchPaths(root, `PythonAPI/carla/dist/carla-*${version.split('.', 2).join('.')}-*.egg`);
    if (egg === undefined)
      return { finding: pass('python', "CARLA's client will be built first", path), target: 'PythonAPI' };
    const PYTHONPATH = [variableOf(env, 'PYTHONPATH') ?? [], egg].flat().join(delimiter);
    const withEgg = await probePython(name, ['carla'], { env: { ...env, PYTHONPATH }, signal });
    if (withEgg.missingModules.length === 0) return success;
  }
  return { finding: fail('python', `${path} cannot import carla, which CARLA's import needs`, fix, path) };
}

// Only on Linux does the script paste paths into a command.
function checkEnginePath(engine: string): Finding[] {
  const character = HOST_PLATFORM === 'Windows' ? undefined : scriptBreakerIn(engine);
  if (character === undefined) return [];
  const fix = 'Move the engine to a path without spaces or shell characters.';
  return [
    fail('path-characters', `${engine} contains ${character}, which breaks CARLA's import`, fix, engine),
  ];
}
