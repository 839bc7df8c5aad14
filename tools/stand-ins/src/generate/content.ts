import { under, type Files } from '../files.js';

const ROAD = '/Game/Carla/Static/Road/SM_Road';

/** A source asset: its class, then a line for each package that it refers to. */
export function asset(kind: string, ...uses: string[]): string {
  return [`class ${kind}`, ...uses.map((path) => `uses ${path}`), ''].join('\n');
}

/** A map with its road, navigation and traffic data beside it, relative to the map's folder. */
export function town(name: string, uses: string[] = [], data = ['Nav', 'TM']): Files {
  return {
    [`${name}.umap`]: asset('World', ROAD, ...uses),
    [`OpenDrive/${name}.xodr`]: openDrive(name),
    ...Object.fromEntries(data.map((folder) => [`${folder}/${name}.bin`, `${folder} data of ${name}\n`])),
  };
}

/** Several {@link town}s that share a folder. */
export function towns(names: string[], uses: string[] = []): Files {
  return Object.fromEntries(names.flatMap((name) => Object.entries(town(name, uses))));
}

/** What `Content/Carla` holds on both engine lines. */
export function sharedContent(): Files {
  return {
    'Blueprints/Game/CarlaGameMode.uasset': asset('Blueprint'),
    'Blueprints/UI/W_FatalErrorMessage.uasset': asset('Blueprint'),
    'Maps/OpenDriveMap.umap': asset('World'),
    'Maps/TestMaps/EmptyMap.umap': asset('World'),
    'Maps/BaseMap/BaseMap.umap': asset('World'),
    'Maps/BaseLargeMap/BaseLargeMap.umap': asset('World'),
    'Maps/Sublevels/Weather/Sky.umap': asset('World'),
    ...under('Static', {
      'Road/SM_Road.uasset': asset('StaticMesh', '/Game/Carla/Static/Materials/M_Asphalt'),
      'Materials/M_Asphalt.uasset': asset('Material'),
      'Materials/M_Wood.uasset': asset('Material'),
      'Materials/M_LightBulb.uasset': asset('Material'),
      'Static/SM_Bench.uasset': asset('StaticMesh', '/Game/Carla/Static/Materials/M_Wood'),
      'Static/SM_Barrel.uasset': asset('StaticMesh', '/Game/Carla/Static/Materials/M_Wood'),
      'Static/SM_StreetSign.uasset': asset('StaticMesh', '/Game/Carla/Static/Materials/M_Wood'),
      'Static/SM_Lantern.uasset': asset('StaticMesh', '/Game/Carla/Static/Materials/M_LightBulb'),
    }),
  };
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

/** An OpenDRIVE file with one straight road. */
export function openDrive(name: string): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<OpenDRIVE>',
    `  <header revMajor="1" revMinor="4" name="${name}"/>`,
    '  <road name="Road 0" length="100" id="0" junction="-1">',
    '    <planView><geometry s="0" x="0" y="0" hdg="0" length="100"><line/></geometry></planView>',
    '  </road>',
    '</OpenDRIVE>',
    '',
  ].join('\n');
}
