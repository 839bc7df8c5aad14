import { chmodSync, copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { roadFile } from '@carla/fixtures';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { edit, scratch, ue58 } from '../support/cli.js';

const NO_COMPRESSION = 'CARLA_UNREAL_PACKAGE_NO_COMPRESSION';
const SCOPED = { cache: { CARLA_MAPS_TO_COOK: '/Game/Carla/Maps/Town_C+/Game/Carla/Maps/OpenDriveMap' } };
const names = (report) => report.artifacts.map(({ path }) => basename(path));

describe('configurations', () => {
  test('each has its explicit target, whatever the letter case', async () => {
    const checkout = await ue58(SCOPED);
    for (const config of ['Shipping', 'Development', 'Debug', 'DebugGame', 'Test']) {
      const { plan } = await checkout.json(['doctor'], {
        CONFIG: config.toUpperCase(),
        PACKAGE_CONFIG: 'nonsense',
      });
      expect(plan.steps.map(({ args }) => args.at(-1))).toEqual([`package-${config.toLowerCase()}`]);
      expect(basename(plan.artifacts[0].folder)).toBe(`Carla-0.10.0-Linux-${config}`);
    }
  });

  test('Development, whose binary has no suffix, passes in a plain Build/ tree', async () => {
    const report = await (
      await ue58({ ...SCOPED, preset: null })
    ).json(['build', '--config', 'development', '--ros2', '--strict']);
    expect(report).toMatchObject({ ok: true, packages: [{ config: 'Development' }] });
    expect(report.artifacts[0].path).toContain('/Build/Package/');
  });

  test('a first configure under the Development preset still gives Shipping, with no archive due', async () => {
    const checkout = await ue58({ state: '1.0', configured: false });
    expect((await checkout.json(['build'])).failed).toEqual(['configured']);
    const report = await checkout.json(['build', '--maps', 'Town_C', '--strict'], {
      CARLA_PRESET: 'Development',
    });
    expect(report.ok).toBe(true);
    expect(names(report)).toEqual(['Carla-1.0-Linux-Shipping', 'carla-1.0-Linux-release-metadata.tar.gz']);
    expect((await checkout.json(['doctor'])).about('configured')).toContain('--preset Development');
  });
});

describe('a green build', () => {
  test.each([
    ['no-output', 'artifact'],
    ['missing-map', 'maps'],
    ['failed-compression', 'archive'],
    ['server-not-staged', 'launcher'],
  ])('with the fault %s fails %s', async (fault, id) => {
    expect((await (await ue58({ ...SCOPED, faults: [fault] })).json(['build'])).failed).toContain(id);
  });

  test('whose plugin did not get ROS 2 warns, and so does the next check of that checkout', async () => {
    const checkout = await ue58({ ...SCOPED, faults: ['stale-ros2-plugin'] });
    expect((await checkout.json(['build', '--ros2'])).about('ros2')).toContain('no ROS 2 symbols');
    mkdirSync(join(checkout.project, 'Intermediate/Build'), { recursive: true });
    expect((await checkout.json(['doctor', '--clean'])).warned).toEqual(['ros2']);
  });

  test('whose plugin did get ROS 2 no longer warns that it might not', async () => {
    const checkout = await ue58(SCOPED);
    mkdirSync(join(checkout.project, 'Intermediate/Build'), { recursive: true });
    const report = await checkout.json(['build', '--ros2']);
    expect(report.stderr).toContain('may reuse its old makefile');
    expect(report.findings.filter(({ id }) => id === 'ros2')).toMatchObject([{ status: 'pass' }]);
  });

  test('that left an old .pak beside its new .utoc is proven so by the receipt', async () => {
    const checkout = await ue58({ ...SCOPED, state: '1.0' });
    const { artifacts } = await checkout.json(['build']);
    const pak = join(artifacts[1].path, 'CarlaUnreal/Content/Paks/pakchunk0-Linux.pak');
    const old = join(scratch(), 'old.pak');
    copyFileSync(pak, old);
    writeFileSync(join(checkout.content, 'Carla/Maps/OpenDrive/Town_C.xodr'), roadFile({ roads: 7 }));
    await checkout.json(['build']);
    copyFileSync(old, pak);
    expect((await checkout.json(['inspect'])).failed).toEqual(['receipt']);
  });
});

describe('the checks before a build', () => {
  test('refuse a 5.5 checkout and its engine', async () => {
    expect((await (await ue58({ state: '5.5' })).json(['doctor'])).failed).toEqual(
      expect.arrayContaining(['checkout', 'engine']),
    );
  });

  test('report an old CMake, an unbuilt engine, LFS pointers and ignored cook errors together', async () => {
    const checkout = await ue58({ state: '1.0', cache: { ...SCOPED.cache, CARLA_IGNORE_COOK_ERRORS: '1' } });
    edit(join(checkout.root, 'CMakePresets.json'), /"major": 3/, '"major": 99');
    chmodSync(join(checkout.engine, 'Engine/Binaries/Linux/UnrealEditor'), 0o644);
    writeFileSync(
      join(checkout.content, 'Carla/Maps/Town_C.umap'),
      'version https://git-lfs.github.com/spec/v1\n',
    );
    const report = await checkout.json(['doctor'], { CARLA_UNREAL_ENGINE_PATH: '' });
    expect(report).toMatchObject({ failed: ['engine', 'content', 'tools'], warned: ['cook-errors'] });
  });
});

describe('--fast-archive', () => {
  test("writes CARLA's archive, puts the option back, and travels with --dest", async () => {
    const checkout = await ue58(SCOPED);
    const files = async ({ artifacts }) =>
      (await execa('tar', ['-tzf', artifacts[0].path], { lines: true })).stdout.sort();
    const ordinary = await files(await checkout.json(['build']));
    const dest = scratch();
    const fast = await checkout.json(['build', '--fast-archive', '--clean', '--dest', dest, '--strict']);

    expect(fast.ok).toBe(true);
    expect(await files(fast)).toEqual(ordinary);
    expect(checkout.cached(NO_COMPRESSION)).toBe('OFF');
    expect(readdirSync(dest)).toHaveLength(3);
    for (const { path } of fast.artifacts) {
      expect((await checkout.json(['inspect', path])).findings).toContainEqual(
        expect.objectContaining({ id: 'receipt', status: 'pass' }),
      );
    }
    expect((await checkout.json(['doctor', '--dest', dest])).failed).toEqual(['destination']);
  });

  test('puts the option back after a failed cook too', async () => {
    const checkout = await ue58({ ...SCOPED, faults: ['cook-fails'] });
    expect((await checkout.json(['build', '--fast-archive'])).failed).toEqual(['build']);
    expect(checkout.cached(NO_COMPRESSION)).toBe('OFF');
    expect(existsSync(join(checkout.output, 'Carla-0.10.0-Linux-Shipping.tar.gz'))).toBe(false);
  });
});
