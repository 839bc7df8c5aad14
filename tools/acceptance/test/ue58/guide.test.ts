import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { edit, freePort, json, ue58 } from '../support/cli.js';
import { followPage } from '../support/walkthrough.js';

const TOWN10 = '/Game/Carla/Maps/Town10HD_Opt';
const SCOPED = {
  cache: { CARLA_MAPS_TO_COOK: `${TOWN10}+/Game/Carla/Maps/Town_C+/Game/Carla/Maps/OpenDriveMap` },
};

describe('the examples of the UE 5.8 guide', () => {
  test('a release of CARLA 1.0 is built as the page shows', async () => {
    const printed = await followPage('ue58', await ue58({ state: '1.0' }));
    expect(printed.build).not.toMatch(/WARN|lists no maps/);
  }, 120_000);

  test('just Town10 gives a package without a warning, and its commits', async () => {
    const name = 'Carla-0.10.0-Linux-Shipping';
    const checkout = await ue58({ state: 'guide' });
    const report = await checkout.json(['build', '--strict'], { MAPS: 'Town10HD_Opt' });
    expect(report.ok).toBe(true);
    expect(report.artifacts.map(({ path }) => basename(path))).toEqual([`${name}.tar.gz`, name]);
    expect(checkout.cached('CARLA_MAPS_TO_COOK')).toBe(`${TOWN10}+/Game/Carla/Maps/OpenDriveMap`);
    expect(report.notes.filter((note) => note.includes('lists no maps'))).toHaveLength(1);

    expect(report.findings).toContainEqual(expect.objectContaining({ id: 'references', status: 'pass' }));
    expect(report.notes.join()).toMatch(/will not ship .*Town_C/);

    const inspected = await checkout.json(['inspect', '--strict']);
    expect(inspected).toMatchObject({ ok: true, path: join(checkout.output, name), depth: 'full' });
    expect(inspected.findings).toContainEqual(expect.objectContaining({ id: 'receipt', status: 'pass' }));
    const { stdout } = await checkout.cli(['inspect']);
    expect(stdout).toContain(await checkout.git('rev-parse', 'HEAD'));

    const named = await json(['inspect', '--depth', 'full'], { env: { PKG: report.artifacts[0].path } });
    expect(named).toMatchObject({ ok: true, path: report.artifacts[0].path, depth: 'full' });
  });

  test('a package that would render black is caught, before the cook when the ini shows it', async () => {
    const checkout = await ue58({ ...SCOPED, faults: ['no-profiles'] });
    expect((await checkout.json(['build'])).failed).toEqual(['post-process']);

    edit(checkout.gameIni, '(Path="Carla/Config")', '(Path="Carla/Other")');
    expect((await checkout.json(['doctor'])).failed).toEqual(['post-process']);
    expect((await checkout.json(['scope', '--fix'])).addedLines).toEqual([
      '+DirectoriesToAlwaysStageAsUFS=(Path="Carla/Config/PostProcess")',
    ]);
  });

  test('a scope with ";", which would cook no maps, is refused', async () => {
    const checkout = await ue58({ cache: { CARLA_MAPS_TO_COOK: `${TOWN10};/Game/Carla/Maps/Town_C` } });
    expect((await checkout.json(['build'])).failed).toEqual(['cook-scope']);
    expect(checkout.runs()).toEqual([]);
  });
});

