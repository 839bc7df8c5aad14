import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { receiptSchema } from '../src/schema/index.js';

// Users keep receipts beside their releases, so this file never changes.
test('a stored receipt of version 1 opens whole', () => {
  const stored = JSON.parse(readFileSync(join(import.meta.dirname, 'cases/v1.receipt.json'), 'utf8'));
  expect(receiptSchema.parse(stored)).toEqual(stored);
});

test.each([
  ['index.ts', false],
  ['text/index.ts', false],
  ['junit/index.ts', false],
  ['html/index.ts', false],
  ['schema/index.ts', true],
])('%s loads zod: %s', async (entry, loadsZod) => {
  const { metafile } = await build({
    entryPoints: [join(import.meta.dirname, '../src', entry)],
    bundle: true,
    packages: 'external',
    write: false,
    metafile: true,
  });
  const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
  expect(imports.some(({ path }) => path.startsWith('zod'))).toBe(loadsZod);
});
