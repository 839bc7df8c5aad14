import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CORPUS, HAS_CORPUS } from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { ASSET_PROBE_SIZE, assetHeaderSize, isNewerThanEngine, readAssetHeader } from '../../src/index.js';

interface Expected {
  engine: string;
  legacyVersion: number;
  ue4Version: number;
  ue5Version: number;
  fortniteMain: number | null;
  cooked: boolean;
  unversioned: boolean;
  assetClasses: string[];
  exportCount: number;
  hardImports: string[];
  softReferences: string[];
  editorOnlyHardImports: string[] | null;
  editorOnlySoftReferences: string[] | null;
}

const ASSETS = join(CORPUS, 'assets');
const bytesOf = (path: string) => readFileSync(join(ASSETS, path));
const headerOf = (path: string) => readAssetHeader(bytesOf(path));
const FILES = HAS_CORPUS
  ? Object.entries(
      (JSON.parse(bytesOf('expected.json').toString()) as { files: Record<string, Expected> }).files,
    )
  : [];
const REDIRECTORS: Record<string, string> = {
  'carla-ue4/Content/Carla/Blueprints/Vehicles/AudiA2/Vh_Car_AudiA2_PhysicsAsset.uasset':
    '/Game/Carla/Static/Vehicles/4Wheeled/AudiA2/Phys_SK_Audi_A2',
  'als/Content/ALS/Character/AnimationInstances/AB_Als_View.uasset':
    '/ALS/ALS/Character/AnimationInstances/AB_Als_Head',
};
const GRID = 'als/Content/ALSExtras/Levels/L_Als_Grid.umap';

describe.skipIf(!HAS_CORPUS)('engine-made packages', () => {
  it.each(FILES)('reads %s from its header alone', (path, expected) => {
    const bytes = bytesOf(path);
    const size = assetHeaderSize(bytes.subarray(0, ASSET_PROBE_SIZE), bytes.length);
    const header = readAssetHeader(Uint8Array.from(bytes.subarray(0, size)));
    const redirectsTo = REDIRECTORS[path];

    expect(header).toMatchObject({
      headerSize: size,
      cooked: expected.cooked,
      unversioned: expected.unversioned,
      isMap: path.endsWith('.umap'),
      version: {
        legacy: expected.legacyVersion,
        ue4: expected.ue4Version,
        ue5: expected.ue5Version,
        fortniteMain: expected.fortniteMain,
      },
      assetClasses: expected.assetClasses,
      hardImports: expected.hardImports,
      softReferences: expected.softReferences,
      editorOnlyHardImports: (expected.editorOnlyHardImports ?? []).filter((name) => name !== redirectsTo),
      editorOnlySoftReferences: expected.editorOnlySoftReferences ?? [],
      optionalImports: [],
      redirectsTo,
    });
    expect(header.exportedObjects()).toHaveLength(expected.exportCount);
    expect(expected.hardImports).toEqual(
      expect.arrayContaining(header.importedObjects().map((o) => o.package)),
    );
    expect(header.usesExternalActors()).toBe(path === GRID);
    expect(header.fileSize).toBeLessThanOrEqual(bytes.length);
  });

  it.each(FILES.filter(([path, { cooked }]) => cooked && !path.includes('Demo_IAIKitchen')))(
    'gives the sizes of both halves of %s',
    (path) => {
      expect(headerOf(path)).toMatchObject({
        fileSize: bytesOf(path).length,
        exportsSize: statSync(join(ASSETS, path.replace(/\.\w+$/, '.uexp'))).size,
      });
    },
  );

  it('finds the sub-levels of a cooked map among its names', () => {
    const named = headerOf('cooked-ue4/Content/Maps/Demo/Demo_IAIKitchen.umap').namedPackages();
    expect(named.filter((name) => name.startsWith('/Game/Maps/Demo/SL_'))).toHaveLength(5);
  });

  it('names the objects that external actors import as their map exports them', () => {
    const held = headerOf(GRID)
      .exportedObjects()
      .map(({ path }) => path);
    const wanted = FILES.filter(([path]) => path.includes('/__External'))
      .flatMap(([path]) => headerOf(path).importedObjects())
      .filter((object) => object.package === '/ALS/ALSExtras/Levels/L_Als_Grid')
      .map(({ path }) => path);
    expect(wanted).toContain('L_Als_Grid.PersistentLevel');
    expect(held).toEqual(expect.arrayContaining(wanted));
  });

  it.each([
    ['uasset-rs/UE426/SimpleRefs/SimpleRefsRoot.uasset', '4.26', false],
    ['uasset-rs/UE427/SimpleRefs/SimpleRefsRoot.uasset', '4.26', true],
    ['uasset-rs/UE50/SimpleRefs/SimpleRefsRoot.uasset', '4.26', true],
    ['uasset-rs/UE56/SimpleRefs/SimpleRefsRoot.uasset', '5.5', true],
    [GRID, '5.7', true],
    [GRID, '5.8', false],
    [GRID, '5.9', undefined],
  ])('%s is newer than %s: %s', (path, engine, newer) => {
    expect(isNewerThanEngine(headerOf(path).version, engine)).toBe(newer);
  });

  it('does not take a Zen package for a classic one', () => {
    expect(() => headerOf('cooked-ue5/5.5/SM_Cube.uzenasset')).toThrow(
      expect.objectContaining({ fault: 'not-an-asset' }) as Error,
    );
  });
});
