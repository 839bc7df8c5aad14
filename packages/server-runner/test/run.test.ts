import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tempFolder, writeContentPack, writeTree } from '@carla/fixtures';
import { loadOodleDecoder } from '@carla/pak-inspector';
import type { PackagingError, TaskEvent } from '@carla/report';
import { createUe4Checkout, createUe58Checkout, type StandIn } from '@carla/stand-ins';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { run, type RunOptions } from '../src/index.js';
import { finding, freePorts, liveServers, servers, shell, statuses } from './helpers.js';

const temp = tempFolder(afterAll);
const BUILD_UE58 = 'cmake --build Build/Release --target package';
const UE4 = join(temp, 'ue4/carla/Dist/CARLA_Shipping_t');
const GUIDE = join(temp, 'guide/carla/Build/Release/Package/Carla-0.10.0-Linux-Shipping');
const NEWEST = join(temp, 'newest/carla/Build/Release/Package/Carla-1.0-Linux-Shipping');
const decoder = await loadOodleDecoder();
afterAll(() => decoder?.close());
let ue4: StandIn, guide: StandIn, newest: StandIn;

beforeAll(async () => {
  const cache = { CARLA_MAPS_TO_COOK: '/Game/Carla/Maps/Town_C+/Game/Carla/Maps/Town12/Town12' };
  [ue4, guide, newest] = await Promise.all([
    createUe4Checkout(join(temp, 'ue4'), { branch: 'ue4/t' }),
    createUe58Checkout(join(temp, 'guide'), { cache }),
    createUe58Checkout(join(temp, 'newest'), { state: '1.0', cache }),
  ]);
  const maps = [{ name: 'Town15', path: '/Game/Carla/Maps/Town15', use_carla_materials: true }];
  writeFileSync(
    join(ue4.root, 'Unreal/CarlaUE4/Content/Big.Package.json'),
    JSON.stringify({ maps, props: [] }),
  );
  await Promise.all([
    shell(ue4, 'make package ARGS=--packages=Carla,Big'),
    shell(guide, BUILD_UE58),
    shell(newest, BUILD_UE58),
  ]);
});

afterEach(() => {
  for (const standIn of [ue4, guide, newest]) {
    standIn.setFaults([]);
    expect(liveServers(standIn)).toEqual([]);
  }
});

async function smoke(standIn: StandIn, path: string, options: Partial<RunOptions> = {}) {
  return run(path, {
    env: standIn.env,
    port: await freePorts(),
    smoke: true,
    soakSeconds: 0,
    decoder,
    ...options,
  });
}

async function refused(path: string, options: Partial<RunOptions>) {
  const before = servers(ue4).length;
  const report = await smoke(ue4, path, options);
  expect(servers(ue4)).toHaveLength(before);
  expect(report).toMatchObject({ ok: false, bootSeconds: null, map: null });
  expect(finding(report, 'server-boot').status).toBe('skip');
  return report;
}

/** Options whose Python finds this source as the `carla` client. */
function withClient(source: string) {
  const folder = tempFolder(onTestFinished);
  writeFileSync(join(folder, 'carla.py'), source);
  return { env: { ...ue4.env, PYTHONPATH: folder }, python: 'python3', map: 'Town02' };
}

const isRunningMessage = (event: TaskEvent) =>
  event.type === 'message' && event.message.includes('is running');

