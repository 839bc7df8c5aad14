import { i32, isLfsPointer } from '@carla/kit';
import { HeaderCursor } from './cursor.js';
import { AssetError, damaged, truncated } from './error.js';
import { NEWEST, OLDEST, UE5, type AssetVersion } from './versions.js';

/** The first fields of a header, which read alike in every layout of one legacy version. */
export interface Preamble {
  version: AssetVersion;
  unversioned: boolean;
  headerSize: number;
  /** Where the next field begins. */
  end: number;
}

const MAGIC = Buffer.from('c1832a9e', 'hex');
const FORTNITE_MAIN = Buffer.from('86181d60844f64acded316aad6c7ea0d', 'hex');
/** An engine has about a hundred custom versions, and its plug-ins add a few. */
const MAX_CUSTOM_VERSIONS = 700;
/** A number further than this past the newest is garbage, not the work of a later engine. */
const FUTURE_VERSIONS = { legacy: 20, object: 500 };

export function readPreamble(bytes: Buffer): Preamble {
  checkMagic(bytes);
  const cursor = new HeaderCursor(bytes, MAGIC.length, () => truncated(bytes.length));
  const legacy = cursor.i32();
  if (legacy >= 0 || legacy < NEWEST.legacy - FUTURE_VERSIONS.legacy) throw noSuchVersion(legacy);
  if (legacy < NEWEST.legacy) throw tooNew(legacy);
  if (legacy > OLDEST.legacy) throw tooOld(legacy);

  if (legacy !== -4) cursor.skip(4);
  const ue4 = cursor.i32();
  const ue5 = legacy <= -8 ? cursor.i32() : 0;
  const licensee = cursor.i32();
  const unversioned = ue4 === 0 && ue5 === 0 && licensee === 0;
  if (!unversioned) checkObjectVersions(ue4, ue5);

  const sizeComesFirst = unversioned ? legacy === -9 : ue5 >= UE5.savedHash;
  const earlySize = sizeComesFirst ? i32(bytes, cursor.skip(24) + 20) : undefined;
  const fortniteMain = readCustomVersions(bytes, cursor, legacy);
  const headerSize = earlySize ?? cursor.i32();
  if (headerSize < cursor.position) throw damaged(`it gives its own size as ${headerSize} bytes`);
  return { version: { legacy, ue4, ue5, fortniteMain }, unversioned, headerSize, end: cursor.position };
}

function checkMagic(bytes: Buffer): void {
  if (i32(bytes, 0) === i32(MAGIC, 0)) return;
  if (bytes.length === 0) throw new AssetError('truncated', 'is empty');
  if (MAGIC.subarray(0, bytes.length).equals(bytes)) throw truncated(bytes.length);
  throw isLfsPointer(bytes)
    ? new AssetError('lfs-pointer', 'is a Git LFS pointer')
    : new AssetError('not-an-asset', 'does not begin as an Unreal package does');
}

function checkObjectVersions(ue4: number, ue5: number): void {
  if (ue4 <= 0 || ue4 > NEWEST.ue4 + FUTURE_VERSIONS.object) throw noSuchVersion(ue4);
  if (ue5 < 0 || ue5 > NEWEST.ue5 + FUTURE_VERSIONS.object) throw noSuchVersion(ue5);
  if (ue5 > NEWEST.ue5) throw tooNew(ue5);
  if (ue4 > NEWEST.ue4) throw tooNew(ue4);
  if (ue4 < OLDEST.ue4) throw tooOld(ue4);
}

function readCustomVersions(bytes: Buffer, cursor: HeaderCursor, legacy: number): number | null {
  const count = cursor.i32();
  if (count < 0 || count > MAX_CUSTOM_VERSIONS) throw damaged(`it claims ${count} custom versions`);
  let fortniteMain: number | null = null;
  for (let left = count; left > 0; left--) {
    const at = cursor.skip(20);
    if (bytes[at] === FORTNITE_MAIN[0] && FORTNITE_MAIN.compare(bytes, at, at + 16) === 0) {
      fortniteMain = i32(bytes, at + 16);
    }
    if (legacy >= -5) cursor.skipString();
  }
  return fortniteMain;
}

function noSuchVersion(version: number): AssetError {
  return damaged(`no engine writes format version ${version}`);
}

function tooNew(version: number): AssetError {
  return new AssetError('too-new', `was saved by an engine newer than 5.8 (format version ${version})`);
}

function tooOld(version: number): AssetError {
  return new AssetError('too-old', `was saved by an engine older than 4.5 (format version ${version})`);
}
