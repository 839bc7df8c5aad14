import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetBytes, assetPackage, CORPUS, HAS_CORPUS, LFS_POINTER } from '@carla/fixtures';
import { PackagingError } from '@carla/report';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AssetError, assetHeaderSize, readAssetHeader } from '../../src/index.js';

const SPEC = { path: '/Game/A', imports: ['/Game/B'], softReferences: ['/Game/C'] };
const COOKED = assetPackage({ ...SPEC, cooked: true, unversioned: true }).header;
const REAL = [
  'uasset-rs/UE410/SimpleRefs/SimpleRefsRoot.uasset',
  'als/Content/ALSExtras/Levels/L_Als_Grid.umap',
  'cooked-ue5/5.8-unversioned/Maps/Empty.umap',
];
const HEADERS = [
  COOKED,
  assetBytes(SPEC),
  assetBytes({ ...SPEC, engine: '5.8', redirectTo: '/Game/D' }),
  assetBytes({ ...SPEC, engine: '5.5', cooked: true, unversioned: true }),
  ...(HAS_CORPUS ? REAL.map((path) => readFileSync(join(CORPUS, 'assets', path))) : []),
].map((bytes) => bytes.subarray(0, assetHeaderSize(bytes)));
const SEEDED = { seed: 11, numRuns: 2000 };

/** The fault met in reading all that a header has. Anything but an AssetError fails the test. */
function faultOf(bytes: Uint8Array): string | undefined {
  try {
    const header = readAssetHeader(bytes);
    header.namedPackages();
    header.importedObjects();
    header.exportedObjects();
    header.usesExternalActors();
    return undefined;
  } catch (error) {
    if (error instanceof AssetError) return error.fault;
    throw error;
  }
}

function patched(bytes: Buffer, at: number, change: (old: number) => number): Buffer {
  const copy = Buffer.from(bytes);
  copy.writeInt32LE(change(copy.readInt32LE(at)), at);
  return copy;
}

describe('files that cannot be read', () => {
  const saved = (legacy: number, ue4: number, ue5: number) =>
    assetBytes({ ...SPEC, engine: { legacy, ue4, ue5 } });
  const firstImport = COOKED.readInt32LE(69);

  it.each([
    ['an LFS pointer', Buffer.from(LFS_POINTER), 'lfs-pointer'],
    ['one with a BOM and CRLF', Buffer.from(`\uFEFF${LFS_POINTER.replaceAll('\n', '\r\n')}`), 'lfs-pointer'],
    ['an empty file', Buffer.alloc(0), 'truncated'],
    ['zeros', Buffer.alloc(4096), 'not-an-asset'],
    ['a later legacy version', saved(-10, 522, 1018), 'too-new'],
    ['a later UE5 version', saved(-9, 522, 1019), 'too-new'],
    ['a later version and nothing after it', saved(-9, 522, 1019).subarray(0, 24), 'too-new'],
    ['a version that no engine will have', saved(-9, 522, 0x7f0003fa), 'damaged'],
    ['a version before 4.5', saved(-3, 396, 0), 'too-old'],
    ['names that begin late', patched(COOKED, 45, (offset) => offset + 4), 'damaged'],
    ['no exports where there are some', patched(COOKED, 57, () => 0), 'damaged'],
    ['no imports where there are some', patched(COOKED, 65, () => 0), 'damaged'],
    ['an import inside itself', patched(COOKED, firstImport + 16, () => -1), 'damaged'],
  ])('%s', (_, bytes, fault) => {
    expect(faultOf(bytes)).toBe(fault);
  });

  it('refuses a header that passes the end of its file, or the limit, before it is read', () => {
    const huge = patched(COOKED, 24, () => 2 ** 30);
    expect(() => assetHeaderSize(huge, 1000)).toThrow('is cut short');
    expect(() => assetHeaderSize(huge)).toThrow('over 512 MiB');
  });

  it('throws a PackagingError, and takes no other one for its own', () => {
    expect(() => readAssetHeader(saved(-9, 522, 1019))).toThrow(PackagingError);
    expect(new PackagingError('io', 'Full.')).not.toBeInstanceOf(AssetError);
  });
});

describe('seeded damage', () => {
  const header = fc.constantFrom(...HEADERS);

  it('calls every shortened header cut short', () => {
    fc.assert(
      fc.property(header, fc.nat(), (bytes, end) => {
        expect(faultOf(bytes.subarray(0, end % bytes.length))).toBe('truncated');
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });

  it('gives a header or a typed error, whatever numbers are overwritten', () => {
    const value = fc.oneof(fc.integer(), fc.integer({ min: -40, max: 40 }));
    const place = fc.oneof(fc.nat(), fc.nat(500));
    const faults = new Set<string | undefined>();
    fc.assert(
      fc.property(
        header,
        fc.array(fc.tuple(place, value), { minLength: 1, maxLength: 4 }),
        (bytes, edits) => {
          const edited = edits.reduce(
            (all, [at, next]) => patched(all, at % (all.length - 3), () => next),
            bytes,
          );
          faults.add(faultOf(edited));
        },
      ),
      SEEDED,
    );
    expect([...faults]).toEqual(expect.arrayContaining([undefined, 'damaged', 'truncated']));
  });
});