describe('a smoke test', () => {
  test('boots off-screen, loads the map in any letter case and stops the server', async () => {
    const report = await smoke(ue4, UE4, { map: 'town02' });

    expect(statuses(report)).toEqual([
      'libraries: pass',
      'ports: pass',
      'server-boot: pass',
      'blueprints: pass',
      'map-load: pass',
      'server-stop: pass',
    ]);
    expect(report).toMatchObject({ ok: true, map: 'Carla/Maps/Town02', path: join(UE4, 'LinuxNoEditor') });
    expect(report.bootSeconds).toBeGreaterThan(0);
    expect(servers(ue4).at(-1)!.args).toEqual([
      'CarlaUE4',
      `-carla-rpc-port=${report.port}`,
      '-RenderOffScreen',
      '-nosound',
    ]);
  });

  test('passes on ROS 2, the window and further arguments as they are, and needs no Python without a map', async () => {
    const serverArgs = ['--rmw=zenoh', 'two words; $(id)'];
    const report = await smoke(ue4, UE4, { ros2: true, window: true, serverArgs, python: '/absent' });

    expect(report).toMatchObject({ ok: true, map: null });
    expect(servers(ue4).at(-1)!.args).toEqual([
      'CarlaUE4',
      ...serverArgs,
      `-carla-rpc-port=${report.port}`,
      '--ros2',
    ]);
  });

  test('is unproven when the declared props need a decoder, and still boots', async () => {
    const report = await smoke(newest, NEWEST, { decoder: undefined });
    expect(report.verdict).toBe('unproven');
    expect(finding(report, 'server-boot').status).toBe('pass');
  });

  test.each([true, false])(
    'says once that the server listens on every interface (smoke: %s)',
    async (isSmoke) => {
      const stop = new AbortController();
      const events: TaskEvent[] = [];
      const onProgress = (event: TaskEvent) => {
        events.push(event);
        if (isRunningMessage(event)) stop.abort();
      };
      const { notes } = await smoke(ue4, UE4, {
        smoke: isSmoke,
        onProgress,
        signal: stop.signal,
        reportOnAbort: true,
      });
      const count = (said: unknown) => JSON.stringify(said).split('every interface').length - 1;
      expect([count(notes), count(events)]).toEqual(isSmoke ? [1, 0] : [0, 1]);
    },
  );

  test('passes although the UE 5.8 server crashes on SIGTERM', async () => {
    let output = '';
    const onProgress = (event: TaskEvent) => (output += event.type === 'output' ? event.text : '');
    const report = await smoke(guide, GUIDE, { map: '/Game/Carla/Maps/Town_C', strict: true, onProgress });

    expect(output).toContain('Signal 11 caught.');
    expect(report).toMatchObject({ ok: true, map: 'Carla/Maps/Town_C', path: GUIDE });
  });

  test('loads a nested map on 1.0, and says why an older UE 5.8 server cannot', async () => {
    expect((await smoke(newest, NEWEST, { map: 'Town12' })).map).toBe('Carla/Maps/Town12/Town12');

    const report = await smoke(guide, join(GUIDE, 'Linux'), { map: 'Town12' });
    expect(report).toMatchObject({ ok: false, map: null });
    expect(finding(report, 'map-load').message).toBe("Town12 did not load: Map 'Town12' not found");
    expect(finding(report, 'map-load').fix).toContain('only the maps directly in /Game/Carla/Maps');
  });

  test('loads an imported map, in a release extracted by the suggested command', async () => {
    const release = join(ue4.root, 'Dist/CARLA_t-extracted');
    const error = await smoke(ue4, join(ue4.root, 'Dist/CARLA_t.tar.gz')).catch((thrown: unknown) => thrown);
    expect(error).toMatchObject({ code: 'usage' });
    await shell(ue4, (error as PackagingError).fix!.replace(/^.*?: /, ''));
    await refused(release, { map: 'Town15' });

    await shell(ue4, `cp Dist/Big_t.tar.gz ${release}/Import && cd ${release} && ./ImportAssets.sh || true`);
    expect((await smoke(ue4, release, { map: 'Town15' })).map).toBe('Carla/Maps/Town15/Town15');
  });

  test('hands Python the map name as text, never as code', async () => {
    const name = `x');open('ran','w');#"$(id)`;
    const file = join(UE4, 'LinuxNoEditor/CarlaUE4/Content/Carla/Maps', `${name}.umap`);
    writeFileSync(file, '');
    onTestFinished(() => rmSync(file));
    expect((await smoke(ue4, UE4, { map: name, python: 'python3' })).map).toBe(`Carla/Maps/${name}`);
  });
});

