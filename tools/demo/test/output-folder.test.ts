import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newOutputFolder } from '../src/output-folder.js';

test('a second demo gets a new folder, and leaves what the user put in the first', () => {
  const scratch = mkdtempSync(join(tmpdir(), 'carla-demo-'));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const parent = join(scratch, 'demo-output');
  const first = newOutputFolder(parent);
  writeFileSync(join(first, 'CARLA_0.9.16.tar.gz'), 'mine');

  expect(newOutputFolder(parent)).toBe(join(parent, '2'));
  expect(readdirSync(first)).toEqual(['CARLA_0.9.16.tar.gz']);
});
