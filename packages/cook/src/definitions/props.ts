import { join } from 'node:path';
import type { Content } from '@carla/env-probe';
import { decodeText, isFile, matchPaths } from '@carla/kit';
import { isSpawnableProp, PROP_CLASS, PROP_CLASS_FIX, type FileVerdict } from '@carla/rules';
import { AssetReader, type SourceAsset } from '../references/asset-reader.js';
import { readDefinitionBytes } from './read.js';

// The limit only ends a circle of redirectors.
const MAX_REDIRECTS = 16;

/**
 * Whether CARLA could spawn each of some assets as a prop. Those that the content does not hold are left out.
 *
 * @param packagePaths such as `/Game/Park/Bench`
 */
export function judgeProps(content: Content, packagePaths: readonly string[]): Map<string, FileVerdict> {
  const reader = new AssetReader({});
  return new Map(
    packagePaths.flatMap((path) => {
      const asset = readThroughRedirectors(reader, content, path);
      return asset === undefined ? [] : [[path, verdictOn(asset)] as const];
    }),
  );
}

/** Whether an asset is a static mesh that no definition of the project or of its plug-ins offers as a prop. */
export function isUndeclaredMesh(content: Content, packagePath: string): boolean {
  const header = readAsset(new AssetReader({}), content, packagePath)?.header;
  if (header === undefined || !isSpawnableProp(header.assetClasses)) return false;
  const lists = [
    ...content.definitions.map((path) => join(content.folder, path)),
    ...matchPaths(content.folder, 'Carla/Config/PropParameters.json'),
    ...matchPaths(join(content.folder, '../Plugins'), '*/Content/Config/*.json'),
    ...matchPaths(join(content.folder, '../Plugins'), '*/*/Content/Config/*.json'),
  ];
  // The lists differ in their keys, but all give a mesh as its package path, with or without the object's name.
  return !lists.filter(isFile).some((file) => {
    const text = decodeText(readDefinitionBytes(file)).toLowerCase();
    return ['.', '"'].some((end) => text.includes(packagePath.toLowerCase() + end));
  });
}

function readAsset(reader: AssetReader, content: Content, packagePath: string): SourceAsset | undefined {
  const file = join(content.folder, `${packagePath.slice('/Game/'.length)}.uasset`);
  return packagePath.startsWith('/Game/') && isFile(file) ? reader.read(file) : undefined;
}

function readThroughRedirectors(
  reader: AssetReader,
  content: Content,
  packagePath: string,
): SourceAsset | undefined {
  let asset = readAsset(reader, content, packagePath);
  for (let step = 0; step < MAX_REDIRECTS && asset?.header?.redirectsTo !== undefined; step++)
    asset = readAsset(reader, content, asset.header.redirectsTo);
  return asset;
}

function verdictOn({ header, flaw }: SourceAsset): FileVerdict {
  if (header === undefined) {
    const isUnknown = flaw?.kind === 'too-new' || flaw?.kind === 'unreadable';
    return {
      status: isUnknown ? 'skip' : 'fail',
      problem: flaw?.predicate,
      fix: 'Restore it, or save it again in the editor of this checkout.',
    };
  }
  if (isSpawnableProp(header.assetClasses)) return { status: 'pass' };
  const [actual] = header.assetClasses;
  const problem =
    actual === undefined
      ? `holds no ${PROP_CLASS}`
      : `is ${/^[AEIO]/.test(actual) ? 'an' : 'a'} ${actual}, and CARLA loads a prop only as a ${PROP_CLASS}`;
  return { status: 'fail', problem, fix: PROP_CLASS_FIX };
}