describe('several maps', () => {
  const loaded = ({ maps }) => maps.map(({ name, loaded }) => `${name}: ${loaded}`);

  test('load in one boot, and those that a server before 1.0 cannot reach only warn', async () => {
    const before = servers(guide).length;
    const report = await smoke(guide, GUIDE, { allMaps: true });

    expect(loaded(report)).toEqual(['Town10HD_Opt: true', 'Town12: false', 'Town_C: true']);
    expect(report).toMatchObject({ ok: true, serverVersion: '0.10.0' });
    expect(report.maps![2]).toMatchObject({ seconds: expect.any(Number), spawnPoints: 3, roads: true });
    expect(statuses(report)).toContain('map-load: warn');
    expect(servers(guide)).toHaveLength(before + 1);
  });

  test('fail alone, whether they crash or hang the server, give way to another or have no spawn points', async () => {
    ue4.setFaults([
      'server-crashes-on-load:Town01',
      'server-hangs-on-load:Town02',
      'server-falls-back:Town03',
      'no-spawn-points:Town04',
    ]);
    const before = servers(ue4).length;
    const maps = ['Town01', 'Town02', 'Town03', 'Town04', 'Town05'];
    const report = await smoke(ue4, UE4, { maps, timeoutSeconds: 8, ignore: ['map-load:Town04'] });

    expect(report.maps!.map((map) => map.loaded)).toEqual([false, false, false, true, true]);
    expect(report.findings.filter(({ id }) => id === 'map-load').map(({ message }) => message)).toEqual([
      expect.stringMatching(/^The server ended while loading Town01.*Serial size mismatch/),
      expect.stringMatching(/^The server started no new episode within 8 s while loading Town02/),
      'Town03 did not load: the server is on Carla/Maps/Town10HD_Opt',
      expect.stringMatching(/^Ignored \(fail\): .*no spawn points/),
      expect.stringMatching(/^Loaded Carla\/Maps\/Town05/),
    ]);
    expect(servers(ue4)).toHaveLength(before + 3);
  });

  test('are skipped once the server no longer boots', async () => {
    ue4.setFaults(['server-crashes-on-load']);
    const onProgress = (event: TaskEvent) =>
      JSON.stringify(event).includes('again') && ue4.setFaults(['server-crashes']);
    const report = await smoke(ue4, UE4, { maps: ['Town01', 'Town02'], exec: 'true', onProgress });

    expect(statuses(report).slice(-4)).toEqual([
      'map-load: fail',
      'server-boot: fail',
      'map-load: skip',
      'exec: skip',
    ]);
  });
});

test("each installed pack is mounted, with its maps and props, or the server's reason is given", async () => {
  const packs = join(NEWEST, 'CarlaUnreal/Packs');
  onTestFinished(() => rmSync(packs, { recursive: true }));
  const props = (name: string) => ({
    'Config/PropParameters.json': JSON.stringify({ Props: [{ Name: name, Mesh: '/Game/A.A' }] }),
  });
  await writeContentPack(join(packs, 'Coast'), { content: props('Buoy') });
  const manifest = { base_release: 'other' };
  await writeContentPack(join(packs, 'Hills'), {
    maps: ['/Hills/Maps/Pass'],
    content: props('Sheep'),
    manifest,
  });
  const report = await smoke(newest, NEWEST, { map: 'Harbor' });

  expect(report.findings.filter(({ id }) => id === 'content-packs')).toMatchObject([
    { subject: 'Coast', status: 'pass' },
    { subject: 'Hills', status: 'fail', message: expect.stringContaining("built for base release 'other'") },
  ]);
  expect(finding(report, 'blueprints').message).toContain('with the 1 declared prop');
  expect(finding(report, 'map-load').status).toBe('pass');
});

