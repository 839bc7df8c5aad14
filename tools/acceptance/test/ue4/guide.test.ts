import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { inspect } from '@carla/packaging';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { freePort, scratch, ue4 } from '../support/cli.js';
import { followPage, readPage, runSession, sessionsOf } from '../support/walkthrough.js';

const LFS_POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 1048576\n`;
const mapNames = (report) => report.packages[0].maps.map(({ name }) => name);

describe('the examples of the UE4 guide', () => {
  test('its release is built as the page shows, and serves the pages on downloads and libraries', async () => {
    const checkout = await ue4({ branch: 'ue4/0.9.16' });
    await followPage('ue4', checkout);
    expect(await checkout.git('status', '--porcelain')).not.toContain('.carla-package');

    const releases = join(checkout.env.HOME, 'releases');
    const archive = join(releases, 'CARLA_0.9.16.tar.gz');
    await execa('sha256sum', ['-c', `${archive}.sha256`], { cwd: releases });
    const receipt = JSON.parse(readFileSync(join(releases, 'CARLA_0.9.16.receipt.json'), 'utf8'));
    expect(receipt.commits.carla).toBe(await checkout.git('rev-parse', 'HEAD'));
    expect(receipt.findings.map(({ id }) => id)).toEqual(expect.arrayContaining(['engine', 'maps']));
    expect(receipt.scope).toContain('/Game/Carla/Maps/Town01');

    writeFileSync(join(releases, 'interrupted.tar.gz'), readFileSync(archive).subarray(0, 6000));
    await followPage('check-a-download', { ...checkout, cwd: releases });

    const [, program, shown] = /^```ts\nimport .*\n([^]*?)^```\n\n```text\n([^]*?)^```/m.exec(
      readPage('libraries'),
    );
    let printed = '';
    await runInNewContext(`(async () => {${program}})()`, {
      inspect: (path, options) => inspect(path, { ...structuredClone(options), cwd: releases }),
      console: { log: (line) => (printed += `${line}\n`) },
    });
    expect(printed).toBe(shown);
  }, 120_000);

  test('an exported flat town really holds its map and roads', async () => {
    const checkout = await ue4();
    const defined = await checkout.json(['define', 'OneTown', '--map', 'Town02', '--carla-materials']);
    expect(JSON.parse(readFileSync(defined.path, 'utf8')).maps).toEqual([
      { name: 'Town02', path: '/Game/Carla/Maps', use_carla_materials: true },
    ]);

    const report = await checkout.json(['build', '--strict'], { PACKAGES: 'OneTown' });
    expect(report.ok).toBe(true);
    expect(report.plan.variables.PACKAGES).toBe('OneTown');
    expect(report.packages[0]).toMatchObject({
      kind: 'asset-package',
      maps: [{ name: 'Town02', roads: true }],
    });
  });

  test('PACKAGE_ZIP=0 leaves a staged tree that runs in place', async () => {
    const checkout = await ue4({ branch: 'ue4/0.9.16' });
    const report = await checkout.json(['build', '--strict'], { PACKAGE_ZIP: '0' });
    expect(report).toMatchObject({ ok: true, checkout: { engine: 'ue4', root: checkout.root } });
    expect(mapNames(report)).toHaveLength(12);
    expect(report.phases.map(({ phase }) => phase)).toEqual(
      expect.arrayContaining(['dependencies', 'compile', 'wheel', 'cook', 'stage', 'inspect']),
    );
    expect(readFileSync(report.log, 'utf8')).toContain('Package.sh: Success!');
    expect(report.stderr).toContain(report.log);
    expect(checkout.runs().map(({ program }) => program)).not.toContain('server');
    const newest = await checkout.json(['inspect']);
    expect(newest).toMatchObject({ ok: true, path: report.artifacts[0].path });
    expect(newest.notes[0]).toContain('newest package');
    expect(report.artifacts.map(({ path }) => basename(path))).toEqual(['CARLA_Shipping_0.9.16']);
    expect(readdirSync(checkout.dist).filter((name) => name.endsWith('.gz'))).toEqual([]);
    await execa('sha256sum', ['-c', 'CARLA_Shipping_0.9.16.sha256'], { cwd: checkout.dist });
    expect((await checkout.json(['run', '--smoke', '--port', String(await freePort())])).ok).toBe(true);
  });
});

describe('the troubleshooting entries of the UE4 guide', () => {
  test('a Python without the build module is refused, even beside a folder of that name', async () => {
    const checkout = await ue4();
    const modules = scratch();
    mkdirSync(join(modules, 'build'));
    writeFileSync(join(modules, 'build/__init__.py'), '');
    const report = await checkout.json(['build'], { PYTHONPATH: modules });
    expect(report.failed).toEqual(['python']);
    expect(report.about('python')).toContain('pip install build');
    expect(checkout.runs()).toEqual([]);
  });

  test('a missing definition is refused with the near name', async () => {
    const checkout = await ue4();
    await checkout.json(['define', 'OneTown', '--map', 'Town02']);
    const report = await checkout.json(['build', '--packages', 'OneTwon']);
    expect(report.failed).toEqual(['package-definition']);
    expect(report.about('package-definition')).toContain('Did you mean OneTown?');
  });

  test('a map without roads is refused before the cook', async () => {
    const checkout = await ue4();
    await checkout.json(['define', 'OneTown', '--map', 'Town06']);
    rmSync(join(checkout.content, 'Carla/Maps/OpenDrive/Town06.xodr'));
    for (const args of [
      ['define', 'OneTown', '--check'],
      ['build', '--packages', 'OneTown'],
    ]) {
      expect((await checkout.json(args)).about('package-definition')).toContain(
        'Carla/Maps/OpenDrive/Town06.xodr',
      );
    }
    expect(checkout.runs()).toEqual([]);
  });

  test('a stale .tar stops the build, and --clean removes it and the old staging, nothing else', async () => {
    const checkout = await ue4({ branch: 'ue4/0.9.16' });
    await checkout.json(['define', 'Foo', '--map', 'Town06']);
    mkdirSync(join(checkout.dist, 'Foo_0.9.16/CarlaUE4'), { recursive: true });
    const bystanders = ['Foo_Bar_0.9.16.tar', 'Foo_0.9.15.tar'];
    for (const name of [...bystanders, 'Foo_0.9.16/CarlaUE4/old.txt'])
      writeFileSync(join(checkout.dist, name), 'old');
    expect(await checkout.json(['doctor', '--packages', 'Foo'])).toMatchObject({
      ok: true,
      warned: ['old-package'],
    });

    writeFileSync(join(checkout.dist, 'Foo_0.9.16.tar'), 'old');
    expect((await checkout.json(['build', '--packages', 'Foo'])).failed).toEqual(['stale-tar']);
    const report = await checkout.json(['build', '--packages', 'Foo', '--clean']);
    expect(report.ok).toBe(true);
    expect((await execa('tar', ['-tzf', report.artifacts[0].path])).stdout).not.toContain('old.txt');
    expect(bystanders.filter((name) => existsSync(join(checkout.dist, name)))).toEqual(bystanders);
  });

  test('an empty content folder is refused, together with every other problem', async () => {
    const checkout = await ue4();
    rmSync(join(checkout.content, 'Carla'), { recursive: true });
    mkdirSync(join(checkout.content, 'Carla/ExportedMaps'), { recursive: true });
    const report = await checkout.json(['build', '--packages', 'Carla,Nope'], { UE4_ROOT: '' });
    expect(report.failed).toEqual(['engine', 'content', 'package-definition']);
    expect(report).toMatchObject({ exitCode: 1, log: null });
    expect(existsSync(join(checkout.root, '.carla-package'))).toBe(false);
  });

  test('a cook that is killed for memory is explained, as "Find out why a build failed" shows', async () => {
    const checkout = await ue4({ faults: ['out-of-memory'] });
    const [build, explain, doctor] = sessionsOf('why-a-build-failed');
    // No excuse makes a failed build pass.
    await runSession(build.replace('carla-package build', '$& --ignore build'), checkout);
    await runSession(explain, checkout);
    writeFileSync(join(checkout.content, 'Carla/Static/Materials/M_Wood.uasset'), LFS_POINTER);
    await runSession(doctor, checkout);
  });
});
