import { describe, expect, test } from 'vitest';
import {
  checkEngine,
  checkMachine,
  checkPythonForBoost,
  checkPythonRange,
  checkTools,
} from '../src/index.js';

const line = ({ status, id, subject, message, fix }) =>
  `${status} ${id}${subject ? `:${subject}` : ''} ${message} ${fix}`;
const expectProblems = (findings, patterns) =>
  expect(findings.filter(({ status }) => status !== 'pass').map(line)).toEqual(
    patterns.map((pattern) => expect.stringMatching(pattern)),
  );

describe('the machine', () => {
  const GIB = 1024 ** 3;
  const sound = {
    userId: 1000,
    unwritable: [],
    disk: { path: '/x', freeBytes: 30 * GIB, freeInodes: 200_000 },
    memory: { total: 15 * GIB, available: GIB },
  };

  test.each([
    [{}],
    [{ userId: undefined }],
    [{ userId: 0 }, /^fail root-user/],
    [{ unwritable: ['/a b'] }, /^fail file-ownership .*chown .*'\/a b'/],
    [{ disk: { ...sound.disk, freeBytes: 30 * GIB - 1 } }, /^warn disk-space .*30 GiB may be needed/],
    [{ disk: { ...sound.disk, freeInodes: 199_999 } }, /^warn disk-space .*inodes/],
    [{ memory: { total: 15 * GIB - 1, available: GIB } }, /^warn memory/],
  ])('with %j', (change, ...expected) => {
    expectProblems(checkMachine({ ...sound, ...change }, 30 * GIB), expected);
  });
});

describe('engine', () => {
  const at = (major, minor, more) => ({
    path: '/e',
    present: true,
    version: major && { major, minor },
    missingPrograms: [],
    ...more,
  });
  const need = (kind) => ({ kind, path: 'Engine/x', namedBy: 'Y' });

  test.each([
    ['ue4', at(4, 26), [], /^pass engine Unreal Engine 4\.26/],
    ['ue4', at(), [], /^pass/],
    ['ue4', undefined, [], /^fail .*UE4_ROOT is not set/],
    ['ue4', at(4, 26, { present: false }), [], /^fail .*no Engine folder/],
    ['ue4', at(4, 24), [], /^fail .*needs 4\.26/],
    ['ue4', at(5, 26), [], /^fail .*needs 4\.26/],
    [
      'ue4',
      at(4, 26, { missingPrograms: ['UE4Editor'] }),
      [need('compiler')],
      /^fail .*not built: UE4Editor/,
    ],
    ['ue4', at(4, 26), [need('compiler')], /^fail .*clang that Y names: Engine\/x Run \.\/Setup\.sh/],
    ['ue4', at(4, 26), [need('compiler'), need('fork')], /^fail .*not CARLA's fork/],
    ['ue4', at(4, 27), [need('fork')], /^fail .*not CARLA's fork/],
    ['ue5', at(5, 8), [], /^pass/],
    ['ue5', at(5, 5), [], /^fail .*CARLA_UNREAL_ENGINE_PATH/],
    ['ue5', at(5, 9), [], /^warn/],
    ['ue5', at(), [], /^fail .*Build\.version/],
  ])('for %s, %j that lacks %j', (id, engine, unmet, expected) => {
    expect(line(checkEngine(engine, id, unmet))).toMatch(expected);
  });
});

test.each([
  [{ make: '/bin/make' }, /^pass/],
  [
    { make: '/bin/make', ninja: undefined, python: undefined },
    /^fail .*: ninja, python .*install ninja-build python-is-python3$/,
  ],
  [{ '/usr/bin/clang-8': undefined, '/usr/bin/clang++-8': undefined }, /^fail .*install clang-8$/],
])('the tools %j', (found, expected) => {
  expect(line(checkTools(found))).toMatch(expected);
});

describe('python', () => {
  const python = (change) => ({
    name: 'python3',
    path: '/p',
    version: '3.10.12',
    missingModules: [],
    ...change,
  });

  test.each([
    [{}, '1.80.0'],
    [{ hasHeaders: true, numpy: '1.26.4' }, '1.80.0'],
    [{ hasHeaders: false }, undefined, /^fail python .*python3\.10-dev/],
    [{ numpy: '2.0.0' }, '1.86.0', /^fail python .*NumPy 2\.0\.0.*'numpy<2'/],
    [{ numpy: '2.0.0' }, '1.87.0'],
    [{ numpy: '2.0.0' }, undefined],
  ])('%j for Boost %s', (change, boost, ...expected) => {
    expectProblems(checkPythonForBoost(python(change), boost), expected);
  });

  test.each([
    ['3.10.0', { least: '3.10', most: '3.15' }],
    ['3.15.2', { least: '3.10', most: '3.15' }],
    ['3.9.18', { least: '3.10', most: '3.15' }, /^fail python .*needs 3\.10 to 3\.15/],
    ['3.16.0', { most: '3.15' }, /needs 3\.15 or older/],
    ['3.7.0', { least: '3.8' }, /needs 3\.8 or newer/],
    ['3.7.0', {}],
    [undefined, { least: '3.8' }],
  ])('%s in %j', (version, range, ...expected) => {
    expectProblems(checkPythonRange(python({ version }), range), expected);
  });
});
