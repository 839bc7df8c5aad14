import { execFile } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { writeUe5Package } from '@carla/fixtures';
import { expect, it } from 'vitest';
import { scratch } from './support.js';

it("runs the README's example of an open package", async () => {
  const readme = readFileSync(join(import.meta.dirname, '../README.md'), 'utf8');
  const { folder } = await writeUe5Package(scratch('Carla-1.0-Linux-Shipping'));
  const cwd = join(folder, '..');
  writeFileSync(join(cwd, 'example.mts'), /```ts\n((?:(?!```)[^])*await using[^]*?)```/.exec(readme)![1]);
  symlinkSync(join(import.meta.dirname, '../../../node_modules'), join(cwd, 'node_modules'));

  const args = ['--import=tsx', '--conditions=@carla/source', 'example.mts'];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd });
  expect(stdout).toMatch(/^Town12 has [1-9]\d* roads\n/);
  expect(stdout).toMatch(/Town10HD_Opt costs [1-9]\d* bytes/);
  expect(stdout).toContain('/Game/Carla/Maps/Town12/Town12 > /Game/Carla/Static/Road/M_Road\n');
});
