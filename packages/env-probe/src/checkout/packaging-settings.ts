import { iniList } from '@carla/kit';

/** The section that says what is cooked and staged. */
export const PACKAGING_SECTION = '/Script/UnrealEd.ProjectPackagingSettings';

/** What a project's ini files ask of a package. */
export interface PackagingSettings {
  /** Package paths. */
  mapsToCook: string[];
  /** Folders, relative to `Content/`, that are copied whole. */
  stagedFolders: string[];
  /** Package folders whose assets are all cooked. */
  alwaysCook?: string[];
}

/** @param layers the texts of the ini files, from the default to the most specific */
export function parsePackagingSettings(layers: readonly string[]): Required<PackagingSettings> {
  const paths = (key: string, tidy: (path: string) => string): string[] =>
    iniList(layers, PACKAGING_SECTION, key, (value) => tidy(pathIn(value)));
  return {
    mapsToCook: [...new Set(paths('MapsToCook', tidyMap))],
    stagedFolders: ['UFS', 'NonUFS'].flatMap((kind) =>
      paths(`DirectoriesToAlwaysStageAs${kind}`, tidyFolder),
    ),
    alwaysCook: paths('DirectoriesToAlwaysCook', toPackageFolder),
  };
}

function pathIn(value: string): string {
  return /Path\s*=\s*"?([^")]*)/i.exec(value)?.[1]?.trim() ?? value;
}

// CARLA's own lines are relative to `Content/`; the editor writes package paths.
function toPackageFolder(path: string): string {
  const folder = path.replace(/[\\/]+/g, '/').replace(/\/$/, '');
  return folder === '' || folder.startsWith('/') ? folder : `/Game/${folder}`;
}

function tidyFolder(path: string): string {
  return path.replace(/[\\/]+/g, '/').replace(/^(\/Game\/|\.\/|\/)|\/$/g, '');
}

// The editor's map picker writes object paths, `/Game/A/B.B`.
function tidyMap(path: string): string {
  return path.replace(/^(\/.*\/([^/.]+))\.\2$/, '$1');
}
