import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { receiptPathFor } from '@carla/report';
import { expect, test, vi } from 'vitest';
import { edit, isRunning, ue58 } from '../support/cli.js';

const SCOPED = { cache: { CARLA_MAPS_TO_COOK: '/Game/Carla/Maps/Town_C+/Game/Carla/Maps/OpenDriveMap' } };
const receiptOf = ({ artifacts }) => JSON.parse(readFileSync(receiptPathFor(artifacts[0].path), 'utf8'));

test("the plugin is built with this preset's options, not with those of the preset before", async () => {
  const checkout = await ue58({ ...SCOPED, state: '1.0' });
  const library = join(checkout.project, 'Plugins/Carla/Binaries/Linux/libUnrealEditor-Carla.so');
  const build = async (...args) => {
    const report = await checkout.json(['build', '--clean', '--strict', ...args]);
    return [report.ok, readFileSync(library).includes('5carla4ros2'), receiptOf(report).options.ros2];
  };
  expect(await build('--no-ros2')).toEqual([true, false, false]);
  expect(await build('--preset', 'Development', '--maps', 'Town_C', '--ros2')).toEqual([true, true, true]);
  expect(await build('--no-ros2')).toEqual([true, false, false]);
});

test('a receipt holds what took effect, and marks uncommitted changes', async () => {
  const checkout = await ue58({ state: '1.0', configured: false });
  // As on the revisions whose text options are plain variables, which ignore the cache.
  edit(
    join(checkout.root, 'CMake/Options.cmake'),
    /carla_string_option \(CARLA_DLSS_SDK_PATH "[^"]*"/,
    'set (CARLA_DLSS_SDK_PATH',
  );
  const args = ['--maps', 'Town_C', '--osm2odr', '--pytorch'];
  expect((await checkout.json(['doctor', ...args, '--dlss', '/nonexistent'])).failed).toEqual(['configured']);

  const report = await checkout.json(['build', ...args, '--no-dlss']);
  expect(report).toMatchObject({ ok: true, warned: ['configured'] });
  expect(receiptOf(report)).toMatchObject({
    options: { osm2odr: false, pytorch: false, dlss: false },
    uncommitted: { carla: true, content: false, engine: false },
  });
  expect(report.notes.join()).toContain('uncommitted changes in carla');
  expect((await checkout.json(['list', report.artifacts[0].path, '**/libnvidia*'])).entries).toEqual([]);
});

test('the next build puts back the compression that a killed one left off', async () => {
  const checkout = await ue58({ ...SCOPED, faults: ['hang'] });
  const killed = checkout.cli(['build', '--fast-archive']);
  await vi.waitFor(
    () => expect(checkout.runs().map(({ program }) => program)).toContain('shader-worker'),
    60_000,
  );
  killed.kill('SIGKILL');
  await vi.waitFor(() => expect(checkout.runs().filter(({ pid }) => isRunning(pid))).toEqual([]), 30_000);
  expect(checkout.cached('CARLA_UNREAL_PACKAGE_NO_COMPRESSION')).toBe('ON');

  checkout.setFaults([]);
  expect((await checkout.json(['build'])).artifacts[0].path).toMatch(/\.tar\.gz$/);
  expect(checkout.cached('CARLA_UNREAL_PACKAGE_NO_COMPRESSION')).toBe('OFF');
});

test('a failed configure cannot be ignored, and what cannot work is refused first', async () => {
  const checkout = await ue58(SCOPED);
  appendFileSync(join(checkout.root, 'CMakeLists.txt'), 'message (FATAL_ERROR "No")\n');
  expect((await checkout.json(['scope', '--ros2', '--ignore', 'build'])).failed).toEqual(['build']);
  for (const args of [['--aes-key', 'zz'], ['--', '--chrono'], ['--no-clean-intermediate']])
    expect((await checkout.json(['doctor', ...args])).error.code).toBe('usage');
});
