import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { renderText } from '@carla/report/text';
import { createUe4Checkout } from '@carla/stand-ins';
import { expect, onTestFinished, test } from 'vitest';
import { scope, size } from '../src/index.js';

async function checkout() {
  const { root, env } = await createUe4Checkout(tempFolder(onTestFinished));
  const config = join(root, 'Unreal/CarlaUE4/Config');
  return { at: { root, env }, config, ini: () => readFileSync(join(config, 'DefaultGame.ini'), 'utf8') };
}

test('maps are written only with fix, the default map stays, and size has priced that release', async () => {
  const { at, ini } = await checkout();
  const original = ini();
  expect(await scope(at)).toMatchObject({ ok: true, source: 'ini', addedLines: [], removedLines: [] });

  const maps = ['town02', 'Town01'];
  const priced = await size(undefined, { ...at, maps });
  const preview = await scope({ ...at, maps });
  await scope({ ...at, maps, fix: true, dryRun: true });
  expect(ini()).toBe(original);
  expect(renderText('scope', preview)).toMatch(
    /Would remove from DefaultGame.ini:\s+\+MapsToCook.*Town01_Opt/,
  );

  const written = await scope({ ...at, maps, fix: true });
  expect(written).toMatchObject({ ok: true, maps: preview.maps, removedLines: preview.removedLines });
  expect(written.notes.join()).toContain('Town10HD_Opt stays');
  expect(ini()).toBe(original.replace(/^\+MapsToCook.*Town(0[345]|0[12]_|10HD").*\r?\n/gm, ''));
  expect((await scope(at)).maps.toSorted()).toEqual(written.maps.toSorted());

  const names = (list) => list.map(({ name }) => name).sort();
  expect(names(written.details.filter(({ playable }) => playable))).toEqual(names(priced.maps));
  expect(await size(undefined, at)).toMatchObject({ total: priced.total, maps: priced.maps });
});

test('nothing is written for an unknown map, or when the ini of the platform would overrule it', async () => {
  const { at, config, ini } = await checkout();
  const original = ini();
  const failure = async (maps) =>
    (await scope({ ...at, maps, fix: true })).findings.find(({ status }) => status === 'fail').message;
  expect(await failure(['Town01', 'Town99'])).toBe('There is no map Town99');
  await writeTree(config, {
    'Linux/LinuxGame.ini':
      '[/Script/UnrealEd.ProjectPackagingSettings]\n+MapsToCook=(FilePath="/Game/Carla/Maps/Town03")',
  });
  expect(await failure(['Town01'])).toContain('LinuxGame.ini overrules');
  await expect(scope({ ...at, maps: [], fix: true })).rejects.toMatchObject({ code: 'usage' });
  await expect(scope({ ...at, preset: 'Release' })).rejects.toMatchObject({ code: 'usage' });
  expect(ini()).toBe(original);
});

test('a map that the ini names without its folder leaves the release too', async () => {
  const { at, config, ini } = await checkout();
  await writeTree(config, { 'DefaultGame.ini': ini().replace('"/Game/Carla/Maps/Town03"', '"Town03"') });
  expect(ini()).toContain('"Town03"');
  expect((await scope({ ...at, maps: ['Town01'], fix: true })).ok).toBe(true);
  expect(ini()).not.toContain('Town03');
});
