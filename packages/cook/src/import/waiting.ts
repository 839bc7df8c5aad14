import { isFolder } from '@carla/kit';
import { parseImportDescription } from '@carla/package-json-schema';
import { readDefinitionBytes } from '../definitions/read.js';
import { findMaps, scanImportFolder } from './scan.js';

/** The names of the maps that an `Import` folder holds, without reading their files. */
export function mapsInImport(folder: string): string[] {
  if (!isFolder(folder)) return [];
  const scan = scanImportFolder(folder);
  const described = scan.descriptions.flatMap(
    (file) => parseImportDescription(readDefinitionBytes(file), file).maps,
  );
  return [...described, ...findMaps(scan, true)].map(({ name }) => name);
}
