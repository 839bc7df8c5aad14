import { chmodSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@carla/fixtures';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ask, findUnwritable, listProcesses } from '../src/index.js';

test('an unwritable folder deep in a build tree is found, unless root can write it anyway', () => {
  const tree = tempFolder(onTestFinished);
  const locked = join(tree, 'a/b/locked');
  mkdirSync(locked, { recursive: true });
  chmodSync(locked, 0o555);
  const expected = process.getuid() === 0 ? [] : [locked];
  expect(findUnwritable([], [tree])).toEqual(expected);
  expect(findUnwritable([join(locked, 'Dist/new')], [])).toEqual(expected);
});

test('a cancelled probe throws, and takes its children with it', async () => {
  const cwd = tempFolder(onTestFinished);
  const cancel = new AbortController();
  const answer = ask('sh', ['-c', 'sleep 50 & echo $! >pid.new; mv pid.new pid; wait'], {
    cwd,
    env: process.env,
    signal: cancel.signal,
  });
  await vi.waitUntil(() => existsSync(join(cwd, 'pid')), { timeout: 20_000 });
  cancel.abort(new Error('Enough.'));
  await expect(answer).rejects.toThrow('Enough.');
  const child = Number(readFileSync(join(cwd, 'pid'), 'utf8'));
  await vi.waitUntil(() => listProcesses().every(({ pid }) => pid !== child), { timeout: 20_000 });
});
