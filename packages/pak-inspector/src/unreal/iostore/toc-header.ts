import { ByteReader } from '../../io/byte-reader.js';
import { damaged, unsupported } from '../../io/faults.js';
import { withinLimit } from '../../io/limits.js';

/** Versions of the `.utoc` format, named for what each brought. */
export const TocVersion = {
  Partitions: 3,
  PerfectHash: 4,
  HashOverflow: 5,
  OnDemandMetadata: 6,
  ShortHashes: 8,
  SourceHashes: 9,
  CounterMode: 10,
  Newest: 10,
} as const;

export const TocFlag = { Encrypted: 2, Signed: 4, OnDemand: 16, All: 31 } as const;

export const TOC_MAGIC = '-==--==--==--==-';
export const TOC_HEADER_SIZE = 144;
export const BLOCK_ENTRY_SIZE = 12;

export interface TocHeader {
  version: number;
  chunkCount: number;
  blockCount: number;
  methodCount: number;
  methodNameSize: number;
  /** Decoded bytes per block. */
  blockSize: number;
  directorySize: number;
  partitionCount: number;
  partitionSize: number;
  containerId: Buffer;
  flags: number;
  isCounterMode: boolean;
  /** Seeds and overflow of the perfect hash, four bytes each. */
  perfectHashItems: number;
  hasSourceHashes: boolean;
  ivCount: number;
}

/** Reads the first 144 bytes of a `.utoc`. */
export function readTocHeader(bytes: Buffer): TocHeader {
  if (bytes.length === 0) throw damaged('it is empty');
  if (!TOC_MAGIC.startsWith(bytes.toString('latin1', 0, 16)))
    throw damaged('it does not start as a .utoc does');
  new ByteReader(bytes, 'its header').skip(TOC_HEADER_SIZE);
  const version = bytes.readUInt8(16);
  const field = (offset: number, since = 0): number => (version >= since ? bytes.readUInt32LE(offset) : 0);
  const cipher = version >= TocVersion.CounterMode ? bytes.readUInt8(81) : 0;
  if (cipher > 2) throw unsupported(`cipher ${cipher} is unknown`);
  if (field(20) !== TOC_HEADER_SIZE || field(32) !== BLOCK_ENTRY_SIZE) {
    throw damaged(`its header gives ${field(20)} and ${field(32)} for sizes that are always 144 and 12`);
  }

  const header: TocHeader = {
    version,
    chunkCount: withinLimit(field(24), 'entries'),
    blockCount: field(28),
    methodCount: field(36),
    methodNameSize: field(40),
    blockSize: withinLimit(field(44), 'bytes in a block'),
    directorySize: field(48),
    partitionCount: withinLimit(Math.max(1, field(52, TocVersion.Partitions)), 'partitions'),
    partitionSize: field(88, TocVersion.Partitions) + field(92, TocVersion.Partitions) * 2 ** 32 || Infinity,
    containerId: bytes.subarray(56, 64),
    flags: bytes.readUInt8(80),
    isCounterMode: cipher === 2,
    perfectHashItems: field(84, TocVersion.PerfectHash) + field(96, TocVersion.HashOverflow),
    hasSourceHashes: field(100, TocVersion.SourceHashes) > 0,
    ivCount: field(104, TocVersion.CounterMode),
  };
  if (header.blockSize === 0 && header.chunkCount > 0) throw damaged('its header gives a block size of 0');
  if (header.methodCount > 255) throw damaged(`its header claims ${header.methodCount} compression methods`);
  return header;
}
