import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { errorReportSchema, receiptSchema, reportSchemas } from '../src/schema/index.js';

// Users keep receipts beside their releases, so this file never changes.
test('a stored receipt of version 1 opens whole', () => {
  const stored = JSON.parse(readFileSync(join(import.meta.dirname, 'cases/v1.receipt.json'), 'utf8'));
  expect(receiptSchema.parse(stored)).toEqual(stored);
});

const STORED = { schemaVersion: 1, ok: true, notes: [], findings: [] };
const checkout = { engine: 'ue4', root: '/carla' };

test.each([
  ['inspect', { path: 'p', package: null, depth: 'quick' }, { verdict: 'ok' }],
  ['explain', { ok: false, diagnosis: null }, { verdict: 'failed' }],
  ['explain', { ok: false, verdict: 'unproven', diagnosis: null }, { verdict: 'unproven' }],
  ['lint', { checkout: null }, { verdict: 'ok', packages: [], files: [] }],
  ['clean', { checkout, removable: [], kept: [], deleted: false }, { verdict: 'ok', leftAlone: [] }],
  ['error', { ok: false, error: { code: 'usage', message: 'No.' } }, { verdict: 'failed' }],
])('a stored %s report %j opens, with %j', (command, fields, added) => {
  const stored = { ...STORED, ...fields };
  expect((reportSchemas[command] ?? errorReportSchema).parse(stored)).toEqual({ ...stored, ...added });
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
