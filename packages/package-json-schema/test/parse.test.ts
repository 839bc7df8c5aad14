import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MAX_DEFINITION_BYTES, parseDefinition } from '../src/index.js';

const read = (name) => readFileSync(new URL(`cases/${name}`, import.meta.url));
const expected = JSON.parse(read('expected.json').toString());
const map = { name: 'Town02', path: '/Game/Carla/Maps', use_carla_materials: false };
const prop = { name: 'Bench', path: '/Game/Park/Bench.Bench', size: 'small' };
const judge = (maps, props = []) => parseDefinition(JSON.stringify({ maps, props }));
const summary = ({ findings }) => findings.map(({ status, message }) => `${status} ${message}`);

describe('the sample files', () => {
  test.each(Object.keys(expected))('%s gets its verdict, however it was saved', (file) => {
    const result = parseDefinition(read(file), { file });
    expect(result.valid).toBe(expected[file].valid);
    const text = read(file).toString();
    for (const saved of [`\uFEFF${text}`, text.replaceAll('\n', '\r\n'), text.replaceAll('\n', '\r')]) {
      expect(parseDefinition(saved, { file })).toEqual(result);
      expect(parseDefinition(Buffer.from(saved), { file })).toEqual(result);
    }
  });

  test.each([
    ['ArrayComma', /^warn f:8: a comma stands before "]"/],
    ['ObjectComma', /^fail f:6: a comma stands before "}"/],
    ['StreetProps', /^warn f:1: "maps" is absent/],
    ['ImportShape', /^fail f:3: wrong kind of file: .*import-side/],
    ['FileAsPath', /^fail f:3: the map's "path" .* has a file extension/],
  ])('%s has one finding, on the right line', (name, pattern) => {
    const result = parseDefinition(read(`${name}.Package.json`), { file: 'f' });
    expect(summary(result)).toEqual([expect.stringMatching(pattern)]);
    expect(result.findings[0]).toMatchObject({ id: 'package-definition', path: 'f' });
  });

  test('entries carry their cook target and line', () => {
    const { maps, props, findings } = parseDefinition(read('ProvingGround.Package.json'));
    expect(findings).toEqual([]);
    expect([...maps, ...props].map(({ packagePath, line }) => [packagePath, line])).toEqual([
      ['/Game/ProvingGround/Maps/Oval', 3],
      ['/Game/ProvingGround/Maps/Oval/Sublevels/Oval_Trees', 4],
      ['/Game/Carla/Static/Vegetation/Trees/SM_Fir', 7],
    ]);
    expect(props[0].size).toBe('medium');
  });
});

describe("Unreal's tolerance", () => {
  test.each([
    ['false', false],
    ['True', true],
    [1, true],
    [0, false],
  ])('%j counts as %s', (given, value) => {
    expect(judge([{ ...map, use_carla_materials: given }]).maps[0].useCarlaMaterials).toBe(value);
  });

  test('keys ignore letter case', () => {
    const text = '{"Maps":[],"PROPS":[{"Name":"A","Path":"/Game/A.A","Size":"HUGE"}]}';
    expect(parseDefinition(text)).toMatchObject({ findings: [], props: [{ name: 'A', size: 'huge' }] });
  });

  test('the last of a repeated key wins, with a warning', () => {
    const result = parseDefinition(`{"maps":[${JSON.stringify(map)}],"props":[],\n"maps":[]}`);
    expect(result.maps).toEqual([]);
    expect(summary(result)).toEqual([expect.stringMatching(/^warn Package.json:2: "maps" is given again/)]);
  });

  test.each([
    [[], [{ ...prop, size: '' }], '"" is not a prop size'],
    [[], [{ ...prop, size: undefined }], 'has no size'],
    [[], [{ ...prop, path: '/Game/Park/Bench.Seat' }], 'not named like its asset'],
    [[], [prop, { ...prop, name: 'bench' }], 'twice'],
    [[map, map], [], 'twice'],
    [[], [], 'would be empty'],
  ])('%j %j is valid, with a warning', (maps, props, words) => {
    const result = judge(maps, props);
    expect(result.valid).toBe(true);
    expect(summary(result)).toEqual([expect.stringContaining(words)]);
  });
});

describe('faults', () => {
  test.each([
    [{ path: '/Game/Carla/Maps/' }, 'ends with a slash'],
    [{ path: 'Content/Carla/Maps' }, 'not an Unreal path'],
    [{ path: 'C:\\carla\\Maps' }, 'Windows path'],
    [{ path: '/Game//Maps' }, 'doubled slash'],
    [{ name: 'Town02.umap' }, 'file extension'],
    [{ name: 'Town02 ' }, 'with a space'],
    [{ name: 'A+B' }, 'has a character'],
    [{ name: '' }, 'is empty'],
    [{ name: null }, 'wrong type'],
    [{ use_carla_materials: undefined }, 'no "use_carla_materials"'],
  ])('a map with %j fails and is left out', (change, words) => {
    const result = judge([{ ...map, ...change }, map]);
    expect(result).toMatchObject({ valid: false, maps: [{ name: 'Town02' }] });
    expect(summary(result)).toEqual([expect.stringContaining(words)]);
  });

  test.each([
    [{ path: '/Game/Park/Bench.uasset' }, 'file extension'],
    [{ path: "StaticMesh'/Game/Park/Bench.Bench'" }, 'copied from the editor'],
    [{ path: 'Game/Park/Bench.Bench' }, 'not an Unreal path'],
    [{ name: undefined }, 'no "name"'],
    [{ path: undefined, Mesh: '/Game/Park/Bench.Bench' }, 'UE5 prop list'],
  ])('a prop with %j fails', (change, words) => {
    const result = judge([], [{ ...prop, ...change }]);
    expect(result).toMatchObject({ valid: false, props: [] });
    expect(summary(result)).toEqual([expect.stringContaining(words)]);
  });

  test.each([
    ['', 'empty'],
    ['[]', 'not a package definition'],
    ['{"name":"left-pad"}', 'not a package definition'],
    ['{"maps":{},"props":[]}', '"maps" is not a list'],
    ['{"maps":["Town02"],"props":[]}', 'not an object'],
    ['{"maps":[]\n"props":[]}', ':2: a comma is missing'],
    ['{\n// towns\n"maps":[],"props":[]}', ':2: comments are not allowed'],
    ['{“maps”:[]}', 'not JSON'],
    ['{"maps":[', 'not closed'],
    ['{"maps":[],"props":[]}}', 'text after'],
    [Buffer.from('{}', 'utf16le'), 'UTF-16'],
  ])('%j fails, saying why', (text, words) => {
    const result = parseDefinition(text);
    expect(result.valid).toBe(false);
    expect(summary(result)).toEqual([expect.stringContaining(words)]);
  });
});

describe('limits', () => {
  test('a file over the size limit fails unread', () => {
    const text = JSON.stringify({ maps: [map], props: [] });
    expect(parseDefinition(text.padEnd(MAX_DEFINITION_BYTES)).valid).toBe(true);
    expect(summary(parseDefinition(text.padEnd(MAX_DEFINITION_BYTES + 1)))[0]).toMatch(/^fail .*2 MiB/);
  });

  test.each(['[', '{"a":', '[},'])('endless nesting of %s does not overflow the stack', (piece) => {
    expect(summary(parseDefinition(piece.repeat(200_000)))[0]).toContain('levels deep');
  });

  test('findings are capped without hiding a failure', () => {
    const props = Array.from({ length: 500 }, (_, n) => ({ ...prop, name: `p${n}`, size: '' }));
    const result = judge([], [...props, 7]);
    expect(result.valid).toBe(false);
    expect(result.findings).toHaveLength(101);
    expect(result.findings[100].message).toMatch(/not an object \(and 400 more/);
  });

  test('no content makes it throw, and every finding has a place and a fix', () => {
    const sample = read('ProvingGround.Package.json').toString();
    const damaged = fc
      .tuple(fc.nat(sample.length), fc.nat(12), fc.string({ maxLength: 3 }))
      .map(([at, cut, added]) => sample.slice(0, at) + added + sample.slice(at + cut));
    const shaped = fc
      .record({ maps: fc.jsonValue(), props: fc.array(fc.jsonValue()) })
      .map((v) => JSON.stringify(v));
    fc.assert(
      fc.property(fc.oneof(damaged, shaped, fc.uint8Array()), (source) => {
        const { findings } = parseDefinition(source, { file: 'f' });
        return findings.every(({ message, fix }) => /^f:[1-9]\d*: \S/.test(message) && Boolean(fix));
      }),
      { seed: 1, numRuns: 600 },
    );
  });
});