describe("the user's own test", () => {
  test('gets the address and its folder, and its exit code is a finding', async () => {
    const exec = 'echo "$CARLA_HOST:$CARLA_PORT in $PWD"; exit 3';
    const report = await smoke(ue4, UE4, { smoke: undefined, exec, cwd: temp });

    expect(statuses(report).slice(-2)).toEqual(['exec: fail', 'server-stop: pass']);
    expect(finding(report, 'exec').message).toBe(
      `The command ended with exit code 3. Its last output: 127.0.0.1:${report.port} in ${temp}`,
    );
  });

  test('that crashes is told that only the UE 5.8 client can do so with its work done', async () => {
    const said = async (...args: Parameters<typeof smoke>) => finding(await smoke(...args), 'exec');
    for (const exec of ['exit 139', 'ulimit -c 0; kill -SEGV $$']) {
      expect(await said(newest, NEWEST, { exec })).toMatchObject({
        status: 'fail',
        message: expect.stringContaining('after its work is done'),
      });
    }
    expect((await said(ue4, UE4, { exec: 'exit 139' })).message).not.toContain('work is done');
  });

  test('that never ran leaves the verdict unproven, also when the reason is ignored', async () => {
    const report = await smoke(ue4, UE4, { map: 'Town99', exec: 'true', ignore: ['maps', 'map-load'] });
    expect(report.verdict).toBe('unproven');
    expect(finding(report, 'exec').skipped).toBe('unproven');
  });

  test('does not hide that the server died under it', async () => {
    const onProgress = (event: TaskEvent) =>
      JSON.stringify(event).includes('Running') && process.kill(servers(ue4).at(-1)!.pid, 'SIGKILL');
    const report = await smoke(ue4, UE4, { exec: 'true', onProgress });
    expect(statuses(report).slice(-2)).toEqual(['exec: pass', 'server-stop: fail']);
  });
});

