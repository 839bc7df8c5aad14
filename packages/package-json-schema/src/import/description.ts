import { isUtf8 } from 'node:buffer';
import { decodeText } from '@carla/kit';
import type { Finding } from '@carla/report';
import type { Node } from 'jsonc-parser';
import { MAX_DEFINITION_BYTES } from '../parse.js';
import { failAt, toFindings, type Problem } from '../problem.js';
import { readSyntax, type Dialect } from '../read/syntax.js';
import { Entry } from './entry.js';

/** A map of an Import-side JSON. Its paths are as written, and so relative to that file. */
export interface DescribedMap {
  name: string;
  xodr: string;
  /** The FBX of a standard map. */
  source: string | undefined;
  /** The FBX files of a tiled map; empty for a standard one. */
  tiles: string[];
  /** In metres. */
  tileSize: number | undefined;
  useCarlaMaterials: boolean;
}

/** A prop of an Import-side JSON. */
export interface DescribedProp {
  name: string;
  source: string;
  tag: string;
  size: string;
}

/** What CARLA's `Import.py` would get from a JSON. An entry that fails is left out of `maps` and `props`. */
export interface ImportDescription {
  maps: DescribedMap[];
  props: DescribedProp[];
  /** Failures, in line order. */
  findings: Finding[];
}

const PYTHON: Dialect = { consequence: "CARLA's import would stop", allowsCommaInList: false };
const SHAPE_FIX = 'Write an object with the list "maps" or "props", and each entry of it as an object.';

/** Whether a text has the keys of an Import-side JSON rather than those of a definition. It need not be valid JSON. */
export function isImportDescription(text: string): boolean {
  return /"(?:source|xodr|tiles|tag)"\s*:/i.test(text) && !/"path"\s*:/i.test(text);
}

/**
 * Reads a JSON of the `Import` folder as Python does, which is stricter than Unreal. No content makes it throw.
 *
 * @param file the name that findings give it
 */
export function parseImportDescription(source: Uint8Array, file: string): ImportDescription {
  const unreadable = whyUnreadable(source);
  const text = unreadable === undefined ? decodeText(source) : '';
  const { value: root, problems } =
    unreadable === undefined ? readSyntax(text, PYTHON) : { problems: [unreadable] };
  const maps = entriesOf(root, 'map', problems).flatMap(readMap);
  const props = entriesOf(root, 'prop', problems).flatMap(readProp);
  return { maps, props, findings: toFindings('ingest-sources', file, text, problems) };
}

function whyUnreadable(source: Uint8Array): Problem | undefined {
  const refuse = (fault: string, fix: string): Problem => failAt({ offset: 0 }, `the file ${fault}`, fix);
  if (source.length > MAX_DEFINITION_BYTES)
    return refuse(
      `is over the limit of ${MAX_DEFINITION_BYTES / 2 ** 20} MiB`,
      'Split the package, or move the file out of Import/ if it describes none.',
    );
  const fix = 'Save it as UTF-8 without a byte order mark.';
  if (!isUtf8(source)) return refuse(`is not UTF-8 text; ${PYTHON.consequence}`, fix);
  return source[0] === 0xef && source[1] === 0xbb
    ? refuse(`starts with a byte order mark; ${PYTHON.consequence}`, fix)
    : undefined;
}

function entriesOf(root: Node | undefined, noun: string, problems: Problem[]): Entry[] {
  const list = root?.type === 'object' ? new Entry(root, 'file', problems).optional(`${noun}s`) : undefined;
  if (list === undefined) return [];
  const stray = list.type === 'array' ? list.children?.find(({ type }) => type !== 'object') : list;
  if (stray === undefined) return (list.children ?? []).map((node) => new Entry(node, noun, problems));
  problems.push(failAt(stray, `"${noun}s" is not a list of objects`, SHAPE_FIX));
  return [];
}

function readMap(entry: Entry): DescribedMap[] {
  const isTiled = entry.has('tiles');
  if (isTiled && entry.has('source'))
    entry.refuse('this map has both "source" and "tiles"', 'Keep "tiles" for a tiled map, or else "source".');
  const map = {
    name: entry.text('name', 'the name that the level is to have, such as "Harbor"'),
    xodr: entry.text('xodr', 'the OpenDRIVE file, such as "./Harbor.xodr"'),
    source: isTiled
      ? undefined
      : entry.text('source', 'the FBX file, such as "./Harbor.fbx", or list its "tiles"'),
    tiles: isTiled ? entry.texts('tiles', 'a list of FBX files, such as ["./Harbor_Tile_0_0.fbx"]') : [],
    tileSize: entry.positiveNumber('tile_size', 'the size of a tile in metres, without quotes'),
    useCarlaMaterials: entry.flag('use_carla_materials'),
  };
  return entry.isSound ? [map] : [];
}

function readProp(entry: Entry): DescribedProp[] {
  const prop = {
    name: entry.text('name', 'the name that the server should list the prop under, such as "Bench"'),
    source: entry.text('source', 'the FBX file, such as "./Bench.fbx"'),
    tag: entry.text('tag', 'its semantic label, such as "Static"'),
    size: entry.text('size', 'how large it is, such as "medium"'),
  };
  return entry.isSound ? [prop] : [];
}
