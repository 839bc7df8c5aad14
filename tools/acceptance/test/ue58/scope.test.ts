import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetBytes, roadFile, writeTree } from '@carla/fixtures';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { edit, ue58 } from '../support/cli.js';

const MAPS = '/Game/Carla/Maps';

test("an empty scope shows the ini's maps, and those that could be added", async () => {
  const report = await (await ue58()).json(['scope']);
  expect(report).toMatchObject({ source: 'ini', configure: null, failed: ['town15'] });
  expect(report.maps).toEqual(
    ['Town10HD_Opt', 'OpenDriveMap', 'TestMaps/EmptyMap', 'Mine_01', 'Town15/Town15'].map(
      (name) => `${MAPS}/${name}`,
    ),
  );
  expect(report.available).toContain(`${MAPS}/Town12/Town12`);
  expect(report.available.join()).not.toMatch(/Town10HD_Opt|Town15_|BaseMap/);
});

test('names of every kind resolve, other options stay, and nothing is configured twice', async () => {
  const checkout = await ue58({ state: '1.0', cache: { ENABLE_RSS: 'ON', CMAKE_BUILD_TYPE: 'MinSizeRel' } });
  await writeTree(checkout.content, {
    'Port/Maps/Harbor/Harbor.umap': assetBytes({ path: '/Game/Port/Maps/Harbor/Harbor', className: 'World' }),
    'Port/Maps/Harbor/OpenDrive/Harbor.xodr': roadFile(),
  });
  const args = ['scope', '--maps', 'town_c, Town13,EmptyMap,Harbor', '--ros2'];
  const expected = [
    `${MAPS}/Town_C`,
    `${MAPS}/Town13/Town13`,
    `${MAPS}/TestMaps/EmptyMap`,
    '/Game/Port/Maps/Harbor/Harbor',
    `${MAPS}/OpenDriveMap`,
  ];

  expect(await checkout.json([...args, '--dry-run'])).toMatchObject({
    ok: true,
    source: 'option',
    maps: expected,
  });
  expect(checkout.cached('CARLA_MAPS_TO_COOK')).toBe('');
  expect(await checkout.json(args)).toMatchObject({ ok: true, source: 'cache', maps: expected });
  expect(['CARLA_MAPS_TO_COOK', 'ENABLE_ROS2', 'ENABLE_RSS'].map(checkout.cached)).toEqual([
    expected.join('+'),
    'ON',
    'ON',
  ]);

  expect(checkout.cached('CMAKE_BUILD_TYPE')).toBe('MinSizeRel');

  const configuredAt = statSync(join(checkout.cacheFile, '../build.ninja')).mtimeMs;
  expect((await checkout.json(args)).configure).toBeNull();
  expect(statSync(join(checkout.cacheFile, '../build.ninja')).mtimeMs).toBe(configuredAt);

  await checkout.json(['scope', '--maps', '', '--no-dlss'], { ROS2: '0', EXTRA: '-DONE=1  -DTWO=2' });
  expect(
    ['CARLA_MAPS_TO_COOK', 'ENABLE_ROS2', 'ENABLE_RSS', 'CARLA_DLSS_SDK_PATH', 'TWO'].map(checkout.cached),
  ).toEqual(['', 'OFF', 'ON', 'disabled', '2']);
});

test('a typo is refused with the near name, and nothing is configured', async () => {
  const checkout = await ue58();
  const report = await checkout.json(['scope', '--maps', 'Town10HD']);
  expect(report.failed).toEqual(['cook-scope']);
  expect(report.about('cook-scope')).toContain('Did you mean Town10HD_Opt');
  expect(checkout.cached('CARLA_MAPS_TO_COOK')).toBe('');
});

test('--fix stages the roads of a large map, leaves every other byte alone, and the package then has them', async () => {
  const checkout = await ue58();
  const before = `\uFEFF${readFileSync(checkout.gameIni, 'utf8').replaceAll('\n', '\r\n')}`;
  writeFileSync(checkout.gameIni, before);
  expect((await checkout.json(['build', '--maps', 'Town12'])).failed).toEqual(['road-staging']);

  const fixed = await checkout.json(['scope', '--maps', 'Town12', '--fix']);
  expect(fixed.ok).toBe(true);
  expect(fixed.addedLines[0]).toBe('+DirectoriesToAlwaysStageAsUFS=(Path="Carla/Maps/Town12/OpenDrive")');
  expect(readFileSync(checkout.gameIni, 'utf8').replace(`${fixed.addedLines.join('\r\n')}\r\n`, '')).toBe(
    before,
  );
  expect((await checkout.json(['scope', '--fix'])).addedLines).toEqual([]);

  const built = await checkout.json(['build']);
  expect(built.packages[0].maps).toContainEqual(expect.objectContaining({ name: 'Town12', roads: true }));
  expect(built.notes.join()).toContain('Town12');
});

test('staging that another preset overwrote is generated again before the cook', async () => {
  const checkout = await ue58({ state: '1.0', cache: { CARLA_MAPS_TO_COOK: `${MAPS}/Town13/Town13` } });
  const steps = async () => (await checkout.json(['doctor'])).plan.steps.map(({ kind }) => kind);
  expect(await steps()).toEqual(['cook']);
  await execa('cmake', ['--preset', 'Debug'], { cwd: checkout.root, env: checkout.env });
  expect(await steps()).toEqual(['configure', 'cook']);
});

test('a setting that does not reach the cache stops the build', async () => {
  const checkout = await ue58({ state: '1.0' });
  edit(join(checkout.root, 'CMakeLists.txt'), /$/, '\nset(ENABLE_ROS2 OFF CACHE BOOL "" FORCE)\n');
  expect((await checkout.json(['build', '--ros2'])).failed).toEqual(['ros2']);
  expect(checkout.runs()).toEqual([]);
  expect((await checkout.json(['build', '--ros2', '--ignore', 'ros2'])).artifacts).toHaveLength(3);
});

test('configure arguments are judged for what they do to the cache', async () => {
  const checkout = await ue58({ cache: { CARLA_MAPS_TO_COOK: `${MAPS}/Town_C`, ENABLE_ROS2: 'ON' } });
  const smuggled = await checkout.json(['doctor'], {
    EXTRA: `-D CARLA_MAPS_TO_COOK:STRING=${MAPS}/Town15/Town15`,
  });
  expect(smuggled.failed).toEqual(['town15']);
  await checkout.json(['scope', '--maps', 'Town_C', '--no-opendrive-map', '--ros2', '--', '--fresh']);
  expect(['CARLA_MAPS_TO_COOK', 'ENABLE_ROS2'].map(checkout.cached)).toEqual([`${MAPS}/Town_C`, 'ON']);
});
