import { lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isFile, isMapFile, listEntries, listFolder, placeAt, type Place } from '@carla/kit';
import { mapDataExtensionOf } from '@carla/rules';

/** The files of a project's `Content` folder that packaging turns on. Paths are relative to it. */
export interface Content {
  folder: string;
  /** Package paths of the `.umap` files, sorted. */
  maps: string[];
  /** `.xodr` and `.bin` files. */
  mapData: string[];
  /** `*.Package.json` files, in any letter case. */
  definitions: string[];
  /** Post-process profiles. */
  profiles: string[];
  /** Symbolic links to folders, which `find` does not enter. The empty path is `Content` itself. */
  links: string[];
}

// World Partition keeps a file per actor in these: most of the tree, and nothing that we look for.
const PASSED_OVER = new Set(['.git', 'lost+found', '__ExternalActors__', '__ExternalObjects__']);

/** Walks a `Content` folder once, following links as the engine does. */
export function scanContent(folder: string): Content {
  const content: Content = { folder, maps: [], mapData: [], definitions: [], profiles: [], links: [] };
  const walk = (place: Place, prefix: string): void => {
    const { files, folders } = listEntries(place);
    for (const name of files) record(content, prefix + name);
    for (const below of folders.filter(({ name }) => !PASSED_OVER.has(name))) {
      if (below.isLink) content.links.push(prefix + below.name);
      walk(below, `${prefix}${below.name}/`);
    }
  };

  const top = placeAt(folder);
  if (top === undefined) return content;
  if (lstatSync(folder).isSymbolicLink()) content.links.push('');
  walk(top, '');
  content.maps.sort();
  return content;
}

/** The file of a map below `/Game`. Its ending may be in any letter case, as it may for {@link scanContent}. */
export function mapFileOf({ folder }: Pick<Content, 'folder'>, packagePath: string): string {
  const stem = join(folder, packagePath.slice('/Game/'.length));
  if (isFile(`${stem}.umap`)) return `${stem}.umap`;
  const files = listFolder(dirname(stem)).map((name) => join(dirname(stem), name));
  return files.find((file) => isMapFile(file) && file.slice(0, -'.umap'.length) === stem) ?? `${stem}.umap`;
}

function record(content: Content, path: string): void {
  if (path.endsWith('.uasset')) return;
  if (isMapFile(path)) content.maps.push(`/Game/${path.slice(0, -'.umap'.length)}`);
  else if (mapDataExtensionOf(path) !== undefined) content.mapData.push(path);
  else if (/\.package\.json$/i.test(path)) content.definitions.push(path);
  else if (/^Carla\/Config\/PostProcess\/[^/]+\.json$/i.test(path)) content.profiles.push(path);
}
