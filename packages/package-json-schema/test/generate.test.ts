import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { definitionSchema, generateDefinition, parseDefinition, PROP_SIZES } from '../src/index.js';

test('the layout is the one that make import writes', () => {
  const maps = [{ name: 'Harbor', path: '/Game/Harbor/Maps/Harbor', useCarlaMaterials: true }];
  const sample = readFileSync(new URL('cases/Harbor.Package.json', import.meta.url), 'utf8');
  expect(generateDefinition({ maps })).toBe(`${sample}\n`);
});

test('a definition that CARLA could not use is refused', () => {
  const maps = [{ name: 'My Town', path: '/Game/Maps', useCarlaMaterials: false }];
  expect(() => generateDefinition({ maps })).toThrow(
    expect.objectContaining({ code: 'usage', message: expect.stringContaining('"My Town" has a character') }),
  );
});

test('what is generated fits the schema and reads back the same', () => {
  const word = fc.stringMatching(/^[A-Za-zé0-9_-]{1,8}$/);
  const path = word.map((name) => `/Game/${name}`);
  const content = fc.record({
    maps: fc.array(fc.record({ name: word, path, useCarlaMaterials: fc.boolean() })),
    props: fc.array(fc.record({ name: word, path, size: fc.constantFrom(...PROP_SIZES) })),
  });
  fc.assert(
    fc.property(content, ({ maps, props }) => {
      const text = generateDefinition({ maps, props });
      expect(definitionSchema.safeParse(JSON.parse(text)).success).toBe(true);
      expect(parseDefinition(text)).toMatchObject({ valid: true, maps, props });
    }),
    { seed: 1, numRuns: 50 },
  );
});
