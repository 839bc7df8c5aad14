import { join } from 'node:path';
import { CAUSES } from '@carla/build-log';
import { errorReportSchema, receiptSchema, reportSchemas } from '@carla/report/schema';
import { expect, test } from 'vitest';
import { toJSONSchema } from 'zod/mini';
import { CHECK_IDS } from '../src/index.js';

// To report, an id or a cause is any string. The JSON Schemas also list the known ones, for editors and generators.
function listKnownValues({ path, jsonSchema }) {
  const known = { 'findings.items.properties.id': CHECK_IDS, 'properties.cause': CAUSES };
  for (const [ending, values] of Object.entries(known)) {
    if (jsonSchema.type !== 'string' || !path.join('.').endsWith(ending)) continue;
    delete jsonSchema.type;
    jsonSchema.anyOf = [{ type: 'string', enum: values }, { type: 'string' }];
  }
}

// A change here is a change to a promise. After adding a field, run: npx vitest run apps/api --update
test.each(Object.entries({ ...reportSchemas, error: errorReportSchema, receipt: receiptSchema }))(
  'the committed JSON Schema of %s is that of its zod schema',
  async (name, schema) => {
    // The input side allows unknown fields, which later releases add.
    const text = `${JSON.stringify(toJSONSchema(schema, { io: 'input', override: listKnownValues }), null, 2)}\n`;
    await expect(text).toMatchFileSnapshot(
      join(import.meta.dirname, `../../../docs/schemas/${name}.schema.json`),
    );
  },
);
