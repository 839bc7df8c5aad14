import { join } from 'node:path';
import { tempFolder, TEST_KEY, writeContentPack, writeUe5Package } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { settingsFrom } from '../../src/options.js';
import { chooseMaps } from '../../src/release/choose-maps.js';
import { installedPacks, listMaps } from '../../src/release/contents.js';
import { readDeclaredProps } from '../../src/release/declared-props.js';
import { locateRelease } from '../../src/release/locate.js';

async function find(folder: string, map: string, aesKey?: string) {
  const [release, settings] = [locateRelease(folder), settingsFrom({ env: {}, map, aesKey })];
  return chooseMaps(release, await listMaps(release, settings), settings);
}

test("a content pack's map counts once the pack is installed, and so does a map without roads", async () => {
  const { folder, project } = await writeUe5Package(tempFolder(onTestFinished));
  expect((await find(folder, 'Harbor')).findings).toMatchObject([{ id: 'maps', status: 'fail' }]);
  expect(installedPacks(locateRelease(folder))).toEqual([]);

  await writeContentPack(join(project, 'Packs/Coast'));
  expect(installedPacks(locateRelease(folder))).toEqual([join(project, 'Packs/Coast')]);
  expect(await find(folder, 'harbor')).toMatchObject({
    maps: [{ name: 'Harbor', isPlayable: true }],
    findings: [],
  });
  expect(await find(folder, 'OpenDriveMap')).toMatchObject({ maps: [{ isPlayable: false }], findings: [] });
});

test('in encrypted containers the look-up is skipped without the key and made with it', async () => {
  const ioStore = { encryption: { key: TEST_KEY } };
  const { folder } = await writeUe5Package(tempFolder(onTestFinished), { ioStore });

  expect((await find(folder, 'Town12')).findings).toMatchObject([{ id: 'maps', status: 'skip' }]);
  expect((await find(folder, 'Town12', TEST_KEY.toString('hex'))).findings).toEqual([]);
  expect((await find(folder, 'Town99', TEST_KEY.toString('hex'))).findings).toMatchObject([
    { status: 'fail' },
  ]);
});

test('a .pak that cannot be listed is not taken to declare no props', async () => {
  const pak = { encryption: { key: TEST_KEY } };
  const release = locateRelease((await writeUe5Package(tempFolder(onTestFinished), { pak })).folder);
  const read = (aesKey?: string) => readDeclaredProps(release, settingsFrom({ env: {}, aesKey }));

  await expect(read()).rejects.toMatchObject({
    code: 'unsupported',
    message: expect.stringMatching(/encrypted/),
  });
  await expect(read(TEST_KEY.toString('hex'))).resolves.toBeInstanceOf(Array);
});

test('a folder that holds only the release leads to it', async () => {
  const outer = tempFolder(onTestFinished);
  const { folder } = await writeUe5Package(join(outer, 'Carla'), { layout: 'platform-folder' });
  expect(locateRelease(outer)).toMatchObject({ folder, launcher: join(folder, 'Linux/CarlaUnreal.sh') });
});
