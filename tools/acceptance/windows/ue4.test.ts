import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeTree } from '@carla/fixtures';
import { expect, test, vi } from 'vitest';
import { freePort } from '../test/support/cli.js';
import { cancel, expectSameVerdictOnHost, ue4 } from './checkouts.js';
import { hostPath } from './rig/windows.js';

const ZIP = 'CARLA_0.9.15.zip';

test('a release is built, booted, rebuilt without its old files, and cleaned', async () => {
  const { json, output, root, running } = await ue4();
  const zip = join(output, ZIP);
  const port = String(await freePort());
  const built = await json(['build', '--smoke', '--port', port]);
  expect(built).toMatchObject({ verdict: 'ok', plan: { platform: 'Windows' }, smoke: { ok: true } });
  expect(built.artifacts.map(({ path }) => hostPath(path))).toEqual([zip]);
  expect(await running()).toEqual([]);
  expect(readFileSync(join(output, 'CARLA_0.9.15.receipt.json'), 'utf8')).not.toMatch(/\b[A-Z]:[\\/]/);
  await expectSameVerdictOnHost(zip);

  // Package.bat would keep the dropped map both in its staging and in the old zip.
  const ini = join(root, 'Unreal/CarlaUE4/Config/DefaultGame.ini');
  writeFileSync(ini, readFileSync(ini, 'utf8').replace(/.*Town05"\)\n/, ''));
  const rebuilt = await json(['build', '--clean-intermediate']);
  expect(rebuilt.verdict).toBe('ok');
  const names = ({ packages }) => packages[0].maps.map(({ name }) => name);
  expect(names(built).filter((name) => !names(rebuilt).includes(name))).toEqual(['Town05']);
  expect(readdirSync(output).sort()).toEqual(['CARLA_0.9.15.receipt.json', ZIP, `${ZIP}.sha256`]);

  await writeTree(join(output, 'CARLA_0.9.15'), { 'WindowsNoEditor/CarlaUE4/unpacked.txt': 'mine' });
  expect((await json(['clean', '--delete'])).verdict).toBe('ok');
  expect(readdirSync(output)).toEqual(['CARLA_0.9.15']);
});

test('a fast archive is placed, and the checksums of a folder can be read on Linux', async () => {
  const { json, root, output } = await ue4();
  expect((await json(['build', '--fast-archive', '--dest', 'out dir'])).verdict).toBe('ok');
  await expectSameVerdictOnHost(join(root, 'out dir', ZIP));

  expect((await json(['build', '--no-zip'])).verdict).toBe('ok');
  expect(readFileSync(join(output, '0.9.15.sha256'), 'utf8')).toContain(
    '  0.9.15/WindowsNoEditor/CarlaUE4.exe\n',
  );
});

test('failures that CARLA hides behind exit code 0 fail the build, and cost no file', async () => {
  const { json, output, setFaults } = await ue4({
    faults: ['failed-compression', 'wheel-fails', 'copy-fails'],
  });
  await writeTree(output, { [ZIP]: 'the earlier release' });
  const report = await json(['build', '--clean-intermediate']);
  expect(report.failed).toEqual(['python', 'artifact']);
  expect(report.about('artifact')).toMatch(/did not copy Town01\.pcd[^]*did not write .*CARLA_0\.9\.15\.zip/);
  expect(existsSync(join(output, '0.9.15/WindowsNoEditor/CarlaUE4.exe'))).toBe(true);
  expect(readFileSync(join(output, ZIP), 'utf8')).toBe('the earlier release');

  setFaults(['zip-skips-file']);
  expect((await json(['build', '--clean-intermediate'])).about('archive')).toContain('lacks LICENSE');
  expect(existsSync(join(output, '0.9.15/WindowsNoEditor/LICENSE'))).toBe(true);
});

test('a running build holds the lock, and cancelling it ends its whole tree', async () => {
  const { json, start, started, running } = await ue4({ faults: ['hang'] });
  const build = start(['build']);
  await started('shader-worker');
  expect(await running()).toEqual(['shader-worker', 'uat']);
  expect((await json(['doctor'])).failed).toEqual(['build-lock']);

  await cancel(build);
  await vi.waitUntil(async () => (await running()).length === 0, { timeout: 60_000 });
  expect((await json(['doctor'])).verdict).toBe('ok');
});

test('an asset package is built after an activation script, and a failed editor does not replace it', async () => {
  const { json, root, output, setFaults } = await ue4();
  await writeTree(root, { 'my env & co/activate.bat': '@set WHEEL_PLATFORM=activated\r\n' });
  expect((await json(['define', 'Six', '--map', 'Town06'])).verdict).toBe('ok');
  const report = await json(['build', '--packages', 'Six', '--activate', 'my env & co\\activate.bat']);
  expect(report).toMatchObject({ verdict: 'ok', packages: [{ maps: [{ name: 'Town06', roads: true }] }] });
  expect(report.artifacts.map(({ path }) => hostPath(path))).toEqual([join(output, 'Six_0.9.15.zip')]);
  expect(readdirSync(join(root, 'PythonAPI/carla/dist'))).toContainEqual(
    expect.stringMatching(/-activated\.whl$/),
  );

  const good = readFileSync(join(output, 'Six_0.9.15.zip'));
  setFaults(['editor-crashes']);
  expect((await json(['build', '--packages', 'Six'])).about('artifact')).toContain('holds no package');
  expect(readFileSync(join(output, 'Six_0.9.15.zip'))).toEqual(good);
});
