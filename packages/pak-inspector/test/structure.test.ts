import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const SOURCE = join(import.meta.dirname, '../src');
const README = readFileSync(join(SOURCE, '../README.md'), 'utf8');
const LAYERS = [...README.split('## Layout')[1].matchAll(/^\| `([\w-]+)`/gm)].map(([, folder]) => folder);

/** Each source file with those that it imports, types included. */
const IMPORTS = new Map(
  readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => {
      const found = readFileSync(join(SOURCE, file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)\.js'/g);
      return [file, [...found].map(([, path]) => join(dirname(file), `${path}.ts`))];
    }),
);

it("a folder imports only those above it in the README's table", () => {
  // Entry points are in no layer, so nothing may import them.
  const layerOf = (file: string) => LAYERS.indexOf(file.split('/')[0]) + 1 || Infinity;
  const outside = [...IMPORTS.keys()].filter((file) => layerOf(file) === Infinity);
  expect(outside.sort()).toEqual(['check-ids.ts', 'index.ts']);
  const upward = [...IMPORTS].flatMap(([file, imports]) =>
    imports
      .filter((other) => other !== 'check-ids.ts' && layerOf(other) > layerOf(file))
      .map((other) => `${file} imports ${other}`),
  );
  expect(upward).toEqual([]);
});

it('no file imports itself through others', () => {
  const cleared = new Set();
  const circlesFrom = (file: string, trail: string[]): string[] => {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(' > ')];
    if (cleared.has(file)) return [];
    const circles = (IMPORTS.get(file) ?? []).flatMap((other) => circlesFrom(other, [...trail, file]));
    cleared.add(file);
    return circles;
  };
  expect([...IMPORTS.keys()].flatMap((file) => circlesFrom(file, []))).toEqual([]);
  expect(IMPORTS.get('checks/judge.ts')).toContain('checks/assets.ts');
});
