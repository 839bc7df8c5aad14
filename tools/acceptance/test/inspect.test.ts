import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { elfFile, UE5_COMMITS, writeUe5Package } from '@carla/fixtures';
import { expect, test } from 'vitest';
import { cli, json, scratch } from './support/cli.js';

const ROS2 = 'libcarla-ros2-native.so';

test('a release gate names what it expects, and excuses one map', async () => {
  const { folder } = await writeUe5Package(scratch(), {
    layout: 'platform-folder',
    maps: ['Town10HD_Opt', { map: 'Town12', navigation: false }],
    libraries: [ROS2],
    files: { [`Linux/CarlaUnreal/Plugins/Carla/Binaries/Linux/${ROS2}`]: elfFile() },
  });
  const gate = (config, commit, ...more) =>
    json([
      'inspect',
      folder,
      '--strict',
      '--expect-ros2',
      '--expect-config',
      config,
      '--expect-commit',
      commit,
      ...more,
    ]);
  const excuse = ['--ignore', 'map-navigation:Town12'];
  expect(await gate('Shipping', UE5_COMMITS.carla, ...excuse)).toMatchObject({
    exitCode: 0,
    package: { ros2: true },
  });
  const other = await gate('Debug', 'abcdef0');
  expect(other).toMatchObject({ exitCode: 1, failed: ['expectation'], warned: ['map-navigation'] });
  expect(other.about('expectation')).toMatch(/not Debug.*\n.*not abcdef0/);
  expect((await cli(['inspect', folder])).stdout).toMatch(/with ROS 2/);
});

test('a page that cannot be written leaves the verdict standing', async () => {
  const { folder } = await writeUe5Package(scratch(), { maps: [{ map: 'Town01', roads: false }] });
  const file = join(scratch(), 'file');
  writeFileSync(file, '');
  const report = await json(['inspect', folder, '--html', join(file, 'report.html')]);
  expect(report).toMatchObject({ exitCode: 1, failed: ['map-roads'], warned: ['report-file'] });
});
