import { under, type Files } from '../files.js';
import { asset, sharedContent, town, towns } from './content.js';

const FLAT_TOWNS = ['Town01', 'Town02', 'Town03', 'Town04', 'Town05', 'Town06', 'Town10HD'];
const LAYERS = ['/Game/Carla/Maps/Sublevels/Weather/Sky', '/Game/Carla/Maps/BaseMap/BaseMap'];

/** The files of a UE4 checkout's `Content/Carla`. */
export function ue4Content(): Files {
  const layeredTowns = FLAT_TOWNS.map((name) => `${name}_Opt`);
  return {
    ...sharedContent(),
    ...under('Maps', { ...towns(FLAT_TOWNS), ...towns(layeredTowns, LAYERS) }),
    ...under('Maps/Town13', largeTown('Town13', ['TM'])),
    ...under('Maps/Town15', largeTown('Town15', ['Nav', 'TM'])),
    'Config/Default.Package.json': JSON.stringify(
      { props: [prop('Bench', 'Medium'), prop('Barrel', 'Small'), prop('StreetSign', 'big')] },
      null,
      4,
    ),
    'HDMaps/Town01.pcd': '# .PCD v0.7\n',
    'HDMaps/Readme.md': '# Point clouds\n',
    '.version': '20250912_2171890\n',
  };
}

function largeTown(name: string, data: string[]): Files {
  return {
    ...town(name, ['/Game/Carla/Maps/BaseLargeMap/BaseLargeMap'], data),
    [`${name}_Tile_0_0.umap`]: asset('World'),
    [`${name}_Tile_0_1.umap`]: asset('World'),
  };
}

function prop(name: string, size: string): object {
  return { name, path: `/Game/Carla/Static/Static/SM_${name}.SM_${name}`, size };
}
