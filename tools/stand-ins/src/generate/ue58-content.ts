import { assetFiles, roadFile, type ImportSpec } from '@carla/fixtures';
import type { Files } from '../files.js';
import { CARLA, layeredTown, saved, sharedContent, together, town } from './content.js';
import type { Ue58State } from './ue58-checkout.js';

const SMALL_TOWNS = ['Town10HD_Opt', 'Town01_Opt', 'Town02_Opt', 'Town_C', 'Mine_01'];
/** The oldest engine of the line, so that every state can load what it saved. */
const ENGINE = '5.5';
const TOWN15_ERRORS = 573;

/** The files of a UE5 checkout's `Content/Carla`. */
export function ue58Content(state: Ue58State): Files {
  const profiles =
    state === '1.0'
      ? ['AutomotiveHDR', 'Cinematic', 'GoPro']
      : ['Default', 'Town10HD_Opt', 'Town_C', 'GoPro'];
  return {
    ...sharedContent(),
    ...together(SMALL_TOWNS.map((name) => layeredTown(name, { engine: ENGINE }))),
    ...partitionedTown('Maps/Town11', 'Town11', ['Nav', 'TM']),
    ...partitionedTown('Maps/Town12', 'Town12', ['TM']),
    ...partitionedTown('Maps/Town13', 'Town13', ['TM']),
    ...partitionedTown('Maps/Town15', 'Town15', ['Nav', 'TM'], [`${CARLA}/Maps/Town15/Town15_Buildings`]),
    ...saved({ 'Maps/Town15/Town15_Buildings': { className: 'World', engine: ENGINE } }),
    'Config/PropParameters.json': '{ "Props": [] }\n',
    ...Object.fromEntries(
      profiles.map((name) => [`Config/PostProcess/${name}.json`, '{ "Settings": {} }\n']),
    ),
    ...(state === '1.0'
      ? {
          ...partitionedTown('Maps/Twins/Eixample', 'Eixample', ['Nav', 'TM']),
          'Maps/TestMaps/OpenDrive/EmptyMap.xodr': '',
        }
      : actor('Maps/Town15/Town15', 'A/DQ/K7M2XW09RB', neverSavedMaterials())),
    // A road file whose town is not there to cook.
    'Maps/OpenDrive/Town04.xodr': roadFile({ name: 'Town04' }),
  };
}

// A World Partition map keeps each actor in a file of its own.
function partitionedTown(folder: string, name: string, data: string[], subLevels: string[] = []): Files {
  return {
    ...town(folder, name, { engine: ENGINE, externalActors: true, subLevels }, data),
    ...actor(`${folder}/${name}`, '0/A4/H81XK2RD6T', [`${CARLA}/Static/Building/SM_House`]),
    ...actor(`${folder}/${name}`, '5/C9/P03LZ7VN2E', [`${CARLA}/Static/Static/SM_Bench`]),
  };
}

function actor(map: string, id: string, imports: (string | ImportSpec)[]): Files {
  const stem = `__ExternalActors__/Carla/${map}/${id}`;
  return assetFiles(stem, { path: `/Game/${stem}`, engine: ENGINE, actorOf: `${CARLA}/${map}`, imports });
}

// The real Town15 spreads these over hundreds of actors.
function neverSavedMaterials(): ImportSpec[] {
  return Array.from({ length: TOWN15_ERRORS }, (_, index) => ({
    package: `${CARLA}/Maps/Town15/Town15`,
    object: `Town15.MaterialInstanceDynamic_${index}`,
    className: 'MaterialInstanceDynamic',
  }));
}
