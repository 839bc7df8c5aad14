import { tempFolder, writeTree } from '@carla/fixtures';
import { describe, expect, onTestFinished, test } from 'vitest';
import { chooseArchiver, compresses } from '../src/build/archiving.js';
import { effectiveOptions } from '../src/build/effects.js';
import { toRequest } from '../src/build/request.js';
import { checkCachedOptions, checkDlssSdk, checkOptionsTakeEffect } from '../src/checks/options.js';
import { checkRos2, checkRos2Built } from '../src/checks/ros2.js';
import { confirmConfiguration } from '../src/configure/confirm.js';
import { planConfiguration } from '../src/configure/plan.js';
import { faultOfDlssSdk } from '../src/facts/dlss.js';
import { expectFindings, factsWith, scoped } from './support.js';

const DLSS = 'CARLA_DLSS_SDK_PATH';
const NO_COMPRESSION = 'CARLA_UNREAL_PACKAGE_NO_COMPRESSION';
const PAUSED = 'CARLA_PACKAGE_PAUSED_COMPRESSION';
const inertSettings = { ENABLE_OSM2ODR: 'it has none', CARLA_BASE_RELEASE: 'it has none' };

describe('checks', () => {
  test.each([
    [{}, []],
    [{ BUILD_CARLA_UNREAL: 'OFF' }, [/^fail configured: .*-DBUILD_CARLA_UNREAL=ON/]],
    [{ CARLA_IGNORE_COOK_ERRORS: '1' }, [/^warn cook-errors/]],
  ])('the cached options %j', (cache, patterns) => {
    expectFindings(
      checkCachedOptions((name) => cache[name]),
      patterns,
    );
  });

  test.each([
    [{ rss: true, osm2odr: false, baseRelease: '' }, []],
    [
      { osm2odr: true, baseRelease: 'a' },
      [/^warn configured: .*`osm2odr`.*no effect/, /^warn .*`baseRelease`/],
    ],
  ])('the options %j where some do nothing', (options, patterns) => {
    expectFindings(checkOptionsTakeEffect({ inertSettings }, options), patterns);
  });

  test('a DLSS SDK that CARLA would pass over fails when asked for, and otherwise warns', async () => {
    const sdk = tempFolder(onTestFinished);
    await writeTree(sdk, { 'include/a.h': '' });
    const check = (setting, dlssFiles, asked) => checkDlssSdk(faultOfDlssSdk(setting, { dlssFiles }), asked);
    for (const setting of [undefined, '', 'Disabled', sdk])
      expectFindings(check(setting, ['include'], true), []);
    expectFindings(check(`${sdk}/absent`, [], true), [/^fail configured: .*absent is no folder/]);
    expectFindings(check(sdk, ['include', 'lib/*.a'], false), [/^warn configured: .*lacks lib\/\*\.a/]);
  });

  test.each([
    [{ enabled: true, inOptions: true, inLibrary: true }, false, true, /^pass ros2: ROS 2 is on/],
    [{ enabled: false, inOptions: false, inLibrary: false }, false, true, /^pass ros2: ROS 2 is off/],
    [{ enabled: true }, false, true, /^pass ros2/],
    [{ enabled: true }, true, true, /^warn ros2: .*Intermediate\/Build/],
    [{ enabled: true }, true, false, /^pass ros2/],
    [{ enabled: false, inOptions: true }, false, true, /^warn ros2/],
    [{ enabled: true, inLibrary: false }, false, true, /^warn ros2/],
  ])('ros2 before the cook: %j, flips: %s, may be missed: %s', (state, flips, mayBeMissed, pattern) => {
    expectFindings(checkRos2({ project: '/p' }, state, { flips, mayBeMissed }), [pattern]);
  });

  test.each([
    [{ enabled: true, inOptions: true, inLibrary: true }, [/^pass ros2: .*with ROS 2/]],
    [{ enabled: true, inLibrary: false }, [/^warn ros2: .*no ROS 2 symbols/]],
    [{ enabled: true }, [/^skip ros2/]],
    [
      { enabled: true, inOptions: false, inLibrary: true },
      [/^fail ros2: ENABLE_ROS2 is on.*another build tree/],
    ],
    [{ enabled: false, inOptions: true }, [/^fail ros2: ENABLE_ROS2 is off/]],
    [{ enabled: false, inOptions: false, inLibrary: false }, [/^pass ros2: .*without/]],
    [{ enabled: false, inLibrary: true }, []],
    [{ enabled: false }, []],
  ])('ros2 after the cook: %j', (state, patterns) => {
    expectFindings(checkRos2Built({ project: '/p' }, state), patterns);
  });

  test.each([
    [{ ENABLE_ROS2: true, CARLA_UNREAL_ENGINE_PATH: '/new' }, { ENABLE_ROS2: '1' }, undefined, []],
    [{ ENABLE_ROS2: true }, {}, undefined, [/^fail ros2: ENABLE_ROS2 was set to "ON"/]],
    [{ CARLA_MAPS_TO_COOK: 'a', ENABLE_RSS: true }, {}, undefined, [/^fail cook-scope/, /^fail configured/]],
    [{ [DLSS]: 'disabled' }, { [DLSS]: 'disabled' }, '/sdk', [/^fail configured: .*built with "\/sdk"/]],
    [{ [DLSS]: 'disabled' }, { [DLSS]: 'disabled' }, 'disabled', []],
    [{ [DLSS]: 'disabled' }, { [DLSS]: 'disabled' }, undefined, []],
    [{ [DLSS]: '' }, {}, '/sdk', []],
    [{ [DLSS]: '' }, {}, 'disabled', [/^fail configured/]],
    [{ [DLSS]: '/' }, { [DLSS]: '/' }, '/.', []],
    [{ [DLSS]: '/' }, { [DLSS]: '/' }, '/sdk', [/^fail configured/]],
  ])('reading back %j from the cache %j and the SDK %s', (settings, cache, dlss, patterns) => {
    const tree = { cache: new Map(Object.entries(cache)), handedOver: { dlss } };
    expectFindings(confirmConfiguration(tree, settings), patterns);
  });
});

