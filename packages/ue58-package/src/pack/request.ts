import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readText } from '@carla/kit';
import { PROP_SIZES } from '@carla/package-json-schema';
import { option, PackagingError } from '@carla/report';
import * as z from 'zod/mini';
import type { PackOptions } from './options.js';
import { TOOL_FOLDER } from './tool.js';

export const STOCK_PACK = 'AdditionalMaps';

/** A prop, as a catalog lists it. */
export interface Prop {
  name: string;
  /** An object path. */
  path: string;
  size?: string;
}

/** What was asked to go into a pack. */
export interface Request {
  maps: string[];
  props: Prop[];
  /** The props as CARLA's tool is given them, with any further fields of the user's. */
  catalog: unknown;
}

const text = z.string().check(z.trim(), z.minLength(1));
const names = z.array(text);
const mapList = z.union([
  names,
  z.pipe(
    z.object({ maps: names }),
    z.transform(({ maps }) => maps),
  ),
]);
const catalog = z.union([
  z.pipe(
    z.object({ props: z.array(z.object({ name: text, path: text })) }),
    z.transform(({ props }) => props),
  ),
  z.pipe(
    z.object({ Props: z.array(z.object({ Name: text, Mesh: text })) }),
    z.transform(({ Props }) => Props.map(({ Name, Mesh }) => ({ name: Name, path: Mesh }))),
  ),
]);

export function readRequest({ maps = [], mapsFile, props = [], propsFile }: PackOptions): Request {
  if (propsFile !== undefined && props.length > 0) {
    throw new PackagingError('usage', 'A pack has one catalog of props.', {
      fix: `Add the props to the file, or leave out ${option('propsFile')}.`,
    });
  }
  const named = props.map(parseProp);
  return {
    maps: [...maps, ...(mapsFile === undefined ? [] : readMapList(mapsFile))],
    props: propsFile === undefined ? named : readCatalog(propsFile),
    catalog: propsFile === undefined ? { props: named, maps: [] } : readJson(propsFile),
  };
}

/** The maps of CARLA's own `AdditionalMaps`. */
export function readStockMaps(root: string): string[] {
  return readMapList(join(root, TOOL_FOLDER, `${STOCK_PACK}.json`));
}

export function readCatalog(file: string): Prop[] {
  const shape =
    '{ "props": [{ "name": …, "path": …, "size": … }] } or { "Props": [{ "Name": …, "Mesh": … }] }';
  return shaped(file, catalog, shape);
}

function readMapList(file: string): string[] {
  return shaped(file, mapList, '["Town01_Opt", …] or { "maps": […] }');
}

function parseProp(written: string): Prop {
  const [, packagePath, wanted = 'medium'] = /^(\/[^.:]+)(?:\.[^:]*)?(?::(.*))?$/.exec(written) ?? [];
  const size = PROP_SIZES.find((known) => known === wanted.toLowerCase());
  if (packagePath === undefined || size === undefined) {
    throw new PackagingError('usage', `${written} is not a prop.`, {
      fix: `Give a mesh such as /Game/Park/Static/Bench, then perhaps a colon and one of ${PROP_SIZES.join(', ')}.`,
    });
  }
  const name = posix.basename(packagePath);
  return { name, path: `${packagePath}.${name}`, size: size.charAt(0).toUpperCase() + size.slice(1) };
}

function shaped<T>(file: string, schema: z.ZodMiniType<T>, shape: string): T {
  const result = schema.safeParse(readJson(file));
  if (result.success) return result.data;
  // Of the shapes, the one that fits furthest is the one that was meant.
  const [field] = result.error.issues
    .flatMap((issue) => (issue.code === 'invalid_union' ? issue.errors.flat() : issue))
    .map(({ path }) => path)
    .sort((a, b) => b.length - a.length);
  throw new PackagingError(
    'unknown-input',
    `In ${file}, ${field?.join('.') || 'the list'} is missing or not valid.`,
    {
      fix: `Write it as ${shape}.`,
    },
  );
}

function readJson(file: string): unknown {
  if (statSync(file).isDirectory())
    throw new PackagingError('usage', `${file} is a folder.`, { fix: 'Give a JSON file.' });
  try {
    return JSON.parse(readText(file) ?? '');
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new PackagingError('unknown-input', `${file} is not valid JSON: ${error.message}`, {
      fix: 'Correct it.',
    });
  }
}
