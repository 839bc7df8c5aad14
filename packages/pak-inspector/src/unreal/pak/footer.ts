import { ByteReader } from '../../io/byte-reader.js';
import { readRange, type ByteSource } from '../../io/byte-source.js';
import { damaged, unsupported } from '../../io/faults.js';
import { IV_SIZE } from '../aes.js';
import { readMethodNames } from '../codecs.js';
import { PakVersion } from './version.js';

/** Where one of a pak's indexes lies. */
export interface IndexPlace {
  offset: number;
  size: number;
  sha1: string;
}

export interface Footer {
  /** As written in the file. */
  version: number;
  /** The version whose layout is used for reading. It differs from `version` only when that version is unknown. */
  layout: number;
  /** The first form of version 8 has one-byte method numbers. */
  hasShortMethods: boolean;
  index: IndexPlace;
  isIndexEncrypted: boolean;
  isFrozen: boolean;
  methods: string[];
  /** For encryption in counter mode: the IVs of the primary index, the path-hash index and the directory index. */
  ivs: Buffer[] | undefined;
}

const MAGIC = 0x5a6f12e1;
const LONGEST_FOOTER = 246;
const METHOD_NAME_SIZE = 32;
const SHAPES = [
  { fromEnd: 204, versions: [8, 10, 11, 12, 13], methodSlots: 5 },
  { fromEnd: 44, versions: [1, 2, 3, 4, 5, 6, 7], methodSlots: 0 },
  { fromEnd: 172, versions: [8], methodSlots: 4 },
  { fromEnd: 205, versions: [9], methodSlots: 5 },
  { fromEnd: 208, versions: [14], methodSlots: 5 },
  { fromEnd: 245, versions: [15], methodSlots: 5 },
];

/** Reads the footer, or gives undefined when the file has none. */
export async function readFooter(source: ByteSource): Promise<Footer | undefined> {
  const length = Math.min(source.size, LONGEST_FOOTER);
  const tail = await readRange(source, source.size - length, length);
  const candidates = SHAPES.filter(
    ({ fromEnd }) => fromEnd <= length && tail.readUInt32LE(length - fromEnd) === MAGIC,
  ).map((shape) => ({ ...shape, version: tail.readUInt32LE(length - shape.fromEnd + 4) }));
  const shape = candidates.find(({ versions, version }) => versions.includes(version)) ?? candidates[0];
  if (shape === undefined) return undefined;

  const { version, versions, fromEnd, methodSlots } = shape;
  const layout = versions.includes(version) ? version : Math.max(...versions);
  if (layout !== version && version >= 1 && version <= PakVersion.Newest) {
    throw damaged(`its footer is not shaped like that of .pak version ${version}, which it claims`);
  }
  const reader = new ByteReader(tail, 'its footer', length - fromEnd + 8);
  return {
    version,
    layout,
    hasShortMethods: methodSlots === 4,
    index: readIndexPlace(reader),
    isIndexEncrypted: layout >= PakVersion.IndexEncryption && tail[length - fromEnd - 1] === 1,
    isFrozen: layout === PakVersion.FrozenIndex && reader.u8() === 1,
    methods: readMethodNames(reader.bytes(methodSlots * METHOD_NAME_SIZE), METHOD_NAME_SIZE),
    ivs: layout >= PakVersion.CounterMode ? readCipher(reader) : undefined,
  };
}

export function readIndexPlace(reader: ByteReader): IndexPlace {
  return { offset: reader.u64(), size: reader.u64(), sha1: reader.text(20, 'hex') };
}

function readCipher(reader: ByteReader): Buffer[] | undefined {
  reader.skip(4);
  const cipher = reader.u8();
  if (cipher > 2) throw unsupported(`cipher ${cipher} is unknown`);
  return cipher === 2 ? [reader.bytes(IV_SIZE), reader.bytes(IV_SIZE), reader.bytes(IV_SIZE)] : undefined;
}
