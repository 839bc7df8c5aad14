import { elfFile, TEST_KEY, UE5_COMMITS, type Ue4ReleaseOptions } from '@carla/fixtures';
import { expect, it } from 'vitest';
import { inspect, type InspectOptions } from '../../src/index.js';
import { expectProblems, inspectAlike, problems, said, ue4, ue5 } from '../support.js';

const BINARY = 'CarlaUE4/Binaries/Linux/CarlaUE4-Linux-Shipping';
const MODULES = 'CarlaUE4/Config/OptionalModules.ini';
const ROS2 = 'libcarla-ros2-native.so';

it('a UE5 package is held to its configuration, its commit and ROS 2', async () => {
  const asked = {
    expectConfig: 'shipping',
    expectCommit: UE5_COMMITS.carla.slice(0, 7).toUpperCase(),
    expectRos2: true,
  };
  const files = { [`CarlaUnreal/Plugins/Carla/Binaries/Linux/${ROS2}`]: elfFile() };
  const meant = await inspectAlike((await ue5({ libraries: [ROS2], files })).folder, asked);
  expect([problems(meant), meant.package?.ros2]).toEqual([[], true]);

  // A library that an earlier build left does not give the server ROS 2.
  const { folder } = await ue5({ config: 'Development', commits: { carla: '1'.repeat(40) }, files });
  const other = await inspectAlike(folder, asked);
  expect([problems(other), other.package?.ros2]).toEqual([Array(3).fill('fail expectation'), false]);
  expect(said(other, 'expectation')).toMatch(
    /is Development, not shipping\n.*1{40}, not c0ffee0\nIt has no ROS 2$/,
  );
  const excused = await inspect(folder, { ...asked, ignore: ['expectation:config', 'expectation:ros2'] });
  expect(problems(excused)).toEqual(['skip expectation', 'fail expectation', 'skip expectation']);
});

it.each([
  ['abc1234', 'pass'],
  ['0.9.16-12-gabc1234ef', 'pass'],
  ['abc1234-dirty', 'warn'],
  ['abc1235', 'fail'],
  ['0.9.16', 'skip'],
])('the UE4 tag %s, against commit abc1234ef01, is a %s', async (tag, status) => {
  const { findings } = await inspect(await ue4({ tag }), { expectCommit: 'abc1234ef01' });
  expect(findings.filter(({ id }) => id === 'expectation')).toMatchObject([{ status }]);
});

it.each<[string, Ue4ReleaseOptions, boolean | null]>([
  ['nothing to go by', {}, null],
  [
    'its symbols',
    { files: { [BINARY]: { content: elfFile({ searchPaths: ['_ZN5carla4ros24ROS2'] }), mode: 0o755 } } },
    true,
  ],
  ['a symbol file with it', { files: { [`${BINARY}.sym`]: 'FUNC carla::ros2::ROS2::Enable' } }, true],
  ['the module on', { files: { [MODULES]: 'CarSim OFF Ros2 ON\n' } }, true],
  ['the module off', { files: { [MODULES]: 'CarSim ON Ros2 OFF\n' } }, false],
  [
    'the module on, but a symbol file without it',
    { files: { [MODULES]: 'Ros2 ON', [`${BINARY}.sym`]: 'carla::rpc::Server' } },
    false,
  ],
  ['a Windows server', { platform: 'Windows', tag: '0.9.16' }, false],
])('ROS 2 in a UE4 release with %s', async (_, options, ros2) => {
  const report = await inspectAlike(await ue4(options), { expectRos2: true });
  expect([report.package?.ros2, problems(report)]).toEqual([
    ros2,
    ros2 ? [] : [ros2 === null ? 'skip expectation' : 'fail expectation'],
  ]);
  expect(report.verdict).toBe(ros2 ? 'ok' : ros2 === null ? 'unproven' : 'failed');
});

it('what a lone container cannot show does not pass', async () => {
  const { containers } = await ue5();
  const report = await inspect(containers!.pak.file, {
    expectConfig: 'Shipping',
    expectCommit: 'abcdef0',
    expectRos2: true,
  });
  expect(problems(report)).toEqual([
    'skip imports',
    'fail expectation',
    'skip expectation',
    'skip expectation',
  ]);
});

it.each<InspectOptions>([{ expectConfig: 'Release' }, { expectCommit: 'main' }, { expectCommit: 'abc' }])(
  '%o is refused before anything is read',
  async (options) => {
    await expect(inspect('absent', options)).rejects.toMatchObject({ code: 'usage' });
  },
);

it('one map can be excused, and not the others', async () => {
  const folder = await ue4({ maps: ['Town01', 'Town12'].map((map) => ({ map, navigation: false })) });
  const strictly = (...ignore) => inspect(folder, { strict: true, ignore: ['release-size', ...ignore] });
  const report = await strictly('map-navigation:town12');
  expectProblems(report, ['warn map-navigation', 'skip map-navigation'], 'Town01 has no Nav data');
  expect(report.ok).toBe(false);
  expect((await strictly('map-navigation:Town12', 'map-navigation:Town01')).ok).toBe(true);
});

it.each([
  ['a decoder', { ioStore: { method: 'Oodle' } }, /ooz-wasm|decoder/],
  ['a key', { ioStore: { encryption: { key: TEST_KEY } } }, /key/i],
] as const)(
  'full depth is not reached without %s, which leaves the package unproven',
  async (_, options, fix) => {
    const { folder } = await ue5({ ...options, fullSize: true });
    const report = await inspect(folder, { strict: true });
    expect(report.findings.filter(({ id }) => id === 'depth')).toMatchObject([
      { skipped: 'unproven', fix: expect.stringMatching(fix) },
    ]);
    expect([report.verdict, report.ok, report.depth === 'full']).toEqual(['unproven', false, false]);
  },
);
