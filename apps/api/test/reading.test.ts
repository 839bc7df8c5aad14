import { join } from 'node:path';
import { tempFolder, writeTree, writeUe4Release, writeUe5Package } from '@carla/fixtures';
import { ADD_ON_FOLDER } from '@carla/rules';
import { expect, onTestFinished, test } from 'vitest';
import { archive, inspect, listAddOns, why } from '../src/index.js';

test('why says that it relied on the index of an archive', async () => {
  const temp = tempFolder(onTestFinished);
  const files = { 'Tools/large': 'a'.repeat(5e6) };
  const { folder } = await writeUe4Release(join(temp, 'CARLA'), { maps: ['Town01'], files });
  const out = join(temp, 'CARLA.tar.gz');
  await archive(folder, { out, threads: 1 });
  expect((await why('Town01', out)).notes.join()).toContain('The rest was not read');
});

test('addons quotes neither a manifest nor a record that lies outside the release', async () => {
  const temp = tempFolder(onTestFinished);
  await writeTree(temp, { manifest: '{"name": "secret"}', record: 'secret' });
  const release = async (name, path, target) =>
    (await writeUe5Package(join(temp, name), { files: { [path]: { link: join(temp, target) } } })).folder;

  const withPack = await release('a', 'CarlaUnreal/Packs/Dock/carla-pack.json', 'manifest');
  const report = await listAddOns(withPack);
  expect(report).toMatchObject({ verdict: 'unproven', addons: [{ name: 'Dock' }] });
  expect(JSON.stringify(report)).not.toContain('secret');
  expect(JSON.stringify(await listAddOns(withPack, { followLinks: true }))).toContain('secret');

  const withRecord = await release('b', `${ADD_ON_FOLDER}/installed.json`, 'record');
  await expect(listAddOns(withRecord)).rejects.toThrow(/behind a symbolic link that leaves the release$/);
});

test.each(['ftp://', 'htps://', 'http:/', ' http://'])(
  'a URL that starts with "%s" is refused unquoted',
  async (start) => {
    const error = await inspect(`${start}ann:s3cret@127.0.0.1/a.zip?token=s3cret`).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: 'usage', message: expect.not.stringContaining('s3cret') });
  },
);
