import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tarFolder, writeTree, writeUe4AssetPackage, writeUe4Release } from '@carla/fixtures';
import { expect, test, vi } from 'vitest';
import { scratch } from '../test/support/cli.js';
import { ue4, ue58 } from './checkouts.js';
import { json } from './cli.js';
import { NODE, start, UNDER_WINE, windowsPath } from './rig/windows.js';

const PROJECT_FILE = 'CarlaUE4/Content/Park/Config/Park.Package.json';

async function park(cwd, files) {
  const { folder } = await writeUe4AssetPackage(scratch(), { name: 'Park', maps: [], files });
  return tarFolder(folder, join(cwd, 'Park_0.9.16.tar.gz'));
}

// Real Windows cannot write the fixture's names.
test.runIf(UNDER_WINE)(
  'names that Windows cannot hold are refused, and a glob can leave them out',
  async () => {
    const cwd = scratch();
    const names = ['Town.txt', 'town.txt', 'NUL', 'a?b'];
    await park(cwd, Object.fromEntries(names.map((name) => [`CarlaUE4/Content/${name}`, name])));
    await writeUe4Release(join(cwd, 'release'));

    const { error } = await json(['extract', 'Park*.gz', '--out', 'out'], { cwd });
    expect(error.message).toMatch(/cannot hold 3 paths.*reserves.*forbids.*letter case/);
    expect(existsSync(join(cwd, 'out'))).toBe(false);
    expect((await json(['import', '*.tar.gz', 'release'], { cwd })).failed).toContain('import-files');
    const { entries } = await json(['extract', 'Park*.gz', '**\\Config\\*.json', '--out', 'out'], { cwd });
    expect(entries.map(({ path }) => path)).toEqual([PROJECT_FILE]);
  },
);

test('an open file stops a removal before anything moves', async () => {
  const cwd = scratch();
  await park(cwd, {});
  const { folder: root } = await writeUe4Release(join(cwd, 'release'));
  expect((await json(['import', 'Park_0.9.16.tar.gz', 'release'], { cwd })).verdict).toBe('ok');
  const record = () => readFileSync(join(root, '.carla-package/installed.json'), 'utf8');
  const before = record();

  const hold = `fs.openSync(process.argv[1]); fs.writeFileSync('held', ''); setTimeout(() => {}, 120_000)`;
  const holder = start(NODE, ['-e', hold, windowsPath(join(root, PROJECT_FILE))], { cwd });
  await vi.waitUntil(() => existsSync(join(cwd, 'held')), { timeout: 60_000 });
  const report = await json(['remove', 'Park', 'release'], { cwd }).finally(() => holder.kill());
  await holder.result;
  expect(report.about('server-running')).toMatch(
    /Park\.Package\.json is in use, so a server is probably running/,
  );
  expect([record(), existsSync(join(root, PROJECT_FILE))]).toEqual([before, true]);
});

test('in a UE4 checkout, define and inspect find their folders, and doctor reads the machine', async () => {
  const { root, output, env, json: inCheckout } = await ue4();
  expect((await inCheckout(['define', 'Six', '--map', 'Town06', '--strict'])).verdict).toBe('ok');
  await writeUe4Release(join(output, '0.9.15/WindowsNoEditor'));
  expect((await inCheckout(['inspect', '--depth', 'quick'])).path).toContain('Build\\UE4Carla\\0.9.15');

  const tools = await writeTree(scratch(), {
    'cl.exe': '',
    'sh.exe': '',
    'Include/10.0.22621.0/um/windows.h': '',
  });
  const prompt = {
    VSCMD_ARG_HOST_ARCH: 'x64',
    VSCMD_ARG_TGT_ARCH: 'x64',
    VisualStudioVersion: '17.0',
    WindowsSdkDir: windowsPath(tools),
  };
  const report = await json(['doctor'], {
    cwd: root,
    env: { ...env, ...prompt, PATH: `${env.PATH};${windowsPath(tools)}` },
  });
  expect(report.verdict).toBe('ok');
  expect(statuses(report)).toMatchObject({
    'native-tools': 'pass',
    'visual-studio': 'pass',
    'windows-sdk': 'pass',
    make: 'warn',
    python: 'pass',
    'path-length': 'pass',
  });
  expect(report.about('python')).toMatch(/"py -3" is Python 3\.\d+\.\d+ at .*python\.exe/);
});

test('a fresh UE 5.8 checkout lacks only its configuring, and doctor tries to make a link', async () => {
  const report = await (await ue58()).json(['doctor']);
  expect([report.failed, statuses(report)['symbolic-links']]).toEqual([['configured'], 'pass']);
});

function statuses({ findings }) {
  return Object.fromEntries(findings.map(({ id, status }) => [id, status]));
}
