import { statSync } from 'node:fs';
import { join, posix, win32 } from 'node:path';
import { judgeProps, probeMapFiles, readDefinitionBytes, type MapFiles } from '@carla/cook';
import { findLfsPointers, isPointerFile, type Content } from '@carla/env-probe';
import { isLfsPointer, LFS_FIX, listFolder } from '@carla/kit';
import { isStockDefinition, parseDefinition, type ParsedDefinition } from '@carla/package-json-schema';
import { fail, PackagingError } from '@carla/report';
import { isDeclaredSubLevel, type FileVerdict, type KnownCarla } from '@carla/rules';
import { findLayers } from './sub-levels.js';

export const SUFFIX = '.Package.json';

/** A definition as read, with what the content holds of it. */
export interface LoadedDefinition extends ParsedDefinition {
  file: string;
  /** False for the stock definitions, from which no asset package is cooked. */
  isCooked: boolean;
  /** Asset names by package folder, such as `/Game/Park/Static`. */
  assets: Map<string, string[]>;
  /** The package paths of its maps and props that are Git LFS pointers. */
  pointers: string[];
  /** Whether each prop is a static mesh, by package path. */
  propVerdicts: Map<string, FileVerdict>;
  mapFiles: MapFiles[];
  /** The layers of each map, by package path. */
  layers: Map<string, string[]>;
}

/** A package name and the definition that CARLA would find for it. */
export interface NamedDefinition {
  name: string;
  /** Undefined unless exactly one file has that name. */
  definition: LoadedDefinition | undefined;
}

/** What a definition is held against. */
export interface Surroundings {
  content: Content | undefined;
  signal: AbortSignal | undefined;
  /** Whether an asset package is to be cooked from it. Default: unless it has a stock name. */
  isCooked?: boolean;
  /** What is known of the checkout's version. */
  carla?: KnownCarla;
}

/** The last part of a path with either kind of separator. */
export function fileNameOf(path: string): string {
  return win32.basename(path);
}

/** The definitions that CARLA could take for a name, relative to `Content/`. Its search may ignore case. */
export function definitionsNamed(name: string, content: Content): string[] {
  return content.definitions.filter(
    (path) => posix.basename(path).toLowerCase() === `${name}${SUFFIX}`.toLowerCase(),
  );
}

/** The definition of an asset package that is to be cooked. */
export async function loadDefinition(
  name: string,
  content: Content,
  signal: AbortSignal | undefined,
  carla?: KnownCarla,
): Promise<NamedDefinition> {
  const [only, ...others] = definitionsNamed(name, content);
  if (only === undefined || others.length > 0) return { name, definition: undefined };
  return {
    name,
    definition: await readDefinition(join(content.folder, only), { content, signal, carla, isCooked: true }),
  };
}

export function readDefinition(file: string, surroundings: Surroundings): Promise<LoadedDefinition> {
  const stats = statSync(file);
  if (stats.isDirectory()) {
    throw new PackagingError('usage', `${file} is a folder.`, { fix: `Give a *${SUFFIX} file.` });
  }
  return examineDefinition(file, readDefinitionBytes(file), surroundings);
}

export async function examineDefinition(
  file: string,
  source: Uint8Array,
  { content, signal, carla, isCooked = !isStockDefinition(file) }: Surroundings,
): Promise<LoadedDefinition> {
  const parsed = isLfsPointer(source) ? pointerInPlaceOf(file) : parseDefinition(source, { file, isCooked });
  const loaded = {
    ...parsed,
    file,
    isCooked,
    assets: new Map(),
    pointers: [],
    propVerdicts: new Map(),
    mapFiles: [],
    layers: new Map(),
  };
  if (!content) return loaded;

  const inContent = (packagePath: string): string => join(content.folder, packagePath.slice('/Game'.length));
  const props = parsed.props
    .map(({ packagePath }) => packagePath)
    .filter((path) => path.startsWith('/Game/'));
  const assetsIn = (folder: string): string[] =>
    listFolder(inContent(folder)).flatMap((name) =>
      name.endsWith('.uasset') ? [posix.basename(name, '.uasset')] : [],
    );
  const maps = isCooked ? parsed.maps : [];
  const playable = maps.filter((map) => !isDeclaredSubLevel(map)).map(({ packagePath }) => packagePath);
  return {
    ...loaded,
    assets: new Map(
      [...new Set(props.map((path) => posix.dirname(path)))].map((folder) => [folder, assetsIn(folder)]),
    ),
    pointers: [
      ...findLfsPointers(
        content,
        maps.map(({ packagePath }) => packagePath),
      ),
      ...props.filter((path) => isPointerFile(`${inContent(path)}.uasset`)),
    ],
    propVerdicts: judgeProps(content, props),
    mapFiles: await probeMapFiles(content, playable, signal, carla),
    layers: new Map(playable.map((path) => [path, findLayers(path, content)])),
  };
}

function pointerInPlaceOf(file: string): ParsedDefinition {
  const finding = fail('package-definition', `${file} is a Git LFS pointer`, LFS_FIX, file);
  return { valid: false, maps: [], props: [], findings: [finding] };
}