describe('the plan', () => {
  const LEFT_PAUSED = { cache: { [NO_COMPRESSION]: 'ON', [PAUSED]: 'ON' } };
  test.each([
    [{}, {}, {}, false],
    [{ sources: { inertSettings } }, { osm2odr: true }, {}, false],
    [{}, { osm2odr: true, baseRelease: 'a' }, { ENABLE_OSM2ODR: true, CARLA_BASE_RELEASE: 'a' }, true],
    [LEFT_PAUSED, {}, { [NO_COMPRESSION]: false, [PAUSED]: false }, true],
    [LEFT_PAUSED, { configureArgs: [`-D${NO_COMPRESSION}=ON`] }, { [PAUSED]: false }, true],
    [{ cache: { [NO_COMPRESSION]: 'ON', [PAUSED]: 'OFF' } }, {}, {}, false],
    [{ cache: { [DLSS]: 'disabled' }, tree: { handedOver: { dlss: '/sdk' } } }, {}, {}, true],
    [{ cache: { [DLSS]: '/absent' }, tree: { handedOver: { dlss: '/sdk' } } }, {}, {}, false],
    [{ tree: { handedOver: { command: '/engine/Engine/RunUAT.sh' } } }, {}, {}, false],
    [
      { tree: { handedOver: { command: '/old/Engine/RunUAT.sh' } } },
      {},
      { CARLA_UNREAL_ENGINE_PATH: '/engine' },
      true,
    ],
  ])('%j with %j sets %j', (changes, options, settings, needed) => {
    const plan = planConfiguration(...scoped(changes, options), options);
    expect([plan.settings, plan.needed]).toEqual([settings, needed]);
  });

  test.each([
    [{}, true, 'carla'],
    [{}, false, 'nobody'],
    [{ zip: false }, true, 'nobody'],
    [{ zip: true }, true, 'carla'],
    [{ zip: true }, false, 'us'],
    [{ fastArchive: true }, false, 'us'],
    [{ archiveSuffix: 'old' }, true, 'us'],
    [{ archiveSuffix: 'old' }, false, 'nobody'],
  ])('%j, where CARLA compresses: %s, is archived by %s', (options, carlaCompresses, archiver) => {
    expect(chooseArchiver(toRequest(options), carlaCompresses)).toBe(archiver);
  });

  test.each([
    ['ON', {}, false],
    ['OFF', { buildType: 'Debug' }, true],
    [undefined, {}, true],
    [undefined, { buildType: 'Debug' }, false],
    [undefined, { buildType: 'Debug', cache: new Map() }, true],
  ])('with no-compression %s in the tree %j, CARLA compresses: %s', (setting, tree, expected) => {
    expect(compresses(setting, tree)).toBe(expected);
  });

  test.each([
    [{ zip: false, fastArchive: true }, /none by/],
    [{ archiveSuffix: '../x' }, /cannot be an archive suffix/],
    [{ archiveSuffix: 'x.zip' }, /ends like an archive/],
    [{ buildArgs: ['--chrono'] }, /has no --chrono/],
    [{ buildArgs: ['-j', '8', '-DA=1', '--', '-k'] }, /has no -DA=1/],
  ])('%j is refused', (options, message) => {
    expect(() => toRequest(options)).toThrow(expect.objectContaining({ code: 'usage' }));
    expect(() => toRequest(options)).toThrow(message);
  });

  test('what cmake --build takes, and anything for Ninja, is passed on', () => {
    const buildArgs = ['-j8', '--parallel', '4', '--verbose', '--', '-k', '0'];
    expect(toRequest({ buildArgs }).buildArgs).toEqual(buildArgs);
  });

  test('a receipt records as off what does nothing in this checkout', () => {
    const cache = { ENABLE_OSM2ODR: 'ON', ENABLE_RSS: 'ON', [DLSS]: 'disabled' };
    const record = (sources) => effectiveOptions(factsWith({ sources }), (name) => cache[name]);
    expect(record({})).toMatchObject({
      preset: 'Release',
      osm2odr: true,
      ros2: false,
      dlss: false,
      baseRelease: 'carla-1.0-Linux',
    });
    expect(record({ inertSettings })).toMatchObject({ osm2odr: false, rss: true });
    expect(record({ inertSettings })).not.toHaveProperty('baseRelease');
  });
});
