import { existsSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { importOutputsOf, importScratchOf } from '@carla/cook';
import { briefList, isFile, isFolder, isWithin, listFolder, realPath } from '@carla/kit';
import { about, fail, option, type Finding, type ImportPackage } from '@carla/report';

/** Every place that CARLA's import may write to, overwrite or delete. Paths are full. */
export interface ImportPlaces {
  content: string;
  /** The folders in `Content` of each map and prop, by its name. */
  assets: { name: string; folders: string[]; level?: string }[];
  /** The definitions and the decals file, which an import may replace without `force`. */
  settings: string[];
  /** The JSON files that the script adds to `Import`. */
  generated: string[];
  /** Its working files outside `Content`. */
  scratch: ReturnType<typeof importScratchOf>;
}

/** @param decalsPackage the package that gets a decals file, if any does */
export function findPlaces(
  root: string,
  content: string,
  packages: readonly ImportPackage[],
  decalsPackage: string | undefined,
): ImportPlaces {
  const outputs = packages
    .filter(hasFolderNames)
    .map((found) => ({ found, ...importOutputsOf(found, content) }));
  const decals =
    decalsPackage === undefined
      ? []
      : [importOutputsOf({ name: decalsPackage, maps: [], props: [] }, content).decals];
  const spellings = (path: string): string[] => spellingsOf(path, content);
  return {
    content,
    assets: outputs.flatMap(({ found, maps, props }) => [
      ...maps.map(({ map, folder, labelFolders, externalActors }) => ({
        name: map.name,
        folders: [folder, ...labelFolders, externalActors].flatMap(spellings),
        level: join(folder, `${map.name}.umap`),
      })),
      ...props.map((folder, index) => ({ name: found.props[index]?.name ?? '', folders: spellings(folder) })),
    ]),
    settings: [...outputs.map(({ definition }) => definition), ...decals],
    generated: [
      ...packages.flatMap(({ file, isGenerated }) => (isGenerated ? file : [])),
      ...decals.map((file) => join(root, 'Import', basename(file))),
    ].filter((file) => !existsSync(file)),
    scratch: importScratchOf(packages, root),
  };
}

/** The places in `Content`, each once. */
export function placesInContent({ assets, settings }: ImportPlaces): string[] {
  return [...new Set([...assets.flatMap(({ folders }) => folders), ...settings])];
}

/** `ingest-sources`: the import would overwrite nothing without `force`, and can be undone. */
export function checkPlaces(
  places: ImportPlaces,
  packages: readonly ImportPackage[],
  force: boolean,
): Finding[] {
  const unbounded = packages
    .filter((found) => !hasFolderNames(found))
    .map(({ file }) =>
      fail(
        'ingest-sources',
        `${file}: a name or a tag in it is empty or a path, so CARLA would write outside the folder of that map or prop`,
        'Use letters, digits, "_" and "-" only.',
        file,
      ),
    );
  return [...unbounded, ...checkSourcesStay(places, packages), ...(force ? [] : checkOccupied(places))];
}

function checkOccupied({ assets, content }: ImportPlaces): Finding[] {
  return assets.flatMap(({ name, folders, level = '' }) => {
    const occupied = folders.filter((folder) => listFolder(folder).length > 0);
    // The survey refuses an earlier level itself.
    if (occupied.length === 0 || isFile(level)) return [];
    const listed = briefList(occupied.map((folder) => join('Content', relative(content, folder))));
    const fix = `Choose another name, or pass ${option('force')} to move the earlier files out of Content/.`;
    const message = `The import of ${name} would overwrite files in ${listed}`;
    return about(name, fail('ingest-sources', message, fix, occupied[0]));
  });
}

function checkSourcesStay(places: ImportPlaces, packages: readonly ImportPackage[]): Finding[] {
  const cleared = [...placesInContent(places), ...places.scratch.replaced].filter(existsSync).map(realPath);
  const sources = packages.flatMap(({ maps, props }) => [
    ...maps.flatMap(({ xodr, source, tiles }) => [xodr, source ?? '', ...tiles.map((tile) => tile.source)]),
    ...props.map(({ source }) => source),
  ]);
  return sources
    .filter((source) => isFile(source) && cleared.some((place) => isWithin(realPath(source), place)))
    .map((source) =>
      fail(
        'ingest-sources',
        `${source} lies where the import writes`,
        'Copy it into Import/, and name the copy.',
        source,
      ),
    );
}

// Any other name would lead to a folder that is not the map's or the prop's own, and that must never be moved.
function hasFolderNames({ name, maps, props }: ImportPackage): boolean {
  const names = [name, ...maps.map((map) => map.name), ...props.flatMap((prop) => [prop.name, prop.tag])];
  return names.every((one) => !/^\.*$|[\\/]/.test(one));
}

/** A path, and the folders that differ from it only in letter case. The engine takes them all for one. */
function spellingsOf(path: string, content: string): string[] {
  const found = relative(content, path)
    .split(sep)
    .reduce(
      (parents, name) =>
        parents.flatMap((parent) =>
          listFolder(parent).flatMap((entry) =>
            entry.toLowerCase() === name.toLowerCase() ? join(parent, entry) : [],
          ),
        ),
      [content],
    );
  // Where the file system is blind to case, the path already leads to the one that was found.
  return isFolder(path) ? found : [...found, path];
}
