import { packageId as fixtureId } from '@carla/fixtures';
import { expect, it } from 'vitest';
import { cityHash64, packageId } from '../../src/unreal/city-hash.js';

it.each([
  ['id', 0x9f7c3a298c1e8719n],
  ['guid', 0xd3b89bd158830afcn],
  ['arrayproperty', 0xfd5a773db3aae3a8n],
  ['/script/coreuobject', 0x040ddb344f8a1052n],
])('hashes %s as Unreal does', (text, hash) => {
  expect(cityHash64(Buffer.from(text))).toBe(hash);
});

it('gives the package ids that the engine wrote', () => {
  expect(packageId('/Game/Fixtures/Maps/Empty')).toBe(0x910bad3ebd32cc77n);
  expect(packageId('/Engine/EngineMaterials/WorldGridMaterial')).toBe(0x953039a7b296b2een);
});

it('agrees with a second implementation at every length', () => {
  const long = '/Game/Carla/Static/Building/'.repeat(5);
  for (let length = 0; length <= long.length; length++) {
    expect(packageId(long.slice(0, length))).toBe(fixtureId(long.slice(0, length)));
  }
});
