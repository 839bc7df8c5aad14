import { expect, test } from 'vitest';
import { checkBatchPython } from '../src/windows/python.js';

const PYTHON = {
  name: 'py',
  command: 'py -3',
  path: 'C:\\Windows\\py.exe',
  executable: 'C:\\Python310\\python.exe',
  version: '3.10.11',
  bits: 64,
  missingModules: [],
  environment: undefined,
  boostVersions: [],
};

test.each([
  ['a ready Python', {}, 'pass', /"py -3" is Python 3.10.11 at C:.Python310/],
  ['no launcher', { path: undefined }, 'fail', /py is not on PATH/],
  ['a launcher without a Python', { version: undefined }, 'fail', /did not answer/],
  [
    'a shim that cannot be asked',
    { version: undefined, path: 'C:\\shims\\python.bat' },
    'warn',
    /did not answer/,
  ],
  ['a 32-bit Python', { bits: 32 }, 'fail', /32-bit/],
  ['a missing module', { missingModules: ['wheel'] }, 'fail', /cannot import wheel/],
  ['Boost for another version', { boostVersions: ['3.8'] }, 'fail', /compiled for 3.8/],
  ['Boost for this version too', { boostVersions: ['3.8', '3.10'] }, 'pass', /can build/],
  ['an environment that it ignores', { environment: 'C:\\Python3' }, 'warn', /outside the active/],
  ['an environment that it is of', { environment: 'c:\\python310' }, 'pass', /can build/],
])('%s', (_, facts, status, message) => {
  const python = { ...PYTHON, ...facts };
  expect(checkBatchPython(python, true)).toMatchObject({ status, message: expect.stringMatching(message) });
  expect(checkBatchPython(python, false).status).toBe(status === 'pass' ? 'pass' : 'warn');
});
