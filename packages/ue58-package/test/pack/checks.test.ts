import { expect, test } from 'vitest';
import {
  checkMapsAreNew,
  checkMetadata,
  checkName,
  checkOwnSources,
  checkProps,
  checkRoads,
  checkVersion,
} from '../../src/pack/checks.js';
import { checkTool, takesShortVersions, toolStep } from '../../src/pack/tool.js';

const [TOWN01, TOWN10] = ['/Game/Carla/Maps/Town01', '/Game/Carla/Maps/Town10HD_Opt'];
const NAMESAKE = '/Game/Mine/Maps/Town10HD_Opt';
const PROJECT = [TOWN01, TOWN10, NAMESAKE];
const base = (more = {}) => ({
  metadata: '/m.tar.gz',
  release: 'carla-1.0-Linux',
  cooked: new Set([TOWN10.toLowerCase()]),
  ...more,
});
const maps = (...paths) => paths.map((path) => ({ path, roads: ['/roads.xodr'] }));
const statuses = (findings) => findings.map(({ status }) => status).join();

test.each([
  ['Harbor_2', 'pass'],
  ['2Harbor', 'fail'],
  ['my-pack', 'fail'],
  ['../Harbor', 'fail'],
  ['game', 'fail'],
  ['dlss', 'fail'],
])('the name %s is a %s', (name, status) => {
  expect(checkName(name, ['DLSS']).status).toBe(status);
});

test.each([
  ['1.2.3', false, ''],
  ['1.2.3-rc.1', false, ''],
  ['1.2', false, 'fail'],
  ['1.2', true, ''],
  ['1', true, 'fail'],
  ['1.2.3/..', true, 'fail'],
])('the version %s, with short ones allowed %s, gives "%s"', (version, mayBeShort, expected) => {
  expect(statuses(checkVersion(version, mayBeShort))).toBe(expected);
});

test.each([
  [{}, undefined, /built as they are/],
  [{ maps: ['town01', '/Mine/Maps/Quay'] }, '1.0.0', /built as they are/],
  [{ maps: ['Town01'] }, undefined, /also hold Quay/],
  [{ maps: ['Town01', 'Quay', 'Town02'] }, undefined, /lack Town02/],
  [{ props: [{ name: 'Bench', path: '/Game/Bench.Bench' }] }, undefined, /lack the prop Bench/],
  [{}, '2.0.0', /are of version 1.0.0/],
])('own sources, asked for %j at %s', (request, version, message) => {
  const own = { folder: '/src', version: '1.0.0', maps: maps(TOWN01, '/Mine/Maps/Quay'), props: [] };
  expect(checkOwnSources(own, { maps: [], props: [], ...request }, version)).toMatchObject({
    status: message.source.startsWith('built') ? 'pass' : 'fail',
    message: expect.stringMatching(message),
  });
});

test.each([
  ['alone', {}, 'pass'],
  ['unreadable', { cooked: undefined }, 'warn'],
  ['of its package', { folder: { release: 'CARLA-1.0-linux', maps: [TOWN10] } }, 'pass'],
  ['of a package that cannot be listed', { folder: { release: 'carla-1.0-Linux' } }, 'pass'],
  ['of another stamp', { folder: { release: 'scoped', maps: [TOWN10] } }, 'fail'],
  ['beside a package with no stamp', { folder: { maps: [TOWN10] } }, 'fail'],
  ['of a later build with other maps', { folder: { release: 'carla-1.0-Linux', maps: [TOWN01] } }, 'fail'],
])('metadata that is %s', (_, facts, status) => {
  expect(checkMetadata(base(facts), PROJECT).status).toBe(status);
});

test.each([
  [[TOWN01], {}, 'pass'],
  [[TOWN01, TOWN10], {}, 'fail'],
  [[NAMESAKE], {}, 'fail'],
  [[TOWN01, '/Game/Mine/Town01'], {}, 'fail'],
  [[TOWN10], { cooked: undefined }, 'skip'],
  [[], {}, ''],
])('the maps %j against the base', (paths, facts, expected) => {
  expect(statuses(checkMapsAreNew(maps(...paths), base(facts), PROJECT))).toBe(expected);
});

test.each([
  [{ status: 'pass' }, 'pass'],
  [{ status: 'warn', problem: 'has no driving lane' }, 'warn'],
  [{ status: 'fail', problem: 'is empty' }, 'fail'],
  [undefined, 'fail'],
])('roads that are %j', (verdict, status) => {
  const files = [{ name: 'Town01', roads: verdict && { ...verdict, path: '/OpenDrive/Town01.xodr' } }];
  expect(checkRoads(maps(TOWN01), files)).toMatchObject([{ id: 'road-staging', status }]);
});

test('a prop whose mesh does not exist is named', () => {
  const props = ['Here', 'Gone'].map((name) => ({ name, path: `/Game/${name}.${name}` }));
  expect(checkProps(props, (path) => path === '/Game/Here')).toMatchObject([
    { status: 'fail', subject: 'Gone' },
  ]);
});

test.each([
  [{ build: ['--base', '--maps'] }, ['/Game/Bench'], 'pass'],
  [{ build: ['--base'] }, [], 'pass'],
  [{ build: ['--base'] }, ['/Game/Bench'], 'fail'],
  [{ build: [] }, [], 'fail'],
])('a tool whose help names %j, given --maps %j', (options, meshes, status) => {
  const call = { subcommand: 'build', options: { '--base': ['m'], '--maps': meshes } };
  expect(checkTool({ python: 'python3', options }, [call]).status).toBe(status);
});

test('short versions are told by --maps-file', () => {
  expect([['--maps-file'], ['--base']].map((create) => takesShortVersions({ options: { create } }))).toEqual([
    true,
    false,
  ]);
});

test('an argument for AutomationTool cannot pass for an option of the tool', () => {
  const call = { subcommand: 'build', pack: 'P', options: { '--uat-arg': ['-verbose'], '--maps': [] } };
  expect(toolStep({ script: 'tool.py' }, call, '/root').args).toEqual([
    'tool.py',
    'build',
    'P',
    '--uat-arg=-verbose',
  ]);
});
