import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { iniValue, readText } from '@carla/kit';
import { ENGINE_LINES } from '@carla/rules';
import { readPresets, type Presets, type PresetsFault } from '../cmake/presets.js';

/** What a UE5 checkout is and does, judged by its files: 5.5 and early 5.8 trees share a version number. */
export interface Ue58Checkout {
  root: string;
  /** `Unreal/CarlaUnreal`. */
  project: string;
  /** `mixed` when it has only some of the 5.8 sources. */
  flavour: '5.8' | '5.5' | 'mixed';
  /** `0.10.0`, `1.0`. */
  version: string | undefined;
  /** Undefined when `CMakePresets.json` cannot be read. */
  presets: Presets | undefined;
  /** The first file of presets that cannot be read. */
  presetsFault?: PresetsFault;
  /** From `cmake_minimum_required`. */
  minimumCmake: string | undefined;
  /** Configuring writes staging entries for the scoped maps. */
  generatesStaging: boolean;
  /** A package build replaces the old folder's content rather than copying over it. */
  replacesOldPackage: boolean;
  /** This fact and those below it are undefined when the source file that shows them is absent. */
  mountsExternalActors: boolean | undefined;
  findsMapsInRegistry: boolean | undefined;
  rebuildsOnOptionChange: boolean | undefined;
  stagesContainers: boolean | undefined;
}

const PROJECT_SECTION = '/Script/EngineSettings.GeneralProjectSettings';

/** Reads the facts of a UE5 checkout. */
export function probeUe58Checkout(root: string): Ue58Checkout {
  const project = join(root, ENGINE_LINES.ue5.projectFolder);
  const plugin = join(project, 'Plugins/Carla/Source/Carla');
  const mentions = (path: string, text: string): boolean | undefined => readText(path)?.includes(text);
  const marks = [join(plugin, 'Autoware'), join(root, 'CMake/DLSS.cmake')].filter((path) => existsSync(path));
  const cmakeLists = (readText(join(root, 'CMakeLists.txt')) ?? '').replace(/#.*/g, '');
  const unrealLists = readText(join(root, 'Unreal/CMakeLists.txt'));
  const gameIni = readText(join(project, 'Config/DefaultGame.ini')) ?? '';

  return {
    root,
    project,
    flavour: (['5.5', 'mixed'] as const)[marks.length] ?? '5.8',
    version:
      versionIn(cmakeLists) ??
      /^[\d.]+/.exec(iniValue([gameIni], PROJECT_SECTION, 'ProjectVersion') ?? '')?.[0],
    ...readPresets(root),
    minimumCmake: /cmake_minimum_required\s*\(\s*VERSION\s+(\d+(?:\.\d+)*)/i.exec(cmakeLists)?.[1],
    generatesStaging: existsSync(join(root, 'Unreal/Package/GenerateCookedMapStaging.cmake')),
    replacesOldPackage: existsSync(join(root, 'Unreal/Package/FlattenPackageLayout.cmake')),
    mountsExternalActors: mentions(join(plugin, 'Carla.cpp'), 'MountExternalPackageRoots'),
    findsMapsInRegistry: mentions(join(plugin, 'Game/CarlaStatics.cpp'), 'AssetRegistry'),
    rebuildsOnOptionChange: mentions(join(plugin, 'Carla.Build.cs'), 'ExternalDependencies'),
    stagesContainers: unrealLists?.includes('-stage') ? unrealLists.includes('-iostore') : undefined,
  };
}

function versionIn(cmakeLists: string): string | undefined {
  const parts = ['MAJOR', 'MINOR', 'PATCH'].flatMap(
    (part) => new RegExp(`set\\s*\\(\\s*CARLA_VERSION_${part}\\s+"?(\\d+)`, 'i').exec(cmakeLists)?.[1] ?? [],
  );
  return parts.length >= 2 ? parts.join('.') : undefined;
}
