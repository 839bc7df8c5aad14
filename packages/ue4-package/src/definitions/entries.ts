import { posix } from 'node:path';
import { resolveMap, type Content } from '@carla/env-probe';
import { PROP_SIZES, type MapInput, type PropInput, type PropSize } from '@carla/package-json-schema';
import { fail, PackagingError, type Finding } from '@carla/report';

/** Finds each map's `.umap`, since `path` has to be the folder that really holds it. */
export function mapEntries(
  names: readonly string[],
  content: Content,
  { mapRoot = '/Game', carlaMaterials = false }: { mapRoot?: string; carlaMaterials?: boolean },
): { maps: MapInput[]; problems: Finding[] } {
  const below = `${mapRoot.replace(/\/+$/, '').toLowerCase()}/`;
  const candidates = content.maps.filter((path) => path.toLowerCase().startsWith(below));
  const paths = new Set<string>();
  const problems: Finding[] = [];
  for (const name of names) {
    const found = resolveMap(name, candidates);
    if ('path' in found) paths.add(found.path);
    else problems.push(fail('package-definition', `${found.problem} under ${mapRoot}`, found.fix));
  }
  const maps = [...paths].map((path) => ({
    name: posix.basename(path),
    path: posix.dirname(path),
    useCarlaMaterials: carlaMaterials,
  }));
  return { maps, problems };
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
