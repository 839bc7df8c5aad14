import { briefList, counted } from '@carla/kit';
import { about, fail, option, pass, warn, type Finding } from '@carla/report';
import type { Dependencies } from '../carla/dependencies/gather.js';
import type { MapLevels } from '../carla/dependencies/map-levels.js';
import { nameOf } from '../io/paths.js';
import type { Role } from './imports.js';
import { withAbsences } from './absences.js';
import { notKnownOfFiles } from './not-known.js';
import { unlessUnread } from './unread.js';

const ID = 'sub-levels';
const COOK_THEM = 'Restore the files, or cook the levels with their map.';
const WORDING: Record<Role, { place: string; fix: string }> = {
  whole: { place: 'not in the package', fix: COOK_THEM },
  'with-base': {
    place: 'in neither the add-on nor the base',
    fix: `${COOK_THEM} An asset package holds only the levels that its definition lists.`,
  },
  'add-on': {
    place: 'not in the add-on',
    fix: `If the release has them, name it with ${option('base')}. Otherwise cook the levels with their map.`,
  },
};

/** Checks that the sub-levels and tiles that each playable map streams are present. */
export function checkSubLevels(dependencies: Dependencies, role: Role): Finding[] {
  const { maps, mapsWithoutTiles } = dependencies;
  const absences = [...maps.flatMap((map) => checkMap(map, role)), ...mapsWithoutTiles.map(noTiles)];
  const findings = [
    ...unlessUnread(dependencies, ID, absences),
    ...notKnownOfFiles(
      ID,
      'The list of levels in',
      maps.flatMap(({ unread }) => unread),
    ),
  ];
  const streaming = maps.filter(({ streamed }) => streamed > 0).length;
  if (findings.length > 0 || streaming === 0) return findings;
  return [pass(ID, `Every sub-level and tile of ${counted(streaming, 'map')} is present`)];
}

function checkMap({ map, files, absent }: MapLevels, role: Role): Finding[] {
  if (absent.length === 0) return [];
  const certain = absent.filter(({ isExact }) => isExact);
  const paths = (certain.length > 0 ? certain : absent).map(({ path }) => path);
  const judge = certain.length > 0 && role !== 'add-on' ? fail : warn;
  const { place, fix } = WORDING[role];
  const verb = certain.length > 0 ? 'streams' : 'seems to stream';
  const levels = counted(paths.length, 'level that is', 'levels that are');
  const message = `${nameOf(map)} ${verb} ${levels} ${place}: ${briefList(paths)}`;
  return [withAbsences(about(nameOf(map), judge(ID, message, fix, files[0]?.path)), paths)];
}

function noTiles({ map, files }: MapLevels): Finding {
  const name = nameOf(map);
  const message = `${name} is a large map, but no ${name}_Tile_X_Y lies beside it`;
  return about(name, warn(ID, message, COOK_THEM, files[0]?.path));
}
