import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@carla/fixtures';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { freePort, isRunning, ue4 } from '../support/cli.js';

const REAL_PYTHON = process.env.CARLA_CLIENT_PYTHON;
const folder = tempFolder(afterAll);
let checkout;

beforeAll(async () => {
  checkout = await ue4({}, folder);
  expect((await checkout.json(['explain'])).error).toMatchObject({ code: 'not-found' });
  expect((await checkout.json(['build', '--no-zip', '--no-ros2'])).failed).toEqual([]);
});

const run = async (...args) => ['run', '--port', String(await freePort()), '--soak', '0', ...args];

test("a bare explain reads the checkout's newest log", async () => {
  expect(await checkout.json(['explain'])).toMatchObject({ ok: true, diagnosis: null });

  const log = join(checkout.root, '.carla-package/logs/0-but-newer.log');
  writeFileSync(log, "ninja: error: loading 'build.ninja': No such file or directory\n");
  const { diagnosis, notes } = await checkout.json(['explain']);
  expect(diagnosis.fix).toMatch(/^An earlier configure of LibCarla/);
  expect(notes[0]).toContain(log);
});

test('each --map is loaded, with no Python, and the table says how it went', async () => {
  checkout.setFaults(['server-falls-back:Town03']);
  onTestFinished(() => checkout.setFaults([]));
  const args = await run('--smoke', '--map', 'Town02', '--map', 'Town03');
  const { stdout, exitCode } = await checkout.cli(args, { PYTHONPATH: '' });

  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/Town02 +yes +[\d.]+ s +3 +yes\n +Town03 +no +- +- +-\n/);
});

test('Ctrl-C on a plain run is a normal stop, and cancels a smoke test', async () => {
  const interrupted = async (...args) => {
    const command = checkout.cli(await run('--json', ...args));
    let said = '';
    while (!/is running|Running/.test(said)) said += await once(command.stderr, 'data');
    command.kill('SIGINT');
    const { exitCode, stdout } = await command;
    expect(isRunning(checkout.runs().at(-1).pid)).toBe(false);
    return { exitCode, ...JSON.parse(stdout) };
  };

  expect(await interrupted()).toMatchObject({ exitCode: 0, ok: true, serverVersion: '0.9.16' });
  expect(await interrupted('--exec', 'sleep 600')).toMatchObject({
    exitCode: 130,
    error: { code: 'cancelled' },
  });
});

// Two ends that we wrote prove nothing together.
test.skipIf(!REAL_PYTHON)("CARLA's own client drives the stand-in server", async () => {
  const script = join(folder, 'drive.py');
  writeFileSync(
    script,
    `import os, carla
assert hasattr(carla, "libcarla")
client = carla.Client(os.environ["CARLA_HOST"], int(os.environ["CARLA_PORT"]))
client.set_timeout(30)
assert client.get_server_version() == "0.9.16"
assert "/Game/Carla/Maps/Town03" in client.get_available_maps()
assert client.get_world().get_map().name == "Carla/Maps/Town02"
world = client.load_world("Town03")
assert world.get_map().name == "Carla/Maps/Town03"
assert world.get_map().get_spawn_points()[0].location.x == 10.5
assert world.get_map().generate_waypoints(10)
assert world.get_blueprint_library().find("static.prop.bench").has_tag("prop")
assert world.wait_for_tick().frame < world.wait_for_tick().frame
assert not world.get_settings().synchronous_mode
try:
    client.load_world("Nope")
except RuntimeError:
    os._exit(0)
raise SystemExit("a map that is not there loaded")
`,
  );
  const args = await run('--map', 'Town02', '--python', REAL_PYTHON, '--exec', '"$REAL_PYTHON" "$SCRIPT"');
  const report = await checkout.json(args, { PYTHONPATH: '', REAL_PYTHON, SCRIPT: script });

  expect(report.about('exec')).toMatch(/^The command passed/);
  expect(report).toMatchObject({ ok: true, maps: [{ name: 'Town02', loaded: true }] });
  expect(report.about('python-client')).toContain('has the carla client');
});
