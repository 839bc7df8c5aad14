import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { noise, tarFolder, tempFolder, writeTree, writeUe5Package } from '@carla/fixtures';
import { unproven } from '@carla/report';
import { expect, onTestFinished, test } from 'vitest';
import { runBuild } from '../src/run-build.js';

const NAME = 'Carla-1.0-Linux-Shipping';
const env = { PATH: process.env.PATH };
const BULK = 16_000_000;

/** A build whose cook marks a ready package as new. */
async function prepare({ archived, maps = ['Town10HD_Opt'], bulk = 0 }) {
  const root = tempFolder(onTestFinished);
  const outputFolder = join(root, 'out');
  const { folder } = await writeUe5Package(join(outputFolder, NAME), { maps: ['Town10HD_Opt'] });
  await writeTree(folder, { 'Tools/bulk': noise(bulk) });
  if (archived) await tarFolder(folder, `${folder}.tar.gz`, { topFolder: true });
  const artifacts = [
    { kind: 'release', folder, archive: archived ? `${folder}.tar.gz` : null, maps, props: [], profiles: [] },
  ];
  const cook = {
    kind: 'cook',
    program: 'find',
    args: ['out', '-exec', 'touch', '-c', '{}', '+'],
    cwd: root,
    env: {},
  };
  const dest = join(root, 'dest');
  const destination = { folder: dest, mode: 'move', replace: false };
  const build = {
    checkout: { engine: 'ue5', root },
    plan: { steps: [cook], outputFolder, artifacts, fastArchive: null, destination },
    findings: [],
    notes: [],
    env,
    repositories: {},
    recordedOptions: {},
    afterCook: async () => ({ artifacts, findings: [] }),
  };
  return { build, folder, dest };
}

test('a package that fails a check gets a receipt that says so, and is not placed', async () => {
  const { build, folder, dest } = await prepare({ archived: true, maps: ['Town12'] });
  expect((await runBuild(build, { env })).ok).toBe(false);
  expect(existsSync(dest)).toBe(false);
  const { findings } = JSON.parse(readFileSync(`${folder}.receipt.json`, 'utf8'));
  expect(findings).toContainEqual(expect.objectContaining({ id: 'maps', status: 'fail' }));
});

test('a check that could not run before the cook neither stops the build nor taints its verdict', async () => {
  const { build, dest } = await prepare({ archived: false });
  build.findings = [unproven('references', 'Too new', 'Update')];
  expect((await runBuild(build, { env })).verdict).toBe('ok');
  expect(readdirSync(dest)).toContain(NAME);
});

test('what a failed build wrote is recorded, and so told from a file that is added later', async () => {
  const { build, folder } = await prepare({ archived: false });
  const [cook] = build.plan.steps;
  build.plan.steps = [cook, { ...cook, program: 'false' }];
  build.replaces = [{ folder }];
  const failures = async () =>
    (await runBuild(build, { env })).findings.flatMap(({ id, status }) => (status === 'fail' ? id : []));
  expect([await failures(), await failures()]).toEqual([['build'], ['build']]);
  await writeTree(folder, { 'Tools/mine.sh': '' });
  expect(await failures()).toEqual(['user-files']);
});

test.each([true, false])(
  'a package (archived: %s) is read once, and placed with true hashes',
  async (archived) => {
    const { build, folder, dest } = await prepare({ archived, bulk: BULK });
    const sha256 = (file) => createHash('sha256').update(readFileSync(file)).digest('hex');
    const ucas = 'CarlaUnreal/Content/Paks/pakchunk0-Linux.ucas';
    const container = { path: ucas, sha256: sha256(join(folder, ucas)) };
    const bytesRead = () => Number(/rchar: (\d+)/.exec(readFileSync('/proc/self/io', 'latin1'))[1]);

    const before = bytesRead();
    const hashedAgain = [];
    const onProgress = (event) =>
      event.label === 'Hashing containers' && event.total > 0 && hashedAgain.push(event);
    expect((await runBuild(build, { env, onProgress })).ok).toBe(true);
    expect((bytesRead() - before) / BULK).toBeLessThan(1.8);
    if (!archived) expect(hashedAgain).toEqual([]);

    expect(readdirSync(dest)).toHaveLength(3);
    const receipt = JSON.parse(readFileSync(join(dest, `${NAME}.receipt.json`), 'utf8'));
    expect(receipt.containers).toContainEqual(expect.objectContaining(container));
    expect(receipt.archive?.sha256).toBe(archived ? sha256(join(dest, `${NAME}.tar.gz`)) : undefined);
  },
);

test.each([
  ['release', true],
  ['content-pack', false],
])('the advice after a cancelled %s names the clean option: %s', async (kind, namesClean) => {
  const { build } = await prepare({ archived: false });
  const controller = new AbortController();
  build.plan.artifacts[0].kind = kind;
  build.beforeCook = async () => {
    await writeTree(build.plan.outputFolder, { half: '' });
    controller.abort();
  };
  const error = await runBuild(build, { env, signal: controller.signal }).catch((thrown) => thrown);
  expect(error.message).toContain('It left half');
  expect(error.fix.includes('clean')).toBe(namesClean);
});
