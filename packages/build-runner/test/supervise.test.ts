import { listProcesses } from '@carla/host';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runCommand } from '../src/process/run-command.js';
import { judgeResources } from '../src/supervise/resources.js';
import { watch } from '../src/supervise/watch.js';

async function shell(script, ...args) {
  const chunks = [];
  const step = { kind: 'cook', program: 'bash', args: ['-c', script, 'bash', ...args], cwd: '/', env: {} };
  const exit = await runCommand(step, { PATH: process.env.PATH }, (chunk) => chunks.push(chunk));
  return { exit, output: Buffer.concat(chunks).toString() };
}

test('output keeps its order across both streams, and arguments stay text', async () => {
  expect(await shell('echo 1; echo 2 >&2; echo "$1"; exit 25', '$(echo 3)')).toEqual({
    exit: 25,
    output: '1\n2\n$(echo 3)\n',
  });
});

test('a child that outlives the build in a group of its own is ended too', async () => {
  const { exit, output } = await shell('set -m; sleep 600 & echo $!');
  expect(exit).toBe(0);
  expect(listProcesses().map(({ pid }) => pid)).not.toContain(Number(output));
});

test.each([
  ['cook', false, 10, 'may be stuck'],
  ['cook', true, 3, 'the editor hangs'],
  ['archive', false, 40, 'compresses silently'],
])(
  'silence in %s (cook done: %s) warns after %i minutes, and never ends the build',
  (phase, cookSucceeded, minutes, text) => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const warnings = [];
    const onStall = vi.fn();
    const onWarning = (message) => message.startsWith('No output') && warnings.push(message);
    const { heard, end } = watch({
      folders: [],
      state: () => ({ phase, cookSucceeded }),
      onWarning,
      onStall,
    });
    vi.advanceTimersByTime(60_000);
    heard();
    vi.advanceTimersByTime(minutes * 60_000 - 1000);
    expect(warnings).toEqual([]);
    vi.advanceTimersByTime(2000);
    end();
    expect(warnings).toEqual([expect.stringContaining(text)]);
    expect(onStall).not.toHaveBeenCalled();
  },
);

test('only a resource that is running out is warned of', () => {
  expect(judgeResources(8e9, 50e9)).toEqual({});
  expect(Object.keys(judgeResources(5e8, 50e9))).toEqual(['memory']);
  expect(judgeResources(8e9, 2 * 1024 ** 3).disk).toContain('2 GiB');
});
