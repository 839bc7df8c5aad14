import { join } from 'node:path';
import { tempFolder } from '@carla/fixtures';
import { createUe4Checkout } from '@carla/stand-ins';
import { expect, onTestFinished, test, vi } from 'vitest';
import { build, doctor, PackagingError } from '../src/index.js';

const ignore = ['root-user', 'disk-space', 'memory'];

test('variables come from the env option alone, and an option beats its variable', async () => {
  const { root, env } = await createUe4Checkout(tempFolder(onTestFinished));
  vi.stubEnv('PACKAGE_CONFIG', 'Debug');
  onTestFinished(() => vi.unstubAllEnvs());
  const { plan } = await doctor({
    root,
    env: { ...env, PACKAGE_ZIP: 'no', ARCHIVE_SUFIX: 'a', PACKAGE_DEST: '~/out' },
    archiveSuffix: 'b',
  });

  expect(plan.steps[0].args[1]).toBe('ARGS=--packages=Carla --config=Shipping --no-zip --archive-sufix=b');
  expect(plan.destination.folder).toBe(join(env.HOME, 'out'));
  expect(Object.keys(plan.variables).sort()).toEqual(['PACKAGE_DEST', 'PACKAGE_ZIP', 'UE4_ROOT']);
  await expect(doctor({ root, env: { ...env, ROS2: 'maybe' } })).rejects.toThrow('ROS2=maybe');
  await expect(build({ root, env, aesKey: 'zz', dryRun: true })).rejects.toMatchObject({ code: 'usage' });
});

test('a build reports typed events, and an AbortSignal ends it', async () => {
  const { root, env } = await createUe4Checkout(tempFolder(onTestFinished), { faults: ['slow'] });
  const controller = new AbortController();
  const events = [];
  const onProgress = (event) => {
    events.push(event);
    if (event.type === 'progress' && events.some(({ phase }) => phase === 'cook')) controller.abort();
  };
  const error = await build({ root, env, ignore, onProgress, signal: controller.signal }).catch(
    (thrown) => thrown,
  );

  expect(error).toBeInstanceOf(PackagingError);
  expect(error).toMatchObject({ code: 'cancelled', message: expect.stringContaining('cook phase') });
  expect(new Set(events.map(({ type }) => type))).toEqual(
    new Set(['checked', 'message', 'phase', 'output', 'progress']),
  );
  expect((await doctor({ root, env, ignore })).ok).toBe(true);
});
