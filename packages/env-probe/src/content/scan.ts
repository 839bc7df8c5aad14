import { lstatSync, readdirSync, realpathSync, statSync, existsSync } from 'node:fs';
import { mapDataExtensionOf } from '@carla/rules';
import { isFolder } from '../files.js';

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
  if (!isFolder(folder)) return content;
  if (lstatSync(folder).isSymbolicLink()) content.links.push('');

  const walk = (relative: string, realAncestors: string[]): void => {
    for (const entry of readdirSync(`${folder}/${relative}`, { withFileTypes: true })) {
      const path = relative + entry.name;
      if (entry.isFile()) {
        record(content, path);
      } else if (entry.isDirectory()) {
        if (!PASSED_OVER.has(entry.name)) walk(`${path}/`, realAncestors);
      } else if (entry.isSymbolicLink() && existsSync(`${folder}/${path}`)) {
        followLink(path, [...realAncestors, realpathSync(`${folder}/${relative}`)]);
      }
    }
  };
  const followLink = (path: string, realAncestors: string[]): void => {
    const target = realpathSync(`${folder}/${path}`);
    if (!statSync(target).isDirectory()) {
      record(content, path);
      return;
    }
    const prefix = target.endsWith('/') ? target : `${target}/`;
    const loops = realAncestors.some((ancestor) => `${ancestor}/`.startsWith(prefix));
    if (loops) return;
    content.links.push(path);
    walk(`${path}/`, realAncestors);
  };

  walk('', []);
  content.maps.sort();
  return content;
}

function record(content: Content, path: string): void {
  if (path.endsWith('.uasset')) return;
  if (path.endsWith('.umap')) content.maps.push(`/Game/${path.slice(0, -'.umap'.length)}`);
  else if (mapDataExtensionOf(path) !== undefined) content.mapData.push(path);
  else if (/\.package\.json$/i.test(path)) content.definitions.push(path);
  else if (/^Carla\/Config\/PostProcess\/[^/]+\.json$/i.test(path)) content.profiles.push(path);
}
