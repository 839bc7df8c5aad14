import { under, type Files } from '../files.js';
import { asset, openDrive, sharedContent, town, towns } from './content.js';
import type { Ue58State } from './ue58-checkout.js';

const SMALL_TOWNS = ['Town10HD_Opt', 'Town01_Opt', 'Town02_Opt', 'Town_C', 'Mine_01'];
const LAYERS = ['/Game/Carla/Maps/Sublevels/Weather/Sky', '/Game/Carla/Maps/BaseMap/BaseMap'];
const TOWN15_ERRORS = 573;

/** The files of a UE5 checkout's `Content/Carla`. */
export function ue58Content(state: Ue58State): Files {
  const profiles =
    state === '1.0'
      ? ['AutomotiveHDR', 'Cinematic', 'GoPro']
      : ['Default', 'Town10HD_Opt', 'Town_C', 'GoPro'];
  return {
    ...sharedContent(),
    ...under('Maps', towns(SMALL_TOWNS, LAYERS)),
    ...partitionedTown('Maps/Town11', 'Town11', ['Nav', 'TM']),
    ...partitionedTown('Maps/Town12', 'Town12', ['TM']),
    ...partitionedTown('Maps/Town13', 'Town13', ['TM']),
    ...partitionedTown('Maps/Town15', 'Town15', ['Nav', 'TM'], ['/Game/Carla/Maps/Town15/Town15_Buildings']),
    'Maps/Town15/Town15_Buildings.umap': asset('World'),
    'Config/PropParameters.json': '{ "Props": [] }\n',
    ...Object.fromEntries(
      profiles.map((name) => [`Config/PostProcess/${name}.json`, '{ "Settings": {} }\n']),
    ),
    ...(state === '1.0'
      ? {
          ...partitionedTown('Maps/Twins/Eixample', 'Eixample', ['Nav', 'TM']),
          'Maps/TestMaps/OpenDrive/EmptyMap.xodr': '',
        }
      : { '__ExternalActors__/Carla/Maps/Town15/Town15/A/DQ/BROKEN.uasset': uncookableActor() }),
    // A road file whose town is not there to cook.
    'Maps/OpenDrive/Town04.xodr': openDrive('Town04'),
  };
}

// A World Partition map keeps each actor in a file of its own.
function partitionedTown(folder: string, name: string, data: string[], uses: string[] = []): Files {
  return {
    ...under(folder, town(name, uses, data)),
    ...under(`__ExternalActors__/Carla/${folder}/${name}`, {
      '0/A4/H81XK2RD6T.uasset': asset('Actor'),
      '5/C9/P03LZ7VN2E.uasset': asset('Actor'),
    }),
  };
}

function uncookableActor(): string {
  const error = (_: unknown, index: number): string =>
    `fails LoadErrors: Error: /Game/__ExternalActors__/Carla/Maps/Town15/Town15/A/DQ/K${index} : Failed import for ` +
    `MaterialInstanceDynamic /Game/Carla/Maps/Town15/Town15.Town15:MaterialInstanceDynamic_${index}\n`;
  return asset('Actor') + Array.from({ length: TOWN15_ERRORS }, error).join('');
}
