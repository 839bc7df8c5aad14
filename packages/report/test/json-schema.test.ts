import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toJSONSchema } from 'zod/mini';
import { errorReportSchema, receiptSchema, reportSchemas } from '../src/schema/index.js';

// A change here is a change to a promise. After adding a field, run: npx vitest run packages/report --update
test.each(Object.entries({ ...reportSchemas, error: errorReportSchema, receipt: receiptSchema }))(
  'the committed JSON Schema of %s is that of its zod schema',
  async (name, schema) => {
    // The input side allows unknown fields, which later releases add.
    const text = `${JSON.stringify(toJSONSchema(schema, { io: 'input' }), null, 2)}\n`;
    await expect(text).toMatchFileSnapshot(
      join(import.meta.dirname, `../../../docs/schemas/${name}.schema.json`),
    );
  },
);

// Users keep receipts beside their releases, so this file never changes.
test('a stored receipt of version 1 opens whole', () => {
  const stored = JSON.parse(readFileSync(join(import.meta.dirname, 'cases/v1.receipt.json'), 'utf8'));
  expect(receiptSchema.parse(stored)).toEqual(stored);
});
