import { assetBytes, assetFiles, meshFile, roadFile, trafficFile, type AssetSpec } from '@carla/fixtures';
import type { Files } from '../files.js';

/** A source asset, less its path. */
export type Source = Omit<AssetSpec, 'path'>;

/** The package folder that `Content/Carla` is. */
export const CARLA = '/Game/Carla';

const MAP: Source = { className: 'World' };
const MATERIAL: Source = { className: 'Material' };

/** A source asset of a class, which imports these packages. */
export function asset(className: string, ...imports: string[]): Buffer {
  return assetBytes({ path: '/Game/Asset', className, imports });
}

/** Source assets as the editor saves them, by their paths below `Content/Carla`. */
export function saved(sources: Record<string, Source>): Files {
  return Object.fromEntries(
    Object.entries(sources).flatMap(([stem, source]) =>
      Object.entries(assetFiles(stem, { ...source, path: `${CARLA}/${stem}` })),
    ),
  );
}

/** A map with its road, navigation and traffic data beside it, relative to `Content/Carla`. */
export function town(folder: string, name: string, source: Source = {}, data = ['Nav', 'TM']): Files {
  const imports = [`${CARLA}/Static/Road/SM_Road`, ...(source.imports ?? [])];
  return {
    ...saved({ [`${folder}/${name}`]: { ...MAP, ...source, imports } }),
    [`${folder}/OpenDrive/${name}.xodr`]: roadFile({ name }),
    ...(data.includes('Nav') && { [`${folder}/Nav/${name}.bin`]: meshFile() }),
    ...(data.includes('TM') && { [`${folder}/TM/${name}.bin`]: trafficFile() }),
  };
}

/** A town in `Maps` that streams its buildings and props, and the shared sky, from sub-levels. */
export function layeredTown(name: string, source: Source = {}): Files {
  const layers = {
    [`Maps/Sublevels/${name}/${name}_Buildings`]: { ...MAP, imports: [`${CARLA}/Static/Building/SM_House`] },
    [`Maps/Sublevels/${name}/${name}_Props`]: { ...MAP, imports: [`${CARLA}/Static/Static/SM_Bench`] },
  };
  const subLevels = [...Object.keys(layers), 'Maps/Sublevels/Weather/Sky'].map((stem) => `${CARLA}/${stem}`);
  return {
    ...town('Maps', name, { ...source, subLevels, imports: [`${CARLA}/Maps/BaseMap/BaseMap`] }),
    ...saved(layers),
  };
}

/** Several sets of files as one. */
export function together(parts: Files[]): Files {
  return Object.fromEntries(parts.flatMap((files) => Object.entries(files)));
}

/** What `Content/Carla` holds on both engine lines. */
export function sharedContent(): Files {
  const mesh = (material: string): Source => ({ imports: [`${CARLA}/Static/Materials/${material}`] });
  return saved({
    'Blueprints/Game/CarlaGameMode': { className: 'Blueprint' },
    'Blueprints/UI/W_FatalErrorMessage': { className: 'Blueprint' },
    'Maps/OpenDriveMap': MAP,
    'Maps/TestMaps/EmptyMap': MAP,
    'Maps/BaseMap/BaseMap': MAP,
    'Maps/BaseLargeMap/BaseLargeMap': MAP,
    'Maps/Sublevels/Weather/Sky': MAP,
    'Static/Road/SM_Road': mesh('M_Asphalt'),
    'Static/Building/SM_House': mesh('M_Brick'),
    'Static/Materials/M_Asphalt': MATERIAL,
    'Static/Materials/M_Brick': MATERIAL,
    'Static/Materials/M_Wood': MATERIAL,
    'Static/Materials/M_LightBulb': MATERIAL,
    'Static/Static/SM_Bench': mesh('M_Wood'),
    'Static/Static/SM_Barrel': mesh('M_Wood'),
    'Static/Static/SM_StreetSign': mesh('M_Wood'),
    'Static/Static/SM_Lantern': mesh('M_LightBulb'),
  });
}

/** The files outside the build system that a release copies. */
export function releaseExtras(): Files {
  const placeholders = [
    'LICENSE',
    'CHANGELOG.md',
    'Docs/release_readme.md',
    'Docs/python_api.md',
    'Util/Docker/Release.Dockerfile',
    'PythonAPI/carla/agents/navigation/basic_agent.py',
    'PythonAPI/carla/scene_layout.py',
    'PythonAPI/carla/requirements.txt',
    'PythonAPI/examples/manual_control.py',
    'PythonAPI/examples/ros2/ros2_native.py',
    'PythonAPI/util/config.py',
  ];
  return Object.fromEntries(placeholders.map((path) => [path, `# Stands in for ${path}\n`]));
}
