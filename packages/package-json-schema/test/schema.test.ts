import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { definitionSchema } from '../src/index.js';

// `npx vitest run packages/package-json-schema --update` rewrites the file.
test('the published JSON Schema is the zod schema', async () => {
  const json = JSON.stringify(z.toJSONSchema(definitionSchema, { target: 'draft-7' }));
  const text = await format(json, { ...(await resolveConfig(import.meta.filename)), parser: 'json' });
  await expect(text).toMatchFileSnapshot('../definition.schema.json');
});

test.each([
  ['Harbor', true],
  ['ProvingGround', true],
  ['FileAsPath', false],
  ['ImportShape', false],
])('an editor with the published schema accepts %s: %s', (name, accepted) => {
  const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
  const published = z.fromJSONSchema(read('../definition.schema.json'));
  expect(published.safeParse(read(`cases/${name}.Package.json`)).success).toBe(accepted);
});
