import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tarFolder, writeTree } from '@carla/fixtures';
import { expect, test } from 'vitest';
import { scratch, ue4, ue58 } from './support/cli.js';

const SCOPED = { cache: { CARLA_MAPS_TO_COOK: '/Game/Carla/Maps/Town_C+/Game/Carla/Maps/OpenDriveMap' } };

test("UE4: a rebuild over the user's script is refused before the cook, unless that is ignored", async () => {
  const checkout = await ue4({ branch: 'ue4/0.9.16' });
  const build = (...args) => checkout.json(['build', '--no-ros2', ...args]);
  await build();
  const script = 'CARLA_Shipping_0.9.16/LinuxNoEditor/PythonAPI/examples/mine.py';
  await writeTree(checkout.dist, { [script]: '' });

  const refused = await build('--clean-intermediate');
  expect(refused).toMatchObject({ failed: ['user-files'], log: null });
  expect(refused.about('user-files')).toMatch(/ 1 file .*mine\.py.*--ignore user-files/);
  expect((await build('--ignore', 'user-files')).ok).toBe(true);
  expect(existsSync(join(checkout.dist, script))).toBe(false);

  const repack = async () => {
    await tarFolder(
      join(checkout.dist, 'CARLA_Shipping_0.9.16/LinuxNoEditor'),
      join(checkout.dist, 'CARLA_0.9.16.tar.gz'),
    );
    return checkout.json(['doctor', '--no-ros2']);
  };
  expect((await repack()).failed).toEqual([]);
  await writeTree(checkout.dist, { [script]: '' });
  expect((await repack()).about('user-files')).toMatch(/replace CARLA_0.9.16.tar.gz.*mine\.py/);
});

test('UE 5.8: a rebuild spares an installed pack, and a pack starts over what a cancelled one left', async () => {
  const checkout = await ue58({ ...SCOPED, state: '1.0' });
  const built = await checkout.json(['build', '--no-zip', '--configure-arg', '-DMIRROR_TOKEN=s3cret-token']);
  const base = built.artifacts[0].path;
  const receipt = readFileSync(`${base}.receipt.json`, 'utf8');
  expect(receipt).toContain('-DMIRROR_TOKEN=<hidden>');
  expect(receipt).not.toMatch(/s3cret|[" (]\/[a-z]/);

  const packs = join(checkout.output, '../Packs');
  const dest = await writeTree(scratch(), { 'Towns-1.0.0-carla-1.0-Linux.tar.gz.sha256': '' });
  const pack = (...args) => checkout.json(['pack', 'Towns', '--map', 'Town01_Opt', '--base', base, ...args]);
  await writeTree(packs, { 'Towns/Content/Paks/Linux/half.ucas': '', 'Mine/Content/Maps/Mine.umap': '' });
  const refused = await checkout.json(['pack', 'Mine', '--map', 'Town01_Opt', '--base', base]);
  expect(refused.failed).toEqual(['user-files']);
  expect((await pack('--dest', dest)).about('destination')).toMatch(/sha256 already exists.*--pack-version/);
  expect((await pack()).failed).toEqual([]);
  expect(existsSync(join(packs, 'Towns'))).toBe(false);

  await writeTree(base, { 'CarlaUnreal/Packs/Towns/carla-pack.json': '{}' });
  expect((await checkout.json(['build'])).about('user-files')).toContain('holds an installed add-on');
  expect((await checkout.json(['doctor', '--archive-suffix', 'new'])).failed).toEqual([]);
});
