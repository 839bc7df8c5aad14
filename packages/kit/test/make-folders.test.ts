import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { makeFolders } from '../src/files/make-folders.js';

it('makes what is missing, and refuses a file', () => {
  const top = mkdtempSync(join(tmpdir(), 'folders-'));
  onTestFinished(() => rmSync(top, { recursive: true }));
  const folder = join(top, 'a/b');
  for (const path of [folder, `${folder}/`]) makeFolders(path);
  expect(statSync(folder).isDirectory()).toBe(true);
  writeFileSync(join(folder, 'file'), '');
  expect(() => makeFolders(join(folder, 'file'))).toThrow('EEXIST');
  expect(() => makeFolders(join(folder, 'file/c'))).toThrow('ENOTDIR');
});

it.runIf(process.platform === 'linux')('gives up on a file system that makes no folders', () => {
  expect(() => makeFolders('/proc/absent/folder')).toThrow("mkdir '/proc/absent'");
});
