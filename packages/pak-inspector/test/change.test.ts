import { about, fail, pass, skip, unproven, warn } from '@carla/report';
import { expect, test } from 'vitest';
import { addedProblems } from '../src/change/inspect-change.js';
import { withAbsences } from '../src/checks/absences.js';

const lacks = (names, count) => withAbsences(fail('imports', 'absent', 'Mend it.'), names, count);
const unread = unproven('imports', 'unread', 'Give a key.');
const boot = (message) => fail('boot-files', message, 'Mend it.');
const roads = (map, message) => about(map, fail('map-roads', message, 'Mend it.'));

test.each([
  ['a failure in place of a pass', [pass('boot-files', 'fine')], [boot('no A')], ['no A']],
  ['a failure in place of a warning', [warn('boot-files', 'no A', 'Mend it.')], [boot('no A')], ['no A']],
  ['a failure that has shrunk', [boot('no A, B')], [boot('no A')], []],
  ['a failure in other words', [boot('no A and 2 more')], [boot('no A and 3 more')], []],
  ['a second absent package', [lacks(['A'])], [lacks(['A', 'B'])], ['absent']],
  ['another absent package', [lacks(['A'])], [lacks(['B'])], ['absent']],
  ['fewer absent packages', [lacks(['A', 'B'])], [lacks(['B'])], []],
  ['more packages that are only counted', [lacks(['A'], 3)], [lacks(['A'], 4)], ['absent']],
  ['a name that was only counted before', [lacks(['A'], 3)], [lacks(['B'], 2)], []],
  ['a check that becomes unproven', [skip('imports', 'none')], [unread], ['unread']],
  ['a check that stays unproven', [unread], [unread], []],
  ['a second failure of one check', [boot('no A')], [boot('no map'), boot('no A')], ['no map']],
  ['another fault of the same map', [roads('One', 'cut')], [roads('One', 'absent')], []],
  ['the same fault of another map', [roads('One', 'cut')], [roads('Two', 'cut')], ['cut']],
  ['a pass in place of a failure', [boot('no A')], [pass('boot-files', 'fine')], []],
])('what %s adds', (_, before, after, expected) => {
  expect(addedProblems(before, after).map(({ message }) => message)).toEqual(expected);
});
