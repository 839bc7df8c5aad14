import { cpSync, existsSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { elfFile } from '@carla/fixtures';
import { listFiles, readFiles, under, writeFiles, type Files } from '../../files.js';
import { looseFiles, type Asset } from '../asset.js';
import { pluginLibrary } from '../compile.js';
import { PLATFORM } from '../platform.js';
import { option, print, type Invocation } from '../program.js';
import type { Project } from '../project.js';
import { buildCookRun, manifests, programFiles, rawFiles } from '../uat.js';
import { assetRegistry } from './pack-registry.js';
import { duplicateActorWarnings, externalActors, toCells } from './world-partition.js';

const PAKS = 'CarlaUnreal/Content/Paks';

/** Cooks and stages a package, then copies it over whatever the archive directory holds. */
export async function uat(invocation: Invocation): Promise<number> {
  const { args, project, state } = invocation;
  const editor = join(
    state.folder,
    `../Engine/Binaries/${PLATFORM.target}/UnrealEditor${PLATFORM.programEnding}`,
  );
  if (!existsSync(editor)) {
    print(`Missing ${editor} executable. Needs to be built first.`);
    print('AutomationTool exiting with ExitCode=1 (Error_Unknown)');
    return 1;
  }

  const staging = join(option(args, 'stagingdirectory') ?? '', PLATFORM.name);
  const archive = join(option(args, 'archivedirectory') ?? '', PLATFORM.name);
  const maps = option(args, 'MapsToCook')?.split('+') ?? project.packagingList('MapsToCook');
  let cooked: Asset[] = [];
  return buildCookRun(invocation, {
    editor: 'UnrealEditor',
    maps: [...maps, ...externalActors(project, maps)],
    warnings: duplicateActorWarnings(project),
    async stage(assets) {
      cooked = toCells(assets);
      if (!state.has('no-output')) await stage(invocation, cooked, staging);
      return undefined;
    },
    async archive() {
      if (state.has('no-output') || state.has('server-not-staged')) return;
      cpSync(staging, archive, { recursive: true });
      if (!state.has('stale-ucas')) return;
      const [from, to] = [staging, archive].map((folder) =>
        join(folder, PAKS, `pakchunk0-${PLATFORM.name}.ucas`),
      );
      print('SafeCopyFile Exception was: The process cannot access the file.');
      print(`Failed to copy ${from ?? ''} to ${to ?? ''}, deleting, waiting 10s and retrying.`);
      const { makeUcasStale } = await import('./containers.js');
      await makeUcasStale(join(archive, PAKS), cooked);
    },
  });
}

async function stage(invocation: Invocation, assets: Asset[], staging: string): Promise<void> {
  const { args, project, state } = invocation;
  const packed = args.includes('-iostore');
  const release = option(args, 'createreleaseversion');
  const registry = assetRegistry(assets.map((asset) => asset.packagePath));
  const engine = project.engine === '5.5' ? '5.5' : '5.8';
  const raw = Object.entries({
    ...rawFiles(project),
    ...(packed && release === undefined && largeMapTraffic(project)),
    'AssetRegistry.bin': registry,
  }).filter(([path]) => !(state.has('no-profiles') && path.includes('/PostProcess/')));
  const unrealFiles = {
    ...under(project.name, {
      ...Object.fromEntries(raw),
      ...(!packed && looseFiles(assets, { engine, unversioned: true })),
    }),
    'Engine/Config/BaseEngine.ini': '[Core.System]\n',
    [`Engine/GlobalShaderCache-${PLATFORM.shaders.ue5}.bin`]: 'shaders\n',
  };
  const libraries = ros2Library(project);

  rmSync(staging, { recursive: true, force: true });
  writeFiles(staging, {
    'NOTICES.txt': 'Third-party notices\n',
    'Engine/Config/StagedBuild_CarlaUnreal.ini': '\n',
    ...libraries,
    ...programFiles(
      invocation,
      'UnrealEditor',
      {
        line: 'ue5',
        stateFolder: state.folder,
        version: project.version,
        bootMap: project.bootMap,
        findsMaps:
          !packed ||
          project.read('Plugins/Carla/Source/Carla/Game/CarlaStatics.cpp').includes('AssetRegistry'),
      },
      Object.keys(libraries).map((path) => basename(path)),
    ),
  });
  const otherFiles = listFiles(staging);
  if (packed) {
    const { writeContainers } = await import('./containers.js');
    await writeContainers(
      join(staging, PAKS),
      unrealFiles,
      assets,
      state.has('unknown-codec') ? 'Unheard' : undefined,
    );
  } else {
    writeFiles(staging, unrealFiles);
  }
  const cookedPaths = packed ? assets.map(({ file }) => `${project.name}/${file}`) : [];
  writeFiles(staging, manifests([...Object.keys(unrealFiles), ...cookedPaths], otherFiles));
  if (release === undefined) return;
  writeFiles(project.path('Releases', release, PLATFORM.name), {
    'AssetRegistry.bin': registry,
    'Metadata/DevelopmentAssetRegistry.bin': registry,
  });
}

// Before 1.0 these were seen in real packages although no ini entry stages them.
function largeMapTraffic(project: Project): Files {
  const folders = ['Town12', 'Town13'].map((name) => `Content/Carla/Maps/${name}/TM`);
  return Object.fromEntries(
    folders.flatMap((path) => Object.entries(under(path, readFiles(project.path(path))))),
  );
}

function ros2Library(project: Project): Files {
  const binaries = 'Plugins/Carla/Binaries/Linux';
  if (project.read(`${binaries}/libUnrealEditor-Carla.so`) !== pluginLibrary(true)) return {};
  return { [`${project.name}/${binaries}/libcarla-ros2-native.so`]: elfFile({ needed: [] }) };
}
