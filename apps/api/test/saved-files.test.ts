import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder, writeUe4Release } from '@carla/fixtures';
import { createUe4Checkout } from '@carla/stand-ins';
import { describe, expect, onTestFinished, test } from 'vitest';
import { doctor, explain, inspect, lint, readConfig } from '../src/index.js';

const scratch = () => tempFolder(onTestFinished);
const ignore = ['root-user', 'disk-space', 'memory', 'release-size'];
const BOOTS_NOWHERE =
  '[/Script/EngineSettings.GameMapsSettings]\r\nGameDefaultMap=/Game/Straße/Gone.Gone\r\n';
const failures = ({ findings }) => findings.filter(({ status }) => status === 'fail');

describe.each([
  ['little-endian', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('%s UTF-16 gives the same result as UTF-8', (_, encode) => {
  async function resultOfBoth(file, text, command) {
    writeFileSync(file, text);
    const result = await command();
    writeFileSync(file, encode(text));
    expect(await command()).toEqual(result);
    return JSON.stringify(result);
  }

  test('in doctor', async () => {
    const { root, env } = await createUe4Checkout(scratch());
    const ini = join(root, 'Unreal/CarlaUE4/Config/DefaultEngine.ini');
    const command = async () => failures(await doctor({ root, env, ignore }));
    expect(await resultOfBoth(ini, BOOTS_NOWHERE, command)).toContain('/Game/Straße/Gone');
  });

  test('in inspect', async () => {
    const { folder } = await writeUe4Release(join(scratch(), 'release'));
    const ini = join(folder, 'CarlaUE4/Config/DefaultEngine.ini');
    const command = async () => failures(await inspect(folder, { ignore }));
    expect(await resultOfBoth(ini, BOOTS_NOWHERE, command)).toContain('/Game/Straße/Gone');
  });

  test('in explain', async () => {
    const log = join(scratch(), 'build.log');
    const text =
      'Start\r\ntar: Straße: write error: No space left on device\r\nmake: *** [package] Error 2\r\n';
    expect(await resultOfBoth(log, text, () => explain(log))).toContain('disk-full');
  });

  test('in lint', async () => {
    const file = join(scratch(), 'Park.Package.json');
    const text = '{ "props": [],\r\n"maps": [{ "name": "Straße.umap", "path": "/Game/Park" }] }';
    expect(await resultOfBoth(file, text, () => lint([file]))).toContain('Straße');
  });

  test('in the config file', async () => {
    const configFile = join(scratch(), 'carla-package.config.json');
    const text = '{ "inspect": { "strict": true } }';
    const command = () => readConfig('inspect', { configFile });
    expect(await resultOfBoth(configFile, text, command)).toContain('"strict":true');
  });
});

test('a map whose ending is in capitals is a map to doctor and to inspect', async () => {
  const shout = (stem) => renameSync(`${stem}.umap`, `${stem}.UMAP`);
  const { root, env } = await createUe4Checkout(scratch());
  const { folder } = await writeUe4Release(join(scratch(), 'release'), { maps: ['Town01'] });
  const results = async () => [
    failures(await doctor({ root, env, ignore })),
    await inspect(folder, { ignore }).then((report) => [failures(report), report.package.maps]),
  ];
  const before = await results();
  expect(before).toMatchObject([[], [[], [{ name: 'Town01' }]]]);
  shout(join(root, 'Unreal/CarlaUE4/Content/Carla/Maps/Town01'));
  shout(join(folder, 'CarlaUE4/Content/Carla/Maps/Town01'));
  expect(await results()).toEqual(before);
});