describe('the troubleshooting entries of the UE 5.8 guide', () => {
  test('Town15 is refused before 1.0, named or not, before anything is configured', async () => {
    const checkout = await ue58();
    const cache = readFileSync(checkout.cacheFile, 'utf8');
    expect((await checkout.json(['build', '--maps', 'Town15', '--ros2'])).failed).toEqual(['town15']);
    const byDefault = await checkout.json(['build']);
    expect(byDefault.failed).toEqual(['town15']);
    expect(readFileSync(checkout.cacheFile, 'utf8')).toBe(cache);

    const [, suggested] = /carla-package build --maps (\S+)/.exec(byDefault.about('town15'));
    expect((await checkout.json(['doctor', '--maps', suggested])).ok).toBe(true);
    expect((await checkout.json(['doctor', '--ignore', 'town15'])).failed).toEqual(['references']);
    const forced = await checkout.json(['build', '--ignore', 'town15,references']);
    expect(forced).toMatchObject({ failed: ['build'], diagnosis: { cause: 'town15-uncookable' } });
  });

  test('Town15 cooks on 1.0, whose harmless duplicate-actor warnings are not blamed', async () => {
    const checkout = await ue58({ state: '1.0' });
    const report = await checkout.json(['build', '--maps', 'Town15,Eixample']);
    expect(report.failed).toEqual([]);
    expect(report.packages[0].maps).toContainEqual(
      expect.objectContaining({ name: 'Eixample', roads: true }),
    );
    expect(readFileSync(report.log, 'utf8')).toContain('Invalid duplicate copies of ExternalActor');
    expect((await checkout.json(['explain', report.log])).diagnosis).toBeNull();
  });

  test('a stale .ucas of the right size and time is caught from its content', async () => {
    expect((await (await ue58({ ...SCOPED, faults: ['stale-ucas'] })).json(['build'])).failed).toContain(
      'container-integrity',
    );
  });

  test('a server that runs from the package blocks its rebuild, and no other', async () => {
    const checkout = await ue58(SCOPED);
    const { artifacts } = await checkout.json(['build']);
    const server = checkout.cli(['run', '--port', String(await freePort())]);
    onTestFinished(() => server.kill());
    const reader = execa('tail', ['-f', join(artifacts[1].path, 'VERSION')], { reject: false });
    onTestFinished(() => reader.kill());

    await vi.waitFor(
      async () => expect((await checkout.json(['doctor'])).failed).toEqual(['server-running']),
      20_000,
    );
    expect((await checkout.json(['doctor', '--config', 'Development'])).failed).toEqual([]);
    server.kill('SIGINT');
    expect((await server).exitCode).toBe(0);
    expect((await checkout.json(['doctor'])).failed).toEqual([]);
  });

  test('a large map warns when the checkout lacks the OFPA mount', async () => {
    const checkout = await ue58({ state: '1.0', ofpaMount: false });
    expect((await checkout.json(['doctor', '--maps', 'Town12'])).warned).toEqual(['ofpa-mount']);
    expect((await checkout.json(['doctor', '--maps', 'Town_C'])).warned).toEqual([]);
  });

  test('a checkout before 1.0 that has the fix for switching maps gets no note about it', async () => {
    const checkout = await ue58(SCOPED);
    edit(join(checkout.project, 'Plugins/Carla/Source/Carla/Game/CarlaStatics.cpp'), /$/, '// AssetRegistry');
    for (const command of ['build', 'inspect'])
      expect((await checkout.json([command])).notes.join()).not.toContain('lists no maps');
  });

  test('a Zen stall is explained from its log', async () => {
    const log =
      'Reading oplog from Zen\nThe request was canceled due to the configured HttpClient.Timeout of 1200 seconds elapsing.\nBUILD FAILED\n';
    expect((await json(['explain', '-'], { input: log })).diagnosis).toMatchObject({
      cause: expect.stringContaining('zen'),
      line: 2,
    });
  });

  test('files of an earlier build are announced and reported, and --clean removes only that configuration', async () => {
    const checkout = await ue58(SCOPED);
    const { artifacts } = await checkout.json(['build']);
    const planted = join(artifacts[1].path, 'Linux/CarlaUnreal/Content/old.txt');
    const bystander = join(checkout.output, 'Carla-0.10.0-Linux-Debug.tar.gz');
    for (const file of [planted, bystander]) writeFileSync(file, 'old');

    expect((await checkout.json(['build'])).warned).toEqual(['old-package', 'user-files', 'leftovers']);
    const afresh = ['build', '--clean', '--strict'];
    expect((await checkout.json(afresh)).failed).toEqual(['user-files']);
    expect((await checkout.json([...afresh, '--ignore', 'user-files'])).ok).toBe(true);
    expect([existsSync(planted), existsSync(bystander)]).toEqual([false, true]);

    checkout.setFaults(['server-not-staged']);
    expect((await checkout.json(['build'])).failed).toContain('artifact');
  });
});