describe('before booting', () => {
  test('a map that the package lacks is refused, with near names', async () => {
    const { message, fix } = finding(await refused(UE4, { map: 'Town10' }), 'maps');
    expect(message).toMatch(/^The package has no map named Town10\. It holds Town01, Town01_Opt, /);
    expect(fix).toMatch(/^Did you mean Town10HD or /);
  });

  test.each([0, 1, 2])('a taken port at offset %i is refused', async (offset) => {
    const port = await freePorts();
    const other = createServer().listen(port + offset, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');

    expect(finding(await refused(UE4, { port }), 'ports').message).toBe(`Port ${port + offset} is in use.`);
  });

  test("a missing client is explained with the bundled wheel's install command", async () => {
    const { message, fix } = finding(await refused(UE4, withClient('')), 'python-client');
    expect(message).toContain("cannot import name 'Client'");
    const wheel = /python3 -m pip install (\S+\.whl)$/.exec(fix!)![1]!;
    const env = { ...ue4.env, PYTHONPATH: wheel };
    expect((await smoke(ue4, UE4, { env, python: 'python3', map: 'Town02' })).ok).toBe(true);
  });

  test.each([
    ['/absent/python', 'no such program'],
    ['true', 'it gave no answer'],
  ])('%s is named as no Python', async (python, reason) => {
    const report = await refused(UE4, { map: 'Town02', python });
    expect(finding(report, 'python-client').message).toBe(`${python} does not run as Python: ${reason}.`);
  });

  test('a release with an unfinished import is refused', async () => {
    const trace = join(UE4, 'LinuxNoEditor/.carla-package');
    mkdirSync(join(trace, 'unfinished'), { recursive: true });
    onTestFinished(() => rmSync(trace, { recursive: true }));
    expect(finding(await refused(UE4, {}), 'unfinished-import').status).toBe('fail');
  });

  test('a launcher that lost its execute bit is refused', async () => {
    const launcher = join(tempFolder(onTestFinished), 'CarlaUE4.sh');
    writeFileSync(launcher, '#!/bin/sh\n');
    expect(finding(await refused(launcher, {}), 'launcher').fix).toBe(`chmod +x ${launcher}`);
  });

  test.each<Partial<RunOptions>>([
    { port: 0 },
    { port: 65_534 },
    { port: NaN },
    { timeoutSeconds: 0 },
    { timeoutSeconds: Infinity },
    { map: ' ' },
    { maps: ['Town01', ''] },
    { exec: '' },
    { soakSeconds: -1 },
    { serverArgs: ['-world-port=1'] },
  ])('%o is a usage error', async (options) => {
    await expect(smoke(ue4, UE4, options)).rejects.toMatchObject({ code: 'usage', fix: expect.any(String) });
  });

  test('what is no Linux release is told apart from what is absent', async () => {
    const windows = tempFolder(onTestFinished);
    await writeTree(windows, { 'Windows/CarlaUnreal.exe': 'MZ' });

    await expect(smoke(ue4, windows)).rejects.toMatchObject({ code: 'unsupported' });
    await expect(smoke(ue4, join(ue4.root, 'Dist/Big_t'))).rejects.toMatchObject({ code: 'unknown-input' });
    await expect(smoke(ue4, join(NEWEST, 'VERSION'))).rejects.toMatchObject({ code: 'unknown-input' });
    await expect(smoke(ue4, join(temp, 'absent'))).rejects.toMatchObject({ code: 'not-found' });
  });
});

describe('a failure', () => {
  test('at boot ends the wait at once, with the last output', async () => {
    ue4.setFaults(['server-crashes']);
    const report = await smoke(ue4, UE4, { map: 'Town02', timeoutSeconds: 3600 });

    expect(statuses(report).slice(-2)).toEqual(['server-boot: fail', 'map-load: skip']);
    expect(finding(report, 'server-boot').message).toMatch(/exit code 139 \(SIGSEGV\).*Vulkan device/);
    expect(finding(report, 'server-boot').fix).toContain('-nullrhi');
  });

  test('to listen runs into the time limit', async () => {
    ue4.setFaults(['server-never-listens']);
    const report = await smoke(ue4, UE4, { timeoutSeconds: 0.5 });

    expect(report).toMatchObject({ ok: false, bootSeconds: null });
    expect(finding(report, 'server-boot').message).toContain(`did not open port ${report.port} within 0.5 s`);
  });

  test.each([
    ['server-garbles', 'server-boot', /reply to version that cannot be used/],
    ['no-blueprints', 'blueprints', /library is empty/],
    ['server-crashes-late', undefined, /^The server ended .* with exit code 139/],
  ] as const)('of kind %s is found', async (fault, id, words) => {
    ue4.setFaults([fault]);
    const { findings } = await smoke(ue4, UE4, { soakSeconds: id ? 0 : undefined });
    expect(findings.filter(({ status }) => status === 'fail')).toMatchObject([
      { id: id ?? expect.any(String), message: expect.stringMatching(words) },
    ]);
  });

  test.each(['server-never-ready', 'server-hangs', 'server-frozen'] as const)(
    'of kind %s is no boot, though the port is open',
    async (fault) => {
      ue4.setFaults([fault]);
      const report = await smoke(ue4, UE4, { timeoutSeconds: 2 });
      expect(report).toMatchObject({ ok: false, serverVersion: null });
      expect(finding(report, 'server-boot').message).toContain('within 2 s while booting');
    },
  );

  test('to get the port leaves the program that has it alone', async () => {
    const port = await freePorts();
    let connections = 0;
    const other = createServer(() => connections++).listen(port, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    ue4.setFaults(['server-never-listens']);
    const report = await smoke(ue4, UE4, { port, ignore: ['ports'], timeoutSeconds: 0.5 });

    expect(finding(report, 'server-boot').message).toContain('which another program holds');
    expect(connections).toBe(0);
  });

  test('of the server during a load is not blamed on the client', async () => {
    ue4.setFaults(['server-crashes-on-load']);
    const { status, message } = finding(
      await smoke(ue4, UE4, { map: 'Town02', python: 'python3' }),
      'map-load',
    );

    expect(status).toBe('fail');
    expect(message).toMatch(/^The server ended while loading Town02.*Serial size mismatch/);
  });

  test('of a client of another version points at the bundled wheel', async () => {
    const client =
      'import os\ndef Client(*_):\n print("WARNING: Version mismatch detected", flush=True)\n os.kill(os.getpid(), 9)';
    const { message, fix } = finding(await smoke(ue4, UE4, withClient(client)), 'map-load');

    expect(message).toBe('Town02 did not load: Python ended with SIGKILL');
    expect(fix).toContain('PythonAPI/carla/dist');
  });

  test('of the client itself is not blamed on the package', async () => {
    const client = 'def Client(*_):\n raise RuntimeError("std::exception")';
    const { message, fix } = finding(await smoke(ue4, UE4, withClient(client)), 'map-load');

    expect(message).toBe('Town02 did not load: RuntimeError: std::exception');
    expect(fix).toMatch(/^Run again without .*python/);
  });

  test('after endless output gives a short message without control characters', async () => {
    const folder = join(tempFolder(onTestFinished), 'a b');
    const launcher = join(folder, 'CarlaUnreal.sh');
    mkdirSync(folder);
    writeFileSync(
      launcher,
      "#!/bin/sh\nhead -c 20000000 /dev/zero\nprintf '\\033[31mthe\\010end' >&2\nexit 3\n",
    );
    chmodSync(launcher, 0o755);

    const { message } = finding(await smoke(ue4, folder), 'server-boot');
    expect(message).toMatch(/with exit code 3\. Its last output: the end$/);
  });

  test('to end on SIGTERM is met with SIGKILL and a warning', async () => {
    ue4.setFaults(['ignores-sigterm']);
    const report = await smoke(ue4, UE4);
    expect([report.ok, finding(report, 'server-stop').status]).toEqual([true, 'warn']);
  });
});

describe('in the foreground', () => {
  test('the signal stops this server and no other', async () => {
    const start = async () => {
      const controller = new AbortController();
      let ended!: Promise<unknown>;
      await new Promise<void>((resolve) => {
        const onProgress = (event: TaskEvent) => isRunningMessage(event) && resolve();
        ended = smoke(ue4, UE4, { smoke: false, signal: controller.signal, onProgress }).catch(
          (error) => error,
        );
      });
      return () => (controller.abort(), ended);
    };
    const stopFirst = await start();
    const stopSecond = await start();

    expect(await stopFirst()).toMatchObject({ code: 'cancelled' });
    expect(liveServers(ue4)).toEqual(servers(ue4).slice(-1));
    expect(await stopSecond()).toMatchObject({ code: 'cancelled' });
  });

  test.each(['Disabling core dumps', 'Loading Town02'])('the signal also works at "%s"', async (moment) => {
    const controller = new AbortController();
    const onProgress = (event: TaskEvent) => JSON.stringify(event).includes(moment) && controller.abort();
    const running = smoke(ue4, UE4, { smoke: false, map: 'Town02', signal: controller.signal, onProgress });
    await expect(running).rejects.toMatchObject({ code: 'cancelled' });
  });

  test('a server that dies later fails the report', async () => {
    const onProgress = (event: TaskEvent) =>
      isRunningMessage(event) && process.kill(servers(ue4).at(-1)!.pid, 'SIGKILL');
    const report = await smoke(ue4, UE4, { smoke: false, onProgress });

    expect(report.ok).toBe(false);
    expect(finding(report, 'server-stop').message).toContain('ended by itself, with exit code 137 (SIGKILL)');
  });

  test('a caller that is killed leaves no server', async () => {
    const program = `
      const [library, path, port] = process.argv.slice(1);
      const { run } = await import(library);
      const onProgress = ({ message }) => message?.includes('is running') && process.kill(process.pid, 'SIGKILL');
      await run(path, { env: process.env, port: Number(port), onProgress });`;
    const library = fileURLToPath(new URL('../src/index.ts', import.meta.url));
    const flags = ['--import=tsx', '--conditions=@carla/source', '--input-type=module', '--eval', program];
    const caller = spawn(process.execPath, [...flags, library, UE4, String(await freePorts())], {
      stdio: 'inherit',
    });

    expect(await once(caller, 'exit')).toEqual([null, 'SIGKILL']);
    await expect.poll(() => liveServers(ue4), { timeout: 20_000 }).toEqual([]);
  });
});
