import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { scanContent } from '@carla/env-probe';
import { openPackage } from '@carla/pak-inspector';
import { CORPUS, HAS_CORPUS, roadFile, tarFolder, tempFolder, writeTree } from '@carla/fixtures';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { probeBase } from '../../src/pack/base.js';
import { readMapFiles, resolveContents } from '../../src/pack/contents.js';
import { registryNames } from '../../src/pack/registry.js';
import { readRequest } from '../../src/pack/request.js';

// Eight bytes before the table; two names, the second in UTF-16.
const REGISTRY = Buffer.concat([
  Buffer.from(
    `${'ff'.repeat(8)}02000000 0d000000 000064c100000000 ${'00'.repeat(16)} 0007 8003`.replaceAll(' ', ''),
    'hex',
  ),
  Buffer.from('/Game/A'),
  Buffer.from('/é東', 'utf16le'),
]);
const scratch = (tree) => writeTree(tempFolder(onTestFinished), tree);

test("a registry's names are read, and a damaged one gives none", () => {
  expect(registryNames(REGISTRY)).toEqual(['/Game/A', '/é東']);
  expect(registryNames(REGISTRY.subarray(0, -1))).toBeUndefined();
  const damage = fc.property(fc.nat(REGISTRY.length - 1), fc.nat(255), (at, byte) => {
    const bytes = Buffer.from(REGISTRY).fill(byte, at, at + 1);
    expect(registryNames(bytes)?.length ?? 0).toBeLessThan(4);
  });
  fc.assert(damage, { seed: 15, numRuns: 300 });
});

test.skipIf(!HAS_CORPUS)('the registry of a real 5.8 cook names its packages', async () => {
  const pak = await openPackage(
    join(CORPUS, 'ue5.8/Pak/Uncompressed/CUE4ParseFixtures-Minimal-Uncompressed.pak'),
  );
  onTestFinished(() => pak.close());
  const { path } = pak.entries.find((entry) => entry.path.endsWith('AssetRegistry.bin'));
  const names = registryNames(await buffer(pak.read(path)));
  expect(names).toContain('/Game/Fixtures/Maps/Empty');
});

test.each(['Releases', 'Releases/mine', 'Releases/mine/Linux', 'renamed.tgz'])(
  '%s is release metadata',
  async (path) => {
    const temp = await scratch({ 'Releases/mine/Linux/AssetRegistry.bin': REGISTRY });
    await tarFolder(join(temp, 'Releases'), join(temp, 'renamed.tgz'));
    const base = await probeBase({ base: join(temp, path) });
    expect(base).toMatchObject({ release: 'mine', package: undefined, cooked: new Set(['/game/a', '/é東']) });
  },
);

test.each([
  ['absent.tar.gz', 'not-found'],
  ['Package', 'not-found'],
  ['broken/x-release-metadata.tar.gz', 'unknown-input'],
])('the base %s is an error', async (path, code) => {
  const temp = await scratch({ 'Package/VERSION': '', 'broken/x-release-metadata.tar.gz': 'text' });
  const failure = await probeBase({ base: join(temp, path) }).catch((error) => error);
  expect(failure.code === 'ENOENT' ? 'not-found' : failure.code).toBe(code);
});

test('maps and props come from flags and from files, as editors save them', async () => {
  const temp = await scratch({
    'list.json': '\uFEFF[" Town02 "]\r\n',
    'nameless.json': '{ "props": [{ "name": "", "path": "/Game/Bench" }] }',
    'object.json': '{ "maps": ["Town02"] }',
    'props.json': '{ "Props": [{ "Name": "Bench", "Mesh": "/Game/SM_Bench.SM_Bench", "Size": "Big" }] }',
  });
  for (const file of ['list.json', 'object.json'])
    expect(readRequest({ maps: ['Town01'], mapsFile: join(temp, file) }).maps).toEqual(['Town01', 'Town02']);
  expect(readRequest({ propsFile: join(temp, 'props.json') })).toMatchObject({
    props: [{ name: 'Bench', path: '/Game/SM_Bench.SM_Bench' }],
    catalog: { Props: [{ Size: 'Big' }] },
  });
  expect(readRequest({ props: ['/Game/Bench:SMALL'] }).props).toEqual([
    { name: 'Bench', path: '/Game/Bench.Bench', size: 'Small' },
  ]);

  expect(() => readRequest({ props: ['/Game/Bench:vast'] })).toThrow(/is not a prop/);
  expect(() => readRequest({ mapsFile: join(temp, 'props.json') })).toThrow(/maps is missing/);
  expect(() => readRequest({ propsFile: join(temp, 'nameless.json') })).toThrow(/props\.0\.name is missing/);
});

test("roads are looked for where CARLA's tool looks, and a map behind a link is refused", async () => {
  const temp = await scratch({
    'Content/Maps/Big/Big.umap': '',
    'Content/Maps/OpenDrive/Big.xodr': roadFile(),
    'Content/Flat.umap': '',
    'Content/Flat.xodr': '',
    'Elsewhere/Far.umap': '',
  });
  symlinkSync(join(temp, 'Elsewhere'), join(temp, 'Content/Linked'));
  const request = { maps: ['big', 'Big', 'Flat', 'Far', 'Gone'], props: [] };
  const { maps, findings } = resolveContents(request, scanContent(join(temp, 'Content')));
  expect(findings.map(({ subject }) => subject)).toEqual(['Gone', 'Far']);
  const files = await Promise.all(maps.map((map) => readMapFiles(map)));
  expect(files.map(({ roads }) => roads?.status)).toEqual(['pass', 'fail', undefined]);
});
