import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratch, ue58 } from '../support/cli.js';

test('a build whose package cannot be decoded exits 3, keeps it, and places nothing', async () => {
  const [checkout, dest] = [await ue58({ state: '1.0', faults: ['unknown-codec'] }), scratch()];
  const built = await checkout.json(['build', '--maps', 'Town10HD_Opt', '--dest', dest]);
  expect(built).toMatchObject({ exitCode: 3, verdict: 'unproven', failed: [] });
  expect(existsSync(built.artifacts[0].path)).toBe(true);
  expect(readdirSync(dest)).toEqual([]);
});
