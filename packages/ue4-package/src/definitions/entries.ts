import { join, posix } from 'node:path';
import { mapsInImport } from '@carla/cook';
import { resolveMap, type Content } from '@carla/env-probe';
import { PROP_SIZES, type MapInput, type PropInput, type PropSize } from '@carla/package-json-schema';
import { fail, PackagingError, type Finding } from '@carla/report';
import { findSubLevels } from './sub-levels.js';

/** Finds each map's `.umap`, since `path` has to be the folder that really holds it, and adds its sub-levels. */
export function mapEntries(
  names: readonly string[],
  content: Content,
  root: string,
  { mapRoot = '/Game', carlaMaterials = false }: { mapRoot?: string; carlaMaterials?: boolean },
): { maps: MapInput[]; problems: Finding[] } {
  const below = `${mapRoot.replace(/\/+$/, '').toLowerCase()}/`;
  const candidates = content.maps.filter((path) => path.toLowerCase().startsWith(below));
  const paths = new Set<string>();
  const problems: Finding[] = [];
  for (const name of names) {
    const found = resolveMap(name, candidates);
    if ('path' in found) paths.add(found.path);
    else if (isWaitingInImport(name, content, root))
      problems.push(
        fail(
          'package-definition',
          `${name} is still in Import/, and has not been imported into Content/`,
          'Run carla-package ingest, which also writes its definition.',
        ),
      );
    else problems.push(fail('package-definition', `${found.problem} under ${mapRoot}`, found.fix));
  }
  const entries = new Map([...paths].map((path) => [path, entryBelow(posix.dirname(path), path)]));
  for (const map of paths) {
    for (const level of findSubLevels(map, content)) {
      if (!entries.has(level)) entries.set(level, subLevelEntry(level, posix.dirname(map)));
    }
  }
  const maps = [...entries.values()].map((entry) => ({ ...entry, useCarlaMaterials: carlaMaterials }));
  return { maps, problems };
}

function isWaitingInImport(name: string, content: Content, root: string): boolean {
  const isNamesake = (map: string): boolean =>
    posix.basename(map).toLowerCase() === posix.basename(name).toLowerCase();
  return !content.maps.some(isNamesake) && mapsInImport(join(root, 'Import')).some(isNamesake);
}

// The folder in its name is what marks an entry as a sub-level, as in CARLA's own definitions.
function subLevelEntry(level: string, mapFolder: string): Pick<MapInput, 'name' | 'path'> {
  return entryBelow(posix.dirname(level).startsWith(`${mapFolder}/`) ? mapFolder : '/Game', level);
}

function entryBelow(folder: string, packagePath: string): Pick<MapInput, 'name' | 'path'> {
  return { name: packagePath.slice(folder.length + 1), path: folder };
}

/** Reads `/Game/Folder/Mesh[.Mesh][:size]`. */
export function propEntry(text: string, defaultSize = 'medium'): PropInput {
  const [path = '', size = defaultSize] = text.split(/[:=]/);
  const [, folder, name] = /^(\/.+)\/([^/.]+)(?:\.[^/.]+)?$/.exec(path) ?? [];
  if (folder === undefined || name === undefined) {
    throw new PackagingError('usage', `${path} is not the path of a mesh.`, {
      fix: 'Write Content/Park/Bench.uasset as /Game/Park/Bench.',
    });
  }
  return { name, path: `${folder}/${name}.${name}`, size: toSize(size) };
}

function toSize(text: string): PropSize {
  const size = PROP_SIZES.find((known) => known === text.trim().toLowerCase());
  if (size !== undefined) return size;
  throw new PackagingError('usage', `"${text}" is not a prop size.`, {
    fix: `Use one of ${PROP_SIZES.join(', ')}.`,
  });
}
