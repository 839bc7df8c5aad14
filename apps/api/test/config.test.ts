import { join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { createUe4Checkout } from '@carla/stand-ins';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { toJSONSchema } from 'zod/mini';
import { parseConfig } from '../src/config/parse.js';
import { configSchema } from '../src/config/schema.js';
import { PackagingError, readConfig } from '../src/index.js';

const FILE = 'carla-package.config.json';

async function folderWith(tree) {
  const folder = tempFolder(onTestFinished);
  await writeTree(folder, tree);
  return folder;
}

test.each([
  ['{"inpsect": {}}', 'no command called "inpsect"', 'Did you mean inspect?'],
  ['{"inspect": {"Strict": true}}', '"Strict" is not a setting of inspect', 'Did you mean strict?'],
  ['{"build": {"fast-archive": true}}', '"fast-archive"', 'Did you mean fastArchive?'],
  ['{"clean": {"delete": true}}', '"delete" is not a setting of clean', 'keep'],
  ['{"inspect": {"depth": "deep"}}', '"quick"|"structural"|"full"', 'Correct'],
  ['{"inspect": {"strict": "true"}}', 'inspect.strict is wrong: expected boolean', 'Correct'],
  ['// none\n', 'it is empty', 'write {}'],
  ['[]', 'the top level is wrong', 'looks like'],
  ['{\n"inspect": {}\n"build": {}}', 'line 3: this is not JSON (comma expected)', 'Correct'],
  ['{"inspect": {},\n"inspect": {}}', 'line 2: "inspect" stands twice', 'Merge'],
])('%j is refused', (text, message, fix) => {
  expect(() => parseConfig(text, FILE)).toThrow(
    expect.objectContaining({
      code: 'usage',
      message: expect.stringContaining(message),
      fix: expect.stringContaining(fix),
    }),
  );
});

test('any text gives a configuration or a typed error', () => {
  const section = fc.dictionary(fc.constantFrom('inspect', 'strict', 'ignore', '__proto__'), fc.jsonValue());
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), section.map(JSON.stringify)), (text) => {
      try {
        expect(parseConfig(text, FILE)).toBeTypeOf('object');
      } catch (error) {
        expect(error).toBeInstanceOf(PackagingError);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the nearest file applies as people save it, with paths from its own folder', async () => {
  const folder = await folderWith({
    [FILE]: '{"build": {"clean": true}}',
    [`team/${FILE}`]:
      '\uFEFF// ours\r\n{"build": {"dest": "out", "dlss": "disabled",}, "doctor": {"strict": true}}\r\n',
    'team/deep/file': '',
  });
  const cwd = join(folder, 'team/deep');
  expect(await readConfig('doctor', { cwd })).toEqual({
    options: { dest: join(folder, 'team/out'), dlss: 'disabled', strict: true },
    file: join(folder, 'team', FILE),
    notes: [expect.stringContaining(join(folder, 'team', FILE))],
  });
  expect((await readConfig('build', { cwd, configFile: `../../${FILE}` })).options).toEqual({ clean: true });
  expect(await readConfig('build', { cwd, configFile: false })).toEqual({ options: {}, notes: [] });
  await expect(readConfig('build', { cwd, configFile: 'absent' })).rejects.toMatchObject({
    code: 'not-found',
  });
});

test.each([
  ['the folder that is named', 'paks', ['.']],
  ['a release, from deep inside it', 'release/CarlaUE4/Content', ['x.pak']],
  ['a package that a variable names', 'package', []],
])('no file is taken from %s', async (_, cwd, args) => {
  const lenient = '{"inspect": {"ignore": ["maps"]}}';
  const folder = await folderWith({
    [FILE]: '{"inspect": {"strict": true}}',
    [`paks/${FILE}`]: lenient,
    [`release/${FILE}`]: lenient,
    [`release/CarlaUE4/Content/${FILE}`]: lenient,
    [`package/${FILE}`]: lenient,
    'package/Linux/CarlaUnreal/Content/Paks/a.pak': '',
  });
  const { options, notes } = await readConfig('inspect', { cwd: join(folder, cwd), args });
  expect(options).toEqual({ strict: true });
  expect(notes[0]).toContain('inside a package');
});

test("a variable beats the file, on the variable's own engine line", async () => {
  const folder = await folderWith({ [FILE]: '{"build": {"config": "Debug", "ros2": true}}' });
  const { root } = await createUe4Checkout(join(folder, 'ue4'));
  const under = async (env) => (await readConfig('build', { cwd: root, env })).options;
  expect(await under({ PACKAGE_CONFIG: 'Shipping', ROS2: '' })).toEqual({ ros2: true });
  expect(await under({ CONFIG: 'Shipping', ROS2: '0' })).toEqual({ config: 'Debug' });
});

test('the committed JSON Schema is that of the zod schema', async () => {
  await expect(
    `${JSON.stringify(toJSONSchema(configSchema, { reused: 'ref' }), null, 2)}\n`,
  ).toMatchFileSnapshot(join(import.meta.dirname, '../../../docs/schemas/config.schema.json'));
});
