import { PackagingError } from '@carla/report';
import { packagePathOf } from '@carla/rules';
import type { Digester } from '../../io/digest.js';
import { unsupported } from '../../io/faults.js';
import { NOT_REREAD } from '../../io/not-reread.js';
import {
  findUe4WorldAsset,
  guessUe4WorldAssets,
  readUe5WorldAssets,
  softProperties,
  type SoftProperty,
} from '../../unreal/exports/world-assets.js';
import type { FileView } from '../../view/file-view.js';
import type { PackageFile } from '../../view/package-file.js';
import type { ClassicAssets } from '../contents/asset-faults.js';
import { digestFiles, type Digested } from '../contents/digest-files.js';
import type { Streaming } from '../cooked-assets.js';

/** The levels that one map streams. */
export interface StreamedLevels {
  /** Package paths. */
  levels: readonly string[];
  /** False when the levels were guessed from the names in the map's header. */
  isExact: boolean;
}

interface StreamingMap extends Streaming {
  file: PackageFile;
  /** Its `.uexp`. */
  exports: PackageFile | undefined;
  isUe4: boolean;
}

/** Reads the levels of every classic map that streams any. */
export async function readStreamedLevels(
  view: FileView,
  { sound, exportsOf }: ClassicAssets,
  mayReread: boolean,
): Promise<Digested<StreamedLevels>> {
  const maps: StreamingMap[] = [];
  for (const [file, { streaming, engine }] of sound)
    if (streaming) maps.push({ ...streaming, file, exports: exportsOf.get(file), isUe4: engine === 'ue4' });
  return new Map([
    ...(await readUe4Levels(
      view,
      maps.filter(({ isUe4 }) => isUe4),
      mayReread,
    )),
    ...(await readUe5Levels(
      view,
      maps.filter(({ isUe4 }) => !isUe4),
      mayReread,
    )),
  ]);
}

async function readUe4Levels(
  view: FileView,
  maps: readonly StreamingMap[],
  mayReread: boolean,
): Promise<Digested<StreamedLevels>> {
  const found = await digestFiles(
    view,
    softProperties,
    maps.flatMap(({ exports }) => exports ?? []),
    mayReread,
  );
  return new Map(
    maps.map((map) => {
      const properties = (map.exports && found.get(map.exports)) ?? [];
      return [map.file, properties instanceof PackagingError ? properties : levelsOfUe4Map(map, properties)];
    }),
  );
}

function levelsOfUe4Map(
  { file, objects, names }: StreamingMap,
  properties: readonly SoftProperty[],
): StreamedLevels | PackagingError {
  const levels = objects.flatMap((object) => findUe4WorldAsset(object, properties, names) ?? []);
  if (levels.length > 0) return { levels, isExact: true };
  const guessed = guessUe4WorldAssets(names, packagePathOf(file.path) ?? '');
  // Other soft references look the same as levels. So the guess is used only if it finds as many levels as the map has
  // streaming objects.
  return guessed.length === objects.length
    ? { levels: guessed, isExact: false }
    : unsupported('its properties have no tags, and its header does not tell which levels it streams');
}

/** UE5 data cannot be searched without its header, so this reads the maps of an archive a second time. */
async function readUe5Levels(
  view: FileView,
  maps: readonly StreamingMap[],
  mayReread: boolean,
): Promise<Digested<StreamedLevels>> {
  if (!mayReread && view.store.kind === 'archive') return new Map(maps.map(({ file }) => [file, NOT_REREAD]));
  const byExportsPath = new Map(maps.map((map) => [map.exports?.path, map]));
  const worldAssets: Digester<StreamedLevels> = {
    wants: (path) => byExportsPath.has(path),
    *digest(_, path) {
      const { objects = [], names = [] } = byExportsPath.get(path) ?? {};
      return { levels: yield* readUe5WorldAssets(objects, names), isExact: true };
    },
  };
  const found = await view.digest(
    worldAssets,
    maps.flatMap(({ exports }) => exports ?? []),
  );
  return new Map(
    maps.map(({ file, exports }) => [
      file,
      (exports && found.get(exports)) ?? unsupported('it has no .uexp'),
    ]),
  );
}
