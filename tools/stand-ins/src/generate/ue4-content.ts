import type { Files } from '../files.js';
import { CARLA, layeredTown, saved, sharedContent, together, town } from './content.js';

const FLAT_TOWNS = ['Town01', 'Town02', 'Town03', 'Town04', 'Town05', 'Town06', 'Town10HD'];

/** The files of a UE4 checkout's `Content/Carla`. */
export function ue4Content(): Files {
  return {
    ...sharedContent(),
    ...together(FLAT_TOWNS.flatMap((name) => [town('Maps', name), layeredTown(`${name}_Opt`)])),
    ...largeTown('Town12', ['TM']),
    ...largeTown('Town13', ['TM']),
    ...largeTown('Town15', ['Nav', 'TM']),
    'Config/Default.Package.json': JSON.stringify(
      { props: [prop('Bench', 'Medium'), prop('Barrel', 'Small'), prop('StreetSign', 'big')] },
      null,
      4,
    ),
    'Config/Carla.Package.json': JSON.stringify({
      props: [],
      maps: [{ name: 'Town12', path: `${CARLA}/Maps/Town12`, use_carla_materials: true }],
    }),
    'HDMaps/Town01.pcd': '# .PCD v0.7\n',
    'HDMaps/Readme.md': '# Point clouds\n',
    '.version': '20250912_2171890\n',
  };
}

function largeTown(name: string, data: string[]): Files {
  const folder = `Maps/${name}`;
  return {
    ...town(folder, name, { imports: [`${CARLA}/Maps/BaseLargeMap/BaseLargeMap`] }, data),
    ...saved({
      [`${folder}/${name}_Tile_0_0`]: { className: 'World' },
      [`${folder}/${name}_Tile_0_1`]: { className: 'World' },
    }),
  };
}

function prop(name: string, size: string): object {
  return { name, path: `/Game/Carla/Static/Static/SM_${name}.SM_${name}`, size };
}
