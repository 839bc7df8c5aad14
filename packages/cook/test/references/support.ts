import { assetFiles, tempFolder, writeTree, type AssetSpec, type Tree } from '@carla/fixtures';
import { onTestFinished } from 'vitest';
import { checkReferences, type ContentSource, type CookRoots } from '../../src/index.js';

export type Sources = Record<string, Omit<AssetSpec, 'path'>>;

export const MAP = '/Game/Maps/Town';

/** The files of `/Game` assets, or of another root's below `folder`. */
export function sources(assets: Sources, folder = 'Content'): Tree {
  return Object.fromEntries(
    Object.entries(assets).flatMap(([path, spec]) =>
      Object.entries(assetFiles(path.replace(/^\/[^/]+/, folder), { ...spec, path })),
    ),
  );
}

/** A project whose engine, of this version, is in the same folder. */
export async function project(tree: Tree, version = '4.26'): Promise<ContentSource> {
  const folder = await writeTree(tempFolder(onTestFinished), tree);
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return { project: folder, engine: { path: folder, version: { major, minor } } };
}

/** A line for each finding and note. */
export async function verdictOf(source: ContentSource, roots: Partial<CookRoots> = {}): Promise<string[]> {
  const { findings, notes } = await checkReferences(source, [{ maps: [MAP], ...roots }]);
  return [
    ...findings.map(({ status, message }) => `${status} ${message}`),
    ...notes.map((note) => `note ${note}`),
  ];
}
