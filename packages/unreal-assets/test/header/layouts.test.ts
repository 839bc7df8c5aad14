import { ASSET_ENGINES, assetBytes, assetPackage, type AssetFormat, type AssetSpec } from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { readAssetHeader } from '../../src/index.js';

const MAP: AssetSpec = {
  path: '/Game/Maps/Town_1',
  className: 'World',
  imports: ['/Game/Straße/道', '/Game/Tile_0', '/Game/Tile_01', { package: '/Game/Gizmo', editorOnly: true }],
  subLevels: ['/Game/Maps/Layer_2'],
  softReferences: [{ package: '/Game/Preview', editorOnly: true }],
};
const NEEDED = ['/Game/Straße/道', '/Game/Tile_0', '/Game/Tile_01', '/Script/Engine'];
const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);
const FORMATS: AssetFormat[] = [
  ...[-3, -4, -5, -6].map((legacy) => ({ legacy, ue4: 397, ue5: 0, fortniteMain: 1 })),
  ...[443, 444, 458, 459, 483, 484, 485, ...range(503, 522)].map((ue4) => ({ legacy: -7, ue4, ue5: 0 })),
  ...range(1000, 1018).map((ue5) => ({ legacy: ue5 < 1016 ? -8 : -9, ue4: 522, ue5 })),
];
const read = (spec: AssetSpec) => readAssetHeader(assetBytes(spec));

describe('layouts', () => {
  it.each(FORMATS)('reads an editor file and a cooked one of $legacy, $ue4, $ue5', (engine) => {
    const hasBits = engine.ue4 >= 521;
    expect(read({ ...MAP, engine })).toMatchObject({
      cooked: false,
      isMap: true,
      version: { fortniteMain: null, ...engine },
      assetClasses: ['World'],
      hardImports: ['/Game/Gizmo', ...NEEDED],
      softReferences: ['/Game/Maps/Layer_2', '/Game/Preview'],
      editorOnlyHardImports: hasBits ? ['/Game/Gizmo'] : [],
      editorOnlySoftReferences: hasBits ? ['/Game/Preview'] : [],
      fileSize: assetBytes({ ...MAP, engine }).length,
    });
    expect(read({ ...MAP, engine, cooked: true })).toMatchObject({ cooked: true, hardImports: NEEDED });
  });

  it.each(Object.entries(ASSET_ENGINES))('finds the layout of an unversioned cook by %s', (_, engine) => {
    const { header, exports } = assetPackage({ ...MAP, engine, cooked: true, unversioned: true });
    const found = readAssetHeader(header);
    expect(found).toMatchObject({
      unversioned: true,
      hardImports: NEEDED,
      softReferences: [],
      exportsSize: exports.length,
    });
    expect(found.namedPackages()).toContain(engine.ue5 === 0 ? '/Game/Maps/Layer_2' : '/Game/Maps/Layer');
  });
});

describe('references', () => {
  it('needs a package when any one of its imports is needed', () => {
    const imports = [
      { package: '/Game/Both', object: 'Icon', editorOnly: true, optional: true },
      { package: '/Game/Both' },
      { package: '/Game/Extra', optional: true },
    ];
    expect(read({ path: '/Game/A', engine: '5.8', imports })).toMatchObject({
      editorOnlyHardImports: [],
      optionalImports: ['/Game/Extra'],
    });
  });

  it("tells a redirector's target from its class, and follows it though it is editor-only", () => {
    expect(read({ path: '/Game/Old', redirectTo: '/Game/New', imports: ['/Game/AClass'] })).toMatchObject({
      redirectsTo: '/Game/New',
      editorOnlyHardImports: [],
    });
  });

  it('gives an imported external actor to its own package, not to its map', () => {
    const other = { package: '/Game/M', object: 'M.PersistentLevel.Door', heldBy: '/Game/X/B' };
    const actor = read({ path: '/Game/X/A', engine: '5.8', actorOf: '/Game/M', imports: [other] });
    expect(actor.hardImports).toEqual(['/Game/M', '/Game/X/B', '/Script/Engine']);
    expect(actor.importedObjects()).toContainEqual({
      package: '/Game/X/B',
      path: 'M.PersistentLevel.Door',
      className: 'Object',
    });
    expect(actor.exportedObjects()).toEqual([{ path: 'M.PersistentLevel.A', className: 'Actor' }]);
  });
});
