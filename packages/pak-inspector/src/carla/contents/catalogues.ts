import { decodeText, isLfsPointer } from '@carla/kit';
import type { Digester } from '../../io/digest.js';
import { damaged, reasonOf } from '../../io/faults.js';
import { withinLimit } from '../../io/limits.js';

/** An actor that a content pack offers. */
export interface CatalogueEntry {
  kind: 'vehicle' | 'walker' | 'prop' | 'blueprint';
  /** The path of its class or mesh, as written. */
  path: string;
}

/** The server finds a pack's catalogues by these names. */
const CATALOGUE =
  /(?:^|\/)Content\/Config\/(?:[^/]+\.Package|Vehicles|(?:Vehicle|Walker|Prop|Blueprint)Parameters)\.json$/i;

/**
 * The lists that a catalogue can hold, and for each the fields that name an entry's asset. Unreal matches JSON keys in
 * any letter case.
 */
const LISTS = new Map<string, { kind: CatalogueEntry['kind']; fields: string[] }>([
  ['vehicles', { kind: 'vehicle', fields: ['class'] }],
  ['walkers', { kind: 'walker', fields: ['class'] }],
  ['props', { kind: 'prop', fields: ['mesh', 'path'] }],
  ['blueprints', { kind: 'blueprint', fields: ['path'] }],
]);

export const catalogues: Digester<CatalogueEntry[]> = {
  wants: (path) => CATALOGUE.test(path),
  *digest(size) {
    return parseCatalogue(yield [0, withinLimit(size, 'bytes of metadata')]);
  },
};

function parseCatalogue(bytes: Buffer): CatalogueEntry[] {
  return fieldsOf(parseJson(bytes)).flatMap(([name, entries]) => {
    const list = LISTS.get(name);
    if (list === undefined || !Array.isArray(entries)) return [];
    return entries
      .flatMap(fieldsOf)
      .flatMap(([field, path]) =>
        list.fields.includes(field) && typeof path === 'string' && path !== ''
          ? { kind: list.kind, path }
          : [],
      );
  });
}

function parseJson(bytes: Buffer): unknown {
  if (isLfsPointer(bytes)) throw damaged('it is a Git LFS pointer');
  try {
    return JSON.parse(decodeText(bytes));
  } catch (error) {
    throw damaged(`it is not valid JSON (${reasonOf(error)})`);
  }
}

/** The fields of a JSON object, with their names in lower case. Any other value has no fields. */
function fieldsOf(value: unknown): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).map(([name, field]) => [name.toLowerCase(), field]);
}
