import { join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { keepsModes, withDerivedMode } from '../src/members/modes.js';

test('a folder that nobody could enter shows a file system without modes', () => {
  expect([0o40666, 0o40444, 0o40755, 0o40700].map(keepsModes)).toEqual([false, false, true, true]);
});

test.each([
  ['Engine/', 'Directory', '', 0o755],
  ['link', 'SymbolicLink', '', 0o777],
  ['CarlaUE4.sh', 'File', 'exec server', 0o755],
  ['drive.py', 'File', '#!/usr/bin/env python', 0o755],
  ['CarlaUE4-Linux-Shipping', 'File', '\x7fELF\x02', 0o755],
  ['module.py', 'File', '# a module', 0o644],
  ['short', 'File', '#', 0o644],
  ['empty', 'File', '', 0o644],
])('the mode of %s is derived from what it is', async (name, type, content, mode) => {
  const source = join(await writeTree(tempFolder(onTestFinished), { file: content }), 'file');
  expect(withDerivedMode({ source, name, type, mode: 0o666, size: content.length }).mode).toBe(mode);
});
