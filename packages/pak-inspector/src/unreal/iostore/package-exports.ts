import type { ExportData } from '@carla/unreal-assets';
import { ByteReader } from '../../io/byte-reader.js';
import type { Digestion } from '../../io/digest.js';
import { unsupported } from '../../io/faults.js';
import { withinLimit } from '../../io/limits.js';
import { packageId } from '../city-hash.js';
import { readUe5WorldAssets } from '../exports/world-assets.js';
import { readNameMap } from './package-names.js';

/** What the export table of a package in an IoStore container says. */
export interface PackageExports {
  /** Undefined when it exports nothing. */
  isStaticMesh: boolean | undefined;
  /** The package paths of the levels that it streams. */
  levels: string[];
}

const HEADER_SIZE_AT = 4;
const TABLE_BOUNDS_AT = 32;
const EXPORT = { size: 72, classAt: 32 };
/** Under older container headers, an export's offset does not say where its data lies. */
const FIRST_WITH_DATA_OFFSETS = 3;

const STATIC_MESH = engineClassId('StaticMesh');
const STREAMING_CLASSES = ['LevelStreamingAlwaysLoaded', 'LevelStreamingDynamic'].map(engineClassId);

/** Reads a package's header, and of its data only that of the objects that stream a level. */
export function* readPackageExports(containerHeaderVersion: number): Digestion<PackageExports> {
  if (containerHeaderVersion === 0) throw tooOld();
  const headerSize = new ByteReader(
    yield [0, HEADER_SIZE_AT + 4],
    'its package header',
    HEADER_SIZE_AT,
  ).u32();
  const header = yield [0, withinLimit(headerSize, 'bytes of index')];
  const reader = new ByteReader(header, 'its package header', TABLE_BOUNDS_AT);
  const [start, end] = [reader.u32(), reader.u32()];
  reader.position = start;
  const table = reader.bytes(end - start);
  if (table.length % EXPORT.size !== 0) throw reader.fault('has an export table of an impossible size');

  let isStaticMesh: boolean | undefined;
  const streaming: ExportData[] = [];
  for (let at = 0; at < table.length; at += EXPORT.size) {
    const classId = table.readBigUInt64LE(at + EXPORT.classAt);
    isStaticMesh ||= classId === STATIC_MESH;
    if (!STREAMING_CLASSES.includes(classId)) continue;
    const entry = new ByteReader(table, 'its export table', at);
    streaming.push({ offset: headerSize + entry.u64(), size: entry.u64() });
  }
  if (streaming.length === 0) return { isStaticMesh, levels: [] };
  if (containerHeaderVersion < FIRST_WITH_DATA_OFFSETS) throw tooOld();
  return {
    isStaticMesh,
    levels: yield* readUe5WorldAssets(streaming, readNameMap(header, containerHeaderVersion)),
  };
}

/** A compiled class is known by the hash of its path, with the top two bits set to 01. */
function engineClassId(name: string): bigint {
  return BigInt.asUintN(62, packageId(`/Script/Engine/${name}`)) | (1n << 62n);
}

function tooOld(): Error {
  return unsupported(
    'it was cooked into IoStore by an engine older than 5.3',
    'Cook it with UE 5.3 or newer.',
  );
}
