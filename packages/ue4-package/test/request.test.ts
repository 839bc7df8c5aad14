import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeSteps } from '../src/build/make-step.js';
import { toRequest } from '../src/build/request.js';
import { given } from './support.js';

test.each([
  [{ zip: false, cleanIntermediate: true }, 'leaves nothing'],
  [{ targetArchive: 'T' }, 'asset packages only'],
  [{ packages: ['Carla', 'A'], fastArchive: true }, 'not asset packages'],
  [{ zip: false, fastArchive: true }, 'asks for none'],
  [{ packages: [] }, 'No package'],
  [{ packages: ['A.Package.json'] }, 'package name'],
  [{ packages: ['CARLA'] }, 'would overwrite'],
  [{ packages: ['A'], targetArchive: 'CARLA_Shipping' }, 'would overwrite'],
  [{ buildArgs: ['--clean'] }, 'cannot come after'],
  [{ buildArgs: ['--n'] }, 'cannot come after'],
  [{ config: 'Test' }, 'no configuration called Test'],
  [{ archiveSuffix: '$(touch x)' }, 'archive suffix'],
  [{ pythonVersion: '3;id' }, 'not a Python version'],
  [{ buildArgs: ['--x=a b'] }, 'unquoted'],
  [{ buildArgs: ['--package=Other'] }, 'cannot come after'],
])('%j is refused', (options, reason) => {
  expect(() => toRequest(options)).toThrow(
    expect.objectContaining({ code: 'usage', message: expect.stringContaining(reason) }),
  );
});

test('whatever is accepted reaches an unquoting shell as the same words', () => {
  const text = fc.string({
    unit: fc.constantFrom(...'abcdeé1_-.', ...' $;`*"\n\\#~'),
    minLength: 1,
    maxLength: 2,
  });
  fc.assert(
    fc.property(text, fc.constantFrom('archiveSuffix', 'packages', 'buildArgs'), (value, option) => {
      let request;
      try {
        request = toRequest({ [option]: option === 'archiveSuffix' ? value : [value] });
      } catch (error) {
        return void expect(error.code).toBe('usage');
      }
      const pasted = makeSteps(given()[0], request)[0].args[1].slice('ARGS='.length);
      expect(execFileSync('sh', ['-c', `printf '%s\\n' ${pasted}`], { encoding: 'utf8' })).toBe(
        `${pasted.replaceAll(' ', '\n')}\n`,
      );
    }),
    { seed: 1 },
  );
});
