import { execFileSync, spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { completionScript } from '../src/pages/completion.js';
import { helpPage } from '../src/pages/help.js';
import { createProgram, splitPassThrough } from '../src/program.js';

const program = () => createProgram([], () => undefined);
const has = (shell) => spawnSync(shell, ['--version']).status === 0;

// Each asks a real shell what it would offer at the end of a line.
const ASK = {
  bash: (line) =>
    `COMP_WORDS=(${line.replace(/ $/, " ''")}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _carla_package; printf '%s\\n' "\${COMPREPLY[@]}"`,
  fish: (line) => `complete -C '${line}' | cut -f1`,
};

describe.each(Object.keys(ASK))('%s', (shell) => {
  test.skipIf(!has(shell)).each([
    ['insp', ['inspect']],
    ['--json insp', ['inspect']],
    ['inspect --dep', ['--depth']],
    ['inspect --depth ', ['full', 'quick', 'structural']],
    ['inspect --ignore map-ro', ['map-roads']],
    ['help map-nav', ['map-navigation']],
    ['completion ', ['bash', 'fish', 'zsh']],
  ])('completes "%s"', (line, offered) => {
    const input = `${completionScript(program(), shell)}\n${ASK[shell](`carla-package ${line}`)}`;
    expect(execFileSync(shell, ['-c', input], { encoding: 'utf8' }).trim().split('\n').sort()).toEqual(
      offered,
    );
  });
});

test.skipIf(!has('zsh'))('zsh registers the script', () => {
  const input = `autoload compinit; compinit -u -D\n${completionScript(program(), 'zsh')}\necho $_comps[carla-package]`;
  expect(execFileSync('zsh', ['-fe'], { input, encoding: 'utf8' })).toBe('_carla_package\n');
});

test.each([
  [undefined, /Build a package:\n {2}doctor/],
  ['checks', /Before a build:[^]* {2}map-navigation +Without .* \(warns\)/],
  ['map-roads', /\.xodr[^]*Fix: [^]*--ignore map-roads:SUBJECT/],
  ['archive', /^Examples:[^]*--out[^]*The check archive[^]*cannot be ignored in: build/],
])('help on %s', (topic, expected) => {
  expect(helpPage(program(), topic, undefined)).toMatch(expected);
});

test('an unknown topic gets the nearest', () => {
  expect(() => helpPage(program(), 'map-road', 80)).toThrow(
    expect.objectContaining({ fix: expect.stringContaining('map-roads') }),
  );
});

test.each([
  ['list build -- *.xodr', undefined],
  ['--root run list a -- *.xodr', undefined],
  ['--root list build -- --chrono', ['--chrono']],
])('what follows -- in "%s"', (line, passThrough) => {
  expect(splitPassThrough(line.split(' ')).passThrough).toEqual(passThrough);
});
