import { about, fail, pass, warn } from '@carla/report';
import { expect, test } from 'vitest';
import { addedProblems } from '../src/change/inspect-change.js';

const boot = (message) => fail('boot-files', message, 'Mend it.');
const roads = (map, message) => about(map, fail('map-roads', message, 'Mend it.'));

test.each([
  ['a failure in place of a pass', [pass('boot-files', 'fine')], [boot('no A')], ['no A']],
  ['a failure in place of a warning', [warn('boot-files', 'no A', 'Mend it.')], [boot('no A')], ['no A']],
  ['a failure that has shrunk', [boot('no A, B')], [boot('no A')], []],
  ['a second failure of one check', [boot('no A')], [boot('no map'), boot('no A')], ['no map']],
  ['another fault of the same map', [roads('One', 'cut')], [roads('One', 'absent')], []],
  ['the same fault of another map', [roads('One', 'cut')], [roads('Two', 'cut')], ['cut']],
  ['a pass in place of a failure', [boot('no A')], [pass('boot-files', 'fine')], []],
])('what %s adds', (_, before, after, expected) => {
  expect(addedProblems(before, after).map(({ message }) => message)).toEqual(expected);
});
