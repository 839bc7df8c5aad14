import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { listTree, writeTree } from '@carla/fixtures';
import { build, doctor, ingest, scope } from '@carla/packaging';
import { renderText } from '@carla/report/text';
import { expect, test } from 'vitest';
import { ue4, ue58 } from './support/cli.js';
import { addNavigationTools, BENCH, HARBOR, VALLEY } from './support/exports.js';

const ignore = ['root-user', 'disk-space', 'memory', 'release-size'];
const PARK = {
  ...BENCH,
  'Park/Park.json': JSON.stringify({
    props: [{ name: 'Bench', source: 'Bench.fbx', tag: 'Static', size: 'small' }],
  }),
};

async function withExport(files, line = ue4) {
  const checkout = await line(line === ue58 ? { configured: false } : {});
  const editor = line === ue58 ? 'UnrealEditor' : 'UE4Editor';
  await writeTree(checkout.project, { [`Plugins/Carla/Binaries/Linux/lib${editor}-Carla.so`]: '' });
  await writeTree(join(checkout.root, 'Import'), files);
  await addNavigationTools(checkout.root);
  const options = { cwd: checkout.root, env: checkout.env, ignore };
  return {
    ...checkout,
    options,
    ingest: (more = {}) => ingest({ ...options, ...more }),
    /** Every path of the checkout with its content, but for git's and our own. */
    snapshot: async () =>
      (await listTree(checkout.root))
        .filter((path) => !/^\.git\/|^\.carla-package\/|^Unreal\/\w+\/Content\/Carla\//.test(path))
        .map((path) => [path, path.endsWith('/') || readFileSync(join(checkout.root, path), 'latin1')]),
  };
}

const messages = ({ findings }, status = 'fail') =>
  findings.filter((finding) => finding.status === status).map(({ message }) => message);

const USER_FILES = {
  'importsetting.json': 'mine',
  'Util/DockerUtils/dist/Harbor.fbx': 'mine too',
  'Util/DockerUtils/dist/Harbor.obj': 'made by hand',
  'Unreal/CarlaUE4/Content/Port/Maps/Harbor/Harbor.umap': 'a week of work',
  'Unreal/CarlaUE4/Content/Port/Static/Road/harbor/Old.uasset': 'an old road',
  'Unreal/CarlaUE4/Content/Port/Config/Port.Package.json': '{ "maps": [], "props": [] }',
  'Unreal/CarlaUE4/Content/Port/Config/roadpainter_decals.json': 'my decals',
  'Unreal/CarlaUE4/Content/Port/Maps/Other/Other.umap': 'another map',
};

test('an earlier import is refused, comes back after a failure or a cancellation, and is kept by force', async () => {
  const checkout = await withExport(HARBOR);
  await writeTree(checkout.root, USER_FILES);
  const before = await checkout.snapshot();
  const forced = { package: 'Port', force: true };

  expect(messages(await checkout.ingest({ package: 'Port' }))).toEqual([
    expect.stringContaining('Harbor.umap exists from an earlier import'),
  ]);
  const dry = await checkout.ingest({ ...forced, dryRun: true });
  expect(renderText('ingest', dry)).toContain(`Move ${checkout.content}/Port/Maps/Harbor out of Content`);
  expect(checkout.runs()).toEqual([]);

  checkout.setFaults(['import-crashes:PrepareAssetsForCooking']);
  const crashed = await checkout.ingest({ ...forced, ignore: [...ignore, 'ingest-result'] });
  expect(messages(crashed)).toEqual(['The import saved no level for Harbor']);
  expect(crashed).toMatchObject({ ok: false, next: null, moved: null });
  expect(crashed.diagnosis.summary).toMatch(/editor/i);
  expect(await checkout.snapshot()).toEqual(before);

  checkout.setFaults(['import-hangs:MoveAssets']);
  const cancel = new AbortController();
  const [imports, asIfKilled] = [
    join(checkout.root, '.carla-package/imports'),
    join(checkout.env.HOME, 'killed'),
  ];
  let rival;
  const onProgress = ({ phase }) => {
    if (phase !== 'sort') return;
    cpSync(imports, asIfKilled, { recursive: true });
    rival = checkout.ingest(forced).finally(() => cancel.abort());
  };
  await expect(checkout.ingest({ ...forced, onProgress, signal: cancel.signal })).rejects.toMatchObject({
    code: 'cancelled',
    message: expect.stringContaining('in the sort phase'),
  });
  expect(messages(await rival)).toEqual([expect.stringContaining('Another build is running')]);
  expect(await checkout.snapshot()).toEqual(before);

  // A kill leaves our folder as it was in the middle of the import.
  cpSync(asIfKilled, imports, { recursive: true });
  const interrupted = expect.stringContaining('An import was interrupted');
  const refused = await checkout.ingest(forced);
  expect(messages(refused)).toEqual([interrupted]);
  expect(messages(await doctor(checkout.options))).toContainEqual(interrupted);
  const note = refused.findings.find(({ id }) => id === 'ingest-result').path;
  expect(readFileSync(note, 'utf8')).toMatch(
    /did not exist.*Import\/Port\.json.*were yours.*Port\/Maps\/Harbor\n/s,
  );
  rmSync(note);

  checkout.setFaults([]);
  const report = await checkout.ingest(forced);
  expect(report).toMatchObject({ ok: true, next: ['build', '--packages', 'Port'] });
  expect(report.phases.map(({ phase }) => phase)).toEqual(['import', 'sort', 'level', 'decals', 'inspect']);
  for (const [path, text] of Object.entries(USER_FILES)) {
    const isMoved = report.moved.paths.some((moved) => path.startsWith(moved));
    expect(readFileSync(join(isMoved ? report.moved.folder : checkout.root, path), 'utf8')).toBe(text);
  }
  expect(report.moved.paths).toHaveLength(4);
});

test.each([
  ['import-rejects:Valley_Tile_1_0', VALLEY, /dropped 2 of the 3 tiles of Valley: Valley_Tile_1_0/],
  ['import-crashes:ImportAssets', HARBOR, /made no mesh for Harbor/],
  ['import-crashes:MoveAssets', HARBOR, /meshes of Harbor were not sorted/],
  ['import-rejects:Bench', PARK, /made no \/Game\/Park\/Static\/Static\/Bench\/Bench/],
])('%s fails and is undone, though the script exits 0', async (fault, files, message) => {
  const checkout = await withExport(files);
  const before = await checkout.snapshot();
  checkout.setFaults([fault]);
  const report = await checkout.ingest();
  expect(messages(report)).toEqual([expect.stringMatching(message)]);
  expect(report.diagnosis.line).not.toBeNull();
  expect(await checkout.snapshot()).toEqual(before);
});

test('a script that crashes after the level is saved leaves a usable map, and warnings', async () => {
  const checkout = await withExport(HARBOR);
  await writeTree(checkout.env.HOME, { 'carla.py': 'def Map(*_): raise MemoryError()' });
  const report = await checkout.ingest({ env: { ...checkout.env, PYTHONPATH: checkout.env.HOME } });
  expect(report.ok).toBe(true);
  expect(messages(report, 'warn')).toEqual([
    expect.stringContaining('no TM/Harbor.bin'),
    expect.stringContaining('the log shows a failure'),
  ]);
});

test('a prop is imported in an activated environment, and leaves the decals of its package in place', async () => {
  const checkout = await withExport(PARK);
  const decals = 'Park/Config/roadpainter_decals.json';
  await writeTree(checkout.content, { [decals]: 'my decals' });
  const script = join(checkout.env.HOME, 'activate');
  await writeTree(checkout.env.HOME, { activate: `export UE4_ROOT='${checkout.env.UE4_ROOT}'` });
  const report = await checkout.ingest({
    env: { ...checkout.env, UE4_ROOT: undefined, CARLA_ENV_ACTIVATE: script },
  });
  expect(report).toMatchObject({ ok: true, moved: null });
  expect(readFileSync(join(checkout.content, decals), 'utf8')).toBe('my decals');
  expect(existsSync(join(checkout.root, '.carla-package/imports', basename(report.log, '.log')))).toBe(false);
});

test('an import of nothing fails, even when the checks before it are ignored', async () => {
  const checkout = await withExport({});
  const report = await checkout.ingest({ ignore: [...ignore, 'ingest-sources'] });
  expect(report).toMatchObject({ ok: false, next: null });
});

test('what would be lost or could not run is refused before the editor starts', async () => {
  const checkout = await withExport(PARK);
  const refusal = async (options) => messages(await checkout.ingest(options)).join('\n');
  expect(await refusal({ engine: checkout.env.HOME })).toMatch(/has no Engine folder/);
  await writeTree(checkout.env.HOME, { 'carla.py': 'raise ImportError()' });
  expect(await refusal({ env: { ...checkout.env, PYTHONPATH: checkout.env.HOME } })).toMatch(
    /cannot import carla/,
  );
  expect(await refusal({ activate: 'absent' })).toMatch(/cannot be sourced/);
  await expect(checkout.ingest({ package: '../x' })).rejects.toMatchObject({ code: 'usage' });

  await writeTree(checkout.content, { 'Park/Static/Static/Bench/Bench.fbx': BENCH['Park/Bench.fbx'] });
  expect(await refusal()).toMatch(/would overwrite files in Content\/Park\/Static\/Static\/Bench/);
  const describe = (from, to) =>
    writeTree(checkout.root, { 'Import/Park/Park.json': PARK['Park/Park.json'].replace(from, to) });
  await describe('Bench.fbx', join(checkout.content, 'Park/Static/Static/Bench/Bench.fbx'));
  expect(await refusal({ force: true })).toMatch(/lies where the import writes/);
  await describe('"Bench"', '".."');
  expect(await refusal({ force: true })).toMatch(/would write outside the folder/);
  expect(checkout.runs()).toEqual([]);
});

test('UE 5.8: a map is imported, and the next command makes it ready to build', async () => {
  const checkout = await withExport(HARBOR, ue58);
  const { ok, next } = await checkout.ingest({ package: 'Port' });
  const map = '/Game/Port/Maps/Harbor/Harbor';
  expect({ ok, next }).toEqual({ ok: true, next: ['scope', '--fix', '--maps', map] });
  expect(existsSync(join(checkout.content, 'Port/Maps/Harbor/Nav/Harbor.bin'))).toBe(true);
  expect(messages(await scope({ ...checkout.options, fix: true, maps: [map] }))).toEqual([]);
  expect(messages(await build({ ...checkout.options, dryRun: true }))).toEqual([]);
});
