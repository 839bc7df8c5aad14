import { createReport, fail, option, pass } from '@carla/report';
import { expect, test } from 'vitest';
import { reportWithFlags, withFlags } from '../src/terminal/flags.js';

test.each([
  [option('aesKey'), 'the `aesKey` option', '--aes-key'],
  [option('ignore', 'town15'), 'the `ignore: town15` option', '--ignore town15'],
  [option('ros2', false), 'the `ros2: false` option', '--no-ros2'],
  [option('timeoutSeconds', 600), 'the `timeoutSeconds: 600` option', '--timeout 600'],
])('%s', (named, inLibrary, onCommandLine) => {
  expect(named).toBe(inLibrary);
  expect(withFlags(`Pass ${named}, or tar --sparse.`)).toBe(`Pass ${onCommandLine}, or tar --sparse.`);
});

test('a whole report is respelt, and gains no field', () => {
  const report = (force) =>
    createReport([fail('destination', 'Taken', `Pass ${force}.`), pass('maps', 'Fine')], {}, [force]);
  expect(reportWithFlags(report(option('force')))).toStrictEqual(report('--force'));
});
