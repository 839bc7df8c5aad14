import { chmodSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { checkEngine, checkMachine } from '../src/index.js';
import { findUnwritable } from '../src/machine/ownership.js';

const GIB = 1024 ** 3;
const sound = {
  userId: 1000,
  unwritable: [],
  disk: { path: '/x', freeBytes: 31 * GIB, freeInodes: Infinity },
  memory: { total: 15.5 * GIB, available: GIB },
};

test.each([
  [{}, []],
  [{ userId: 0 }, ['root-user fail']],
  [{ unwritable: ['/a b'] }, ['file-ownership fail']],
  [{ disk: { ...sound.disk, freeBytes: 29 * GIB } }, ['disk-space warn']],
  [{ disk: { ...sound.disk, freeInodes: 10 } }, ['disk-space warn']],
  [{ memory: { total: 8 * GIB, available: GIB } }, ['memory warn']],
])('a machine with %j gives %j', (change, expected) => {
  const problems = checkMachine({ ...sound, ...change }, 30 * GIB).filter(({ status }) => status !== 'pass');
  expect(problems.map(({ id, status }) => `${id} ${status}`)).toEqual(expected);
});

test.each([
  ['ue4', [4, 26], 'pass'],
  ['ue4', [5, 8], 'fail'],
  ['ue5', [5, 5], 'fail'],
  ['ue5', [5, 9], 'warn'],
  ['ue5', undefined, 'fail'],
])('for %s, engine %j is a %s', (line, numbers, status) => {
  const version = numbers && { major: numbers[0], minor: numbers[1] };
  expect(checkEngine({ path: '/e', present: true, version, missingPrograms: [] }, line).status).toBe(status);
});

test('an unwritable folder deep in a build tree is found, unless root can write it anyway', () => {
  const tree = tempFolder(onTestFinished);
  const locked = join(tree, 'a/b/locked');
  mkdirSync(locked, { recursive: true });
  chmodSync(locked, 0o555);
  const expected = process.getuid() === 0 ? [] : [locked];
  expect(findUnwritable([], [tree])).toEqual(expected);
  expect(findUnwritable([join(locked, 'Dist/new')], [])).toEqual(expected);
});
