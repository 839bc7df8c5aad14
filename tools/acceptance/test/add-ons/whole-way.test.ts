import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { assetBytes, LFS_POINTER, listTree, roadFile, writeTree } from '@carla/fixtures';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { freePort, scratch, ue4, ue58 } from '../support/cli.js';

async function fingerprint(folder) {
  const hash = (path) =>
    createHash('sha256')
      .update(readFileSync(join(folder, path)))
      .digest('hex');
  return (await listTree(folder)).map((path) => (path.endsWith('/') ? path : `${path} ${hash(path)}`));
}

async function extract(archive) {
  const folder = scratch();
  await execa('tar', ['-xzf', archive, '-C', folder]);
  return folder;
}

/** Imports an add-on, loads its map in the server, and removes it again. */
async function tryOut(checkout, { archive, release, name, map }) {
  const load = async () =>
    checkout.json([
      'run',
      release,
      '--smoke',
      '--soak',
      '0',
      '--map',
      map,
      '--port',
      String(await freePort()),
    ]);
  const before = await fingerprint(release);

  expect(await checkout.json(['import', archive, release])).toMatchObject({
    failed: [],
    maps: [{ name: map, roads: true }],
  });
  expect((await checkout.json(['addons', release])).addons).toMatchObject([{ name, maps: [map] }]);
  expect((await checkout.json(['inspect', release])).failed).toEqual([]);
  expect(await load()).toMatchObject({ failed: [], maps: [{ name: map, loaded: true }] });

  expect((await checkout.json(['remove', name, release, '--strict'])).ok).toBe(true);
  expect(await fingerprint(release)).toEqual(before);
  expect((await load()).ok).toBe(false);
}

test('UE4: a release and Town15 are built, and Town15 is imported, loaded and removed', async () => {
  const checkout = await ue4({ branch: 'ue4/0.9.16' });
  await checkout.json(['define', 'BigTown', '--map', 'Town15']);
  const built = await checkout.json(['build', '--packages', 'Carla,BigTown']);
  const [release, archive] = built.artifacts.map(({ path }) => path);
  await tryOut(checkout, { archive, release: await extract(release), name: 'BigTown', map: 'Town15' });
});

test('UE 5.8: a release and a pack are built, and the pack is imported, loaded and removed', async () => {
  const checkout = await ue58({ state: '1.0' });
  const [dest, sources] = [scratch(), join(checkout.project, 'Plugins/Packs')];
  const base = (await checkout.json(['build', '--maps', 'Town10HD_Opt', '--dest', dest])).artifacts[0].path;
  const pack = (...args) => checkout.json(['pack', ...args, '--base', base]);
  const release = await extract(base).then((folder) => join(folder, readdirSync(folder)[0]));

  expect((await pack('Towns', '--map', 'Town10HD_Opt')).failed).toEqual(['pack-maps']);
  checkout.setFaults(['cook-fails']);
  expect(await pack('Towns', '--map', 'Town01_Opt')).toMatchObject({ failed: ['build'], artifacts: [] });
  expect(readdirSync(sources)).toEqual([]);
  checkout.setFaults([]);

  const bench = '/Game/Park/Static/SM_Bench';
  await writeTree(checkout.content, { 'Park/Static/SM_Bench.uasset': LFS_POINTER });
  expect((await pack('Towns', '--prop', bench)).failed).toEqual(['references']);

  // What a killed cook left must not come along.
  await writeTree(sources, {
    'carla-package/Towns/carla-pack.json': '{ "maps": [{ "name": "Town01_Opt" }] }',
  });
  await writeTree(checkout.content, {
    'Park/Static/SM_Bench.uasset': assetBytes({ path: bench, engine: '5.8' }),
  });
  const packed = await pack(
    'Towns',
    '--map',
    'Town13',
    '--prop',
    `${bench}:small`,
    '--pack-version',
    '2.1.0',
    '--dest',
    dest,
  );
  expect(packed).toMatchObject({
    failed: [],
    packages: [{ kind: 'content-pack', maps: [{ name: 'Town13' }] }],
  });
  expect(packed.about('props')).toMatch(/1 declared prop is cooked/);
  const archive = packed.artifacts[0].path;
  expect(archive).toBe(join(dest, 'Towns-2.1.0-carla-1.0-Linux.tar.gz'));
  expect(existsSync(`${archive}.sha256`)).toBe(true);
  expect(readdirSync(sources)).toEqual([]);
  await tryOut(checkout, { archive, release, name: 'Towns', map: 'Town13' });

  // A pack that its author made with CARLA's tool is built as it is, and that tool may install it.
  const tool = (...args) =>
    execa('python3', [join(checkout.root, 'Util/ContentPacks/carla_pack.py'), ...args]);
  await tool('init', 'Mine');
  await writeTree(join(sources, 'Mine/Content/Maps'), {
    'Quay.umap': assetBytes({ path: '/Mine/Maps/Quay', className: 'World', engine: '5.8' }),
    'OpenDrive/Quay.xodr': roadFile(),
  });
  await tool('add', 'Mine', '--map', 'Quay');
  const authored = await fingerprint(join(sources, 'Mine'));
  expect((await pack('Mine', '--map', 'Town13')).failed).toEqual(['pack-sources']);
  const own = await pack('Mine');
  expect([own.failed, basename(own.artifacts[0].path)]).toEqual([[], 'Mine-1.0.0-carla-1.0-Linux.tar.gz']);
  expect((await fingerprint(join(sources, 'Mine'))).filter((path) => !path.startsWith('Saved/'))).toEqual(
    authored,
  );
  await tool('install', own.artifacts[0].path, '--server', release);
  expect((await checkout.json(['addons', release])).addons).toMatchObject([{ name: 'Mine', maps: ['Quay'] }]);
}, 300_000);
