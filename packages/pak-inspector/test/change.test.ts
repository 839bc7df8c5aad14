import { about, fail, pass, warn } from '@carla/report';
import { expect, test } from 'vitest';
import { addedProblems } from '../src/change/inspect-change.js';

const boot = (message) => fail('boot-files', message, 'Mend it.');
const roads = (map, message) => about(map, fail('map-roads', message, 'Mend it.'));

test.each([
  ['a failure in place of a pass', [pass('boot-files', 'fine')], [boot('no A')], ['no A']],
  ['a failure in place of a warning', [warn('boot-files', 'no A', 'Mend it.')], [boot('no A')], ['no A']],
  ['a failure that has shrunk', [boot('no A, B')], [boot('no A')], []],
  ['a list that has grown', [boot('no /G/A')], [boot('no /G/A, /G/B')], ['no /G/A, /G/B']],
  ['another absent file', [boot('no a.so')], [boot('no b.so')], ['no b.so']],
  ['a longer rest', [boot('/G/A and 2 more')], [boot('/G/A and 3 more')], ['/G/A and 3 more']],
  ['a name that moves up from the rest', [boot('/G/A and 2 more')], [boot('/G/B and 1 more')], []],
  ['another importer', [boot('/G/A (for a.uasset)')], [boot('/G/A (for b.uasset)')], []],
  ['a second failure of one check', [boot('no A')], [boot('no map'), boot('no A')], ['no map']],
  ['another fault of the same map', [roads('One', 'cut')], [roads('One', 'absent')], []],
  ['the same fault of another map', [roads('One', 'cut')], [roads('Two', 'cut')], ['cut']],
  ['a pass in place of a failure', [boot('no A')], [pass('boot-files', 'fine')], []],
])('what %s adds', (_, before, after, expected) => {
  expect(addedProblems(before, after).map(({ message }) => message)).toEqual(expected);
});
