import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { freePort } from '../test/support/cli.js';
import { cancel, expectSameVerdictOnHost, ue58 } from './checkouts.js';

const NAME = 'Carla-1.0-Win64-Shipping';

test('a package is scoped, built, booted and cleaned', async () => {
  const { json, start, started, output, running } = await ue58();
  const port = String(await freePort());
  expect((await json(['scope', '--maps', 'Town10HD_Opt,Town12'])).maps).toContain(
    '/Game/Carla/Maps/Town12/Town12',
  );
  const built = await json(['build']);
  expect(built).toMatchObject({ verdict: 'ok', plan: { platform: 'Windows', steps: [{ kind: 'cook' }] } });
  await expectSameVerdictOnHost(join(output, `${NAME}.zip`));

  const test = `node -e "process.exit(process.env.CARLA_PORT === '${port}' ? 0 : 1)" && echo passed`;
  const smoke = await json(['run', '--smoke', '--map', 'Town12', '--port', port, '--exec', test]);
  expect(smoke).toMatchObject({ verdict: 'ok', maps: [{ loaded: true }] });
  expect(smoke.about('exec')).toContain('passed');
  expect(await running()).toEqual([]);

  // Ending only the launcher would leave this server on its port, and so would our being killed.
  const server = start(['run', '--port', port]);
  server.report.catch(() => undefined);
  await started('server', 2);
  expect((await json(['doctor'])).failed).toEqual(['server-running']);
  expect((await json(['run', '--smoke', '--port', port])).failed).toEqual(['ports']);
  expect(await running()).toEqual(['server']);
  server.kill('SIGKILL');
  await vi.waitUntil(async () => (await running()).length === 0, { timeout: 60_000 });

  expect((await json(['clean', '--delete'])).verdict).toBe('ok');
  expect(readdirSync(output).filter((name) => name.startsWith(NAME))).toEqual([]);
});

test('a cancelled build leaves no process, a failed cook stops Ninja, and a failed zip is no success', async () => {
  const { json, start, started, running, setFaults } = await ue58({ faults: ['hang'] });
  const build = start(['build', '--maps', 'Town10HD_Opt']);
  await started('shader-worker');
  expect(await running()).toEqual(['shader-worker', 'uat']);
  await cancel(build);
  await vi.waitUntil(async () => (await running()).length === 0, { timeout: 60_000 });

  setFaults(['cook-fails']);
  expect((await json(['build'])).failed).toEqual(['build']);
  setFaults(['failed-compression']);
  expect((await json(['build'])).failed).toEqual(['archive']);
});
