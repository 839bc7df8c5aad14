import { expect, test } from 'vitest';
import { createLogFollower } from '../../src/index.js';
import { banner, TOOL_SUCCEEDED } from '../helpers.js';

function follow(lines, size = Infinity) {
  const events = [];
  const follower = createLogFollower((event) =>
    events.push(event.type === 'phase' ? event.phase : `${event.label} ${event.done}/${event.total}`),
  );
  const bytes = Buffer.from(lines.join('\r\n'));
  for (let at = 0; at < bytes.length; at += size) follower.write(bytes.subarray(at, at + size));
  follower.end();
  return { events, facts: follower.facts };
}

const UE4 = [
  '\x1b[1;35mSetup.sh: CARLA version 0.9.16.\x1b[0m',
  '-- The CXX compiler identification is Clang 10.0.1',
  '[1/2] Building CXX object a.o',
  'BuildCarlaUE4.sh: Build CarlaUE4 project.',
  '  [12/198] Compile Module.Carla.cpp',
  'BuildCarlaUE4.sh: Success!',
  'BuildPythonAPI.sh: Building Python API wheel for Python 3.',
  "\x1b[1;35mPackage.sh: Packaging version 'abc1234-dirty' (Shipping).\x1b[0m",
  banner('BUILD COMMAND STARTED'),
  banner('COOK COMMAND STARTED'),
  '[2021.12.16-03.13.09:389][  0]LogCook: Display: Cooked packages 400 Packages Remain 260 Total 660',
  ...TOOL_SUCCEEDED,
  banner('STAGE COMMAND STARTED'),
  banner('ARCHIVE COMMAND STARTED'),
  'Package.sh: Packaging CARLA release.',
  "Package.sh: Preparing environment for cooking 'Harbor'.",
  '\x1b[1;35mPackage.sh: CARLA release created at /srv/é/Dist/CARLA_abc1234-dirty.tar.gz\x1b[0m',
  'Package.sh: Success!',
];

test.each([1, 7, Infinity])('a UE4 build is followed in pieces of %d bytes', (size) => {
  const { events, facts } = follow(UE4, size);
  expect(events.join(', ')).toBe(
    'dependencies, compile 1/2, compile, compile 12/198, wheel, compile, cook, cook 400/660, stage, archive, cook',
  );
  expect(facts).toEqual({
    phase: 'cook',
    tag: 'abc1234-dirty',
    releasePath: '/srv/é/Dist/CARLA_abc1234-dirty.tar.gz',
    lastLine: 'Package.sh: Success!',
    cookSucceeded: false,
    copyRetried: false,
  });
});

test('a UE5 build is followed', () => {
  const { events, facts } = follow([
    '-- CARLA: package(Shipping): cooking only /Game/A',
    '[0/2] Re-checking globbed directories...',
    '[1/9] Building CXX object a.o',
    '* Building wheel...',
    '-- The CXX compiler identification is Clang 18',
    '[1/3] Building CXX object b.o',
    '[197/198] Link (lld) CarlaUnreal-Linux-Shipping',
    banner('COOK COMMAND STARTED'),
    banner('STAGE COMMAND STARTED'),
    'Failed to copy a.ucas to b.ucas, deleting, waiting 10s and retrying.',
    banner('PACKAGE FLATTENING LAYOUT STARTED'),
    banner('COMPRESSING PACKAGE STARTED'),
    '[9/9] Done',
  ]);
  expect(events.join(', ')).toBe(
    'configure, compile, compile 1/9, wheel, compile 1/3, compile, compile 197/198, cook, stage, archive',
  );
  expect(facts.copyRetried).toBe(true);
});

test('shader counts only move forward while more are queued', () => {
  const lines = [0, 100, 60, 90, 0, 0, 5].map(
    (left) => `LogShaderCompilers: Display: Shaders left to compile ${left}`,
  );
  expect(follow(lines).events).toEqual(
    ['0/100', '40/100', '40/130', '130/130', '0/5'].map((n) => `shaders ${n}`),
  );
});

test('a cook counts as succeeded only until its editor exits', () => {
  const hung = [TOOL_SUCCEEDED[0], 'LogContentStreaming: Display: There are 1 unreleased StreamingManagers'];
  expect(follow(hung).facts.cookSucceeded).toBe(true);
  for (const next of [
    TOOL_SUCCEEDED[1],
    'Package.sh: Cooking package P took 3 seconds.',
    'Running engine for game: CarlaUE4',
  ]) {
    expect(follow([...hung, next]).facts.cookSucceeded).toBe(false);
  }
});

test('only the start of an endless line is kept, and the next line is read', () => {
  const endless = 'x'.repeat(1_000_000);
  expect(follow([endless], 5000).facts.lastLine).toHaveLength(8192);
  expect(follow([endless, banner('COOK COMMAND STARTED')], 5000).events).toEqual(['cook']);
});

test.each([
  ['Linux', (name) => `Commandlet: /ue/Engine/Binaries/Linux/UE4Editor /c/CarlaUE4.uproject -run=${name} -a`],
  ['Windows', (name) => `Commandlet: ['C:/ue/Engine/Binaries/Win64/UE4Editor', '-run=${name}', '-a']`],
])('an import on %s is followed by its editor steps, which are no cooks', (_, command) => {
  const steps = [
    'ImportAssets',
    'ImportAssets',
    'MoveAssets',
    'PrepareAssetsForCooking',
    'LoadAssetMaterials',
  ];
  const lines = steps.flatMap((name) => [command(name), 'Copying "a.fbx" to "b.fbx"', TOOL_SUCCEEDED[0]]);
  const { events, facts } = follow(['Setup.sh: CARLA version 0.9.15.', ...lines]);
  expect(events.join(', ')).toBe('dependencies, import, sort, level, decals');
  expect(facts.cookSucceeded).toBe(false);
});

test('Package.bat is followed through a release', () => {
  const { events } = follow([
    '-[Setup]: [Batch params]: --boost-toolset msvc-14.2',
    '-[BuildPythonAPI]: [Batch params]: --py3',
    '-[Package]: [Batch params]: --ue-version 4.26 --clean-intermediate',
    '  [3/40] Module.Carla.cpp',
    banner('COOK COMMAND STARTED'),
    ...TOOL_SUCCEEDED,
    '"-[Package]: Adding extra files to package..."',
    '-[Package]: Building package...',
  ]);
  expect(events.join(', ')).toBe('dependencies, wheel, compile, compile 3/40, cook, stage, archive');
});

test('Package.bat is followed through asset packages', () => {
  const each = (name) => [
    `Preparing environment for cooking '${name}'.`,
    `Cooking: /Game/${name}/Maps/${name}`,
    TOOL_SUCCEEDED[0],
    `Copying files to '${name}'...`,
    `Packaging '${name}'...`,
  ];
  const { events, facts } = follow([
    '-[Package]: [Batch params]: --packages=A,B',
    ...each('A'),
    ...each('B'),
  ]);
  expect(events.join(', ')).toBe('cook, stage, archive, cook, stage, archive');
  expect(facts.cookSucceeded).toBe(false);
});
