import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { atLoggedPath } from '../src/build/artifacts.js';
import { makeStep } from '../src/build/make-step.js';
import { toRequest } from '../src/build/request.js';
import { enabledModules } from '../src/facts/modules.js';
import { probeScripts } from '../src/facts/scripts.js';
import { layoutOf } from '../src/layout.js';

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
      const pasted = makeStep({ layout: { root: '/' } }, request).args[1].slice('ARGS='.length);
      expect(execFileSync('sh', ['-c', `printf '%s\\n' ${pasted}`], { encoding: 'utf8' })).toBe(
        `${pasted.replaceAll(' ', '\n')}\n`,
      );
    }),
    { seed: 1 },
  );
});

test('the modules file is read on one line or on many', () => {
  expect(enabledModules('Fast_dds ON Ros2 OFF Chrono ON\n')).toEqual(['fast_dds', 'chrono']);
  expect(enabledModules('Ros2 ON\r\nPytorch OFF\r\n')).toEqual(['ros2']);
});

test('only what a script copies unguarded, and nothing builds, counts as missing', async () => {
  const root = tempFolder(onTestFinished);
  const script = [
    'copy_if_changed "./Plugins/" "$TO"',
    'copy_if_changed "./Docs/*.md" "$TO"',
    'copy_if_changed "./PythonAPI/carla/dist/*.egg" "$TO"',
    '# copy_if_changed "./Gone" "$TO"',
    'if [ -d "./Optional/" ]; then',
    '  copy_if_changed "./Optional/" "$TO"',
    'fi',
  ];
  await writeTree(root, { 'Util/BuildTools/Package.sh': script.join('\n'), 'Docs/a.md': '' });
  expect(probeScripts(layoutOf(root)).missingExtras).toEqual(['Plugins']);
});

test('the release is where the log says, if that is in Dist/', () => {
  const dist = tempFolder(onTestFinished);
  const predicted = { kind: 'release', folder: join(dist, 'Staged'), archive: join(dist, 'A.tar.gz') };
  expect(atLoggedPath(predicted, `${dist}//Fork.tar.gz`)).toEqual({
    ...predicted,
    archive: join(dist, 'Fork.tar.gz'),
  });
  expect(atLoggedPath(predicted, '/elsewhere/Fork.tar.gz')).toEqual(predicted);
});
