import { describe, expect, test } from 'vitest';
import { checkMapFiles } from '../src/index.js';

const line = ({ status, id, subject, message, fix }) =>
  `${status} ${id}${subject ? `:${subject}` : ''} ${message} ${fix}`;

describe("a map's files", () => {
  const file = (status) => ({ path: '/C/D/F', status, problem: 'is odd', fix: 'Mend it.' });

  test.each([
    [{}, []],
    [{ roads: file('pass'), navigation: file('pass') }, []],
    [{ roads: file('fail') }, ['fail road-staging:A D/F is odd Mend it.']],
    [{ roads: file('warn') }, ['warn road-staging:A D/F is odd Mend it.']],
    [{ roads: file('skip') }, ['skip road-staging:A D/F is odd undefined']],
    [{ navigation: file('fail') }, ['warn map-navigation:A D/F is odd Mend it.']],
    [{ traffic: file('warn') }, ['warn map-traffic:A D/F is odd Mend it.']],
  ])('%j', (files, expected) => {
    expect(checkMapFiles([{ name: 'A', ...files }], 'road-staging').map(line)).toEqual(expected);
  });
});
