import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { writeTree } from '@carla/fixtures';
import { execa } from 'execa';
import { describe, expect, test, vi } from 'vitest';
import { edit, scratch, touchContent, ue4 } from '../support/cli.js';

const names = (report) => report.artifacts.map(({ path }) => basename(path));
const RELEASE_BRANCH = { branch: 'ue4/0.9.16' };

describe('a green build', () => {
  test('that wrote nothing is caught, although an earlier artifact is there', async () => {
    const checkout = await ue4();
    expect((await checkout.json(['build'])).ok).toBe(true);
    checkout.setFaults(['no-output']);
    const dest = scratch();
    const report = await checkout.json(['build', '--dest', dest]);
    expect(report).toMatchObject({ failed: ['artifact'], artifacts: [] });
    expect(report.about('artifact')).toContain('earlier run');
    expect(readdirSync(dest)).toEqual([]);
  });

  test.each([
    ['missing-map', 'maps'],
    ['truncated-archive', 'archive'],
  ])('with the fault %s fails %s', async (fault, id) => {
    const checkout = await ue4({ faults: [fault] });
    for (const command of ['build', 'inspect']) expect((await checkout.json([command])).failed).toContain(id);
  });
});

describe('artifact names', () => {
  test('follow git describe on 0.9.15, with the configuration and suffix', async () => {
    const checkout = await ue4({ generation: '0.9.15' });
    touchContent(join(checkout.root, 'LICENSE'));
    const args = ['--config', 'development', '--archive-suffix', 'rc1', '--clean-intermediate'];
    const report = await checkout.json(['build', ...args]);
    expect(report.ok).toBe(true);
    expect(names(report)).toEqual(['CARLA_Development_0.9.15-dirty_rc1.tar.gz']);
    expect(report.plan.artifacts[0]).toMatchObject({ archive: report.artifacts[0].path, folder: null });
  });

  test("follow the build's own log when it dirties the checkout on the way", async () => {
    const checkout = await ue4();
    edit(join(checkout.root, 'Util/BuildTools/Setup.sh'), /\n/, `\necho >> ${checkout.root}/LICENSE\n`);
    await checkout.git(
      '-c',
      'user.name=t',
      '-c',
      'user.email=t@example.com',
      'commit',
      '-qam',
      'Dirty the tree',
    );
    const report = await checkout.json(['build']);
    expect(report.plan.artifacts[0].archive).not.toContain('-dirty');
    expect(report.ok).toBe(true);
    expect(names(report)[0]).toMatch(/-dirty\.tar\.gz$/);
  });

  test('of several packages merge under --target-archive, whose maps and props are all checked', async () => {
    const checkout = await ue4(RELEASE_BRANCH);
    await checkout.json(['define', 'Six', '--map', 'Town06']);
    await checkout.json(['define', 'Park', '--prop', '/Game/Carla/Static/Static/SM_Bench:small']);
    const variables = {
      PACKAGES: 'Six, Park',
      TARGET_ARCHIVE: 'Extra',
      ARCHIVE_SUFIX: 'b2',
      CLEAN_INTERMEDIATE: 'true',
    };
    const report = await checkout.json(['build', '--strict'], variables);
    expect(report.ok).toBe(true);
    expect(names(report)).toEqual(['Extra_0.9.16_b2.tar.gz']);
    expect(report.findings).toContainEqual(expect.objectContaining({ id: 'props', status: 'pass' }));
    expect((await checkout.json(['doctor', '--strict'], variables)).ok).toBe(true);

    writeFileSync(join(checkout.dist, 'Extra_0.9.16_b2.tar'), '');
    expect((await checkout.json(['doctor'], variables)).failed).toEqual(['stale-tar']);
  });

  test('of a target that is also the last package holds the others twice, which is no leftover', async () => {
    const checkout = await ue4(RELEASE_BRANCH);
    await checkout.json(['define', 'A', '--map', 'Town06']);
    await checkout.json(['define', 'Z', '--map', 'Town15']);
    const report = await checkout.json([
      'build',
      '--packages',
      'A,Z',
      '--target-archive',
      'Z',
      '--clean-intermediate',
    ]);
    expect(report).toMatchObject({ ok: true, warned: [] });
  });

  test('of a release and an asset package are both whole, with nothing stray beside them', async () => {
    const checkout = await ue4(RELEASE_BRANCH);
    await checkout.json(['define', 'AdditionalMaps', '--map', 'Town06_Opt']);
    const report = await checkout.json(['build', '--strict', '--packages', 'Carla,AdditionalMaps']);
    expect(report.ok).toBe(true);
    expect(readdirSync(checkout.dist).filter((name) => name.startsWith('Carla_'))).toEqual([]);
    const { stdout: members } = await execa('tar', ['-tzf', report.artifacts[1].path]);
    expect(members).toContain('TaggedMaterials_AdditionalMaps.uasset');
    expect(members).toContain('Sublevels/Town06_Opt/Town06_Opt_Buildings.umap');
  });

  test('an asset package without an archive is its staged tree, and a prop skipped for its material is caught', async () => {
    const checkout = await ue4(RELEASE_BRANCH);
    await checkout.json([
      'define',
      'Park',
      '--map',
      'Town06',
      '--prop',
      '/Game/Carla/Static/Static/SM_Lantern',
    ]);
    const report = await checkout.json(['build', '--packages', 'Park', '--no-zip']);
    expect(names(report)).toEqual(['Park_0.9.16']);
    expect(report.failed).toEqual(['props']);
  });
});

test('--dry-run prints the exact command, lets a flag beat a variable, and changes nothing', async () => {
  const checkout = await ue4(RELEASE_BRANCH);
  const index = statSync(join(checkout.root, '.git/index')).mtimeMs;
  const variables = { PACKAGE_CONFIG: 'Debug', ARCHIVE_SUFIX: 'x', CONFIG: 'test', MAPS: 'Town01' };
  const { stdout, exitCode } = await checkout.cli(
    ['build', '--dry-run', '--config', 'Development', '--', '--chrono'],
    variables,
  );

  expect(exitCode).toBe(0);
  expect(stdout).toContain(
    "make package 'ARGS=--packages=Carla --config=Development --archive-sufix=x --chrono'",
  );
  expect(stdout).toContain('Dist/CARLA_Development_0.9.16_x.tar.gz');
  expect(stdout).toMatch(/From the environment: UE4_ROOT=\S+ ARCHIVE_SUFIX=x\n/);
  expect(statSync(join(checkout.root, '.git/index')).mtimeMs).toBe(index);
  expect(['Dist', '.carla-package'].filter((name) => existsSync(join(checkout.root, name)))).toEqual([]);
});

describe('the checks before a build', () => {
  test('find what Package.sh would miss after the cook, and a map that the ini lists in vain', async () => {
    const checkout = await ue4();
    rmSync(join(checkout.content, 'Carla/HDMaps'), { recursive: true });
    rmSync(join(checkout.content, 'Carla/Maps/Town03.umap'));
    rmSync(join(checkout.content, 'Carla/Maps/OpenDrive/Town04.xodr'));
    const report = await checkout.json(['doctor']);
    expect(report.failed).toEqual(['content', 'road-staging']);
    expect(report.about('content')).toMatch(/HDMaps[^]*Town03/);
  });

  test('warn of mismatched content, missing navigation and what an interrupted run left', async () => {
    const checkout = await ue4(RELEASE_BRANCH);
    await checkout.json(['define', 'P', '--map', 'Town06']);
    rmSync(join(checkout.content, 'Carla/Maps/Nav/Town04.bin'));
    await writeTree(checkout.root, {
      'Util/ContentVersions.txt': '0.9.15: 2023_aaa\r\nLatest: 2026_bbb\r\n\r\n',
      'Dist/P_0.9.16-dirty.tar': '',
      'Unreal/CarlaUE4/Content/P/Maps/PropsMap/PropsMap.umap': '',
    });
    const report = await checkout.json(['doctor', '--packages', 'Carla,P']);
    expect(report).toMatchObject({
      failed: [],
      warned: ['content', 'map-navigation', 'stale-tar', 'old-package'],
    });
    expect(report.about('content')).toContain('asks for 2026_bbb;');
    expect(report.notes.join()).toContain('tagged materials');
    const { plan } = await checkout.json(['doctor', '--packages', 'P', '--clean']);
    expect(plan.steps[0].paths.map((path) => basename(path))).toEqual(['P_0.9.16-dirty.tar', 'PropsMap']);
  });

  test("go by what a 0.9.15 checkout's own scripts and sources name", async () => {
    const checkout = await ue4({ generation: '0.9.15' });
    const sound = await checkout.json(['doctor', '--strict', '--ros2']);
    expect(sound.ok).toBe(true);
    expect(sound.notes.join()).toContain('(fast-dds)');

    rmSync(join(checkout.engine, 'Engine/Extras'), { recursive: true });
    rmSync(join(checkout.root, 'Build'), { recursive: true });
    rmSync(join(checkout.content, 'Carla/Maps'), { recursive: true });
    const modules = scratch();
    await writeTree(modules, {
      'distro.py': 'raise ImportError()',
      'numpy-2.1.0.dist-info/METADATA': 'Name: numpy\nVersion: 2.1.0\n',
    });
    const report = await checkout.json(['doctor'], { PYTHONPATH: modules });
    expect(report).toMatchObject({ failed: ['engine', 'content', 'python'], warned: ['downloads'] });
    expect(report.about('engine')).toContain('clang');
    expect(report.about('python')).toMatch(/install distro[^]*NumPy 2/);

    for (const { id, fix } of report.findings) {
      if (id === 'downloads') await execa('sh', ['-c', fix.split('Run: ')[1]]);
    }
    rmSync(join(checkout.engine, 'Engine/Source'), { recursive: true });
    const again = await checkout.json(['doctor']);
    expect(again.warned).toEqual([]);
    expect(again.about('engine')).toContain("not CARLA's fork");
  });

  test('end at SIGTERM in the middle of a probe', async () => {
    const checkout = await ue4();
    const script = join(scratch(), 'activate');
    writeFileSync(script, `touch ${script}.started\nsleep 50\n`);
    const doctor = checkout.cli(['doctor', '--activate', script]);
    await vi.waitUntil(() => existsSync(`${script}.started`), { timeout: 30_000 });
    doctor.kill('SIGTERM');
    expect((await doctor).exitCode).toBe(143);
  });

  test('refuse a path with a space, a source archive and a missing tool', async () => {
    const folder = join(scratch(), 'Driving Sim');
    const checkout = await ue4({}, folder);
    rmSync(join(checkout.root, '.git'), { recursive: true });
    const programs = scratch();
    for (const name of ['git', 'bash', 'python3'])
      symlinkSync((await execa('which', [name])).stdout, join(programs, name));
    const report = await checkout.json(['doctor', '--ignore', 'python'], { PATH: programs });
    expect(report.failed).toEqual(['checkout', 'tools', 'path-characters']);
    expect(report.about('tools')).toMatch(/apt install make util-linux rsync .*cmake ninja-build/);
  });

  test('judge the Python of the activated environment, in which the version has to resolve', async () => {
    const checkout = await ue4();
    const environment = scratch();
    const outside = scratch();
    const { stdout: python } = await execa('python3', ['-c', 'import sys; print(sys.executable)']);
    mkdirSync(join(environment, 'bin'));
    symlinkSync(python, join(environment, 'bin/python3.98'));
    symlinkSync(python, join(outside, 'python3.99'));
    const script = join(environment, 'activate me');
    const exports = `export PATH="${environment}/bin:$PATH" PYTHONPATH="${checkout.env.PYTHONPATH}" UE4_ROOT=/wrong`;
    writeFileSync(script, `echo activated\n${exports}\n[ -f absent ] && source absent\n`);
    const variables = { PYTHONPATH: '', CARLA_ENV_ACTIVATE: script, PATH: `${outside}:${checkout.env.PATH}` };

    expect(
      (await checkout.json(['doctor'], { ...variables, CARLA_PY_VERSION: '3.99' })).about('python'),
    ).toContain('outside');
    expect((await checkout.json(['doctor', '--activate', 'absent'], variables)).failed).toEqual(['python']);
    expect((await checkout.json(['build'], { ...variables, CARLA_PY_VERSION: '3.98' })).ok).toBe(true);
  });
});

describe('ROS 2', () => {
  test('is forwarded and confirmed, and unbuilt middleware is announced', async () => {
    const report = await (await ue4()).json(['build', '--strict'], { ROS2: '1' });
    expect(report.ok).toBe(true);
    expect(report.notes.join()).toContain('fast-dds');
    expect(report.findings.filter(({ id }) => id === 'ros2')).toMatchObject([
      { message: 'The plugin was built with ROS 2' },
    ]);
  });

  test('that would be dropped warns and pauses, unless that is asked for', async () => {
    const checkout = await ue4({ ros2: true });
    edit(join(checkout.project, 'Config/OptionalModules.ini'), 'Chrono OFF', 'Chrono ON');
    expect((await checkout.json(['doctor'])).warned).toEqual(['ros2', 'optional-modules']);
    expect((await checkout.json(['doctor', '--', '--chrono'], { ROS2: '0' })).warned).toEqual([]);

    const build = checkout.cli(['build']);
    build.stderr.on(
      'data',
      (text) => String(text).includes('Continuing in 5 seconds') && build.kill('SIGINT'),
    );
    expect((await build).exitCode).toBe(130);
    expect(checkout.runs()).toEqual([]);
  });

  test.each([
    ['drops-ros2', { failed: ['ros2'] }],
    ['stale-ros2-plugin', { failed: [], warned: ['ros2'] }],
  ])('that does not arrive is caught: %s', async (fault, expected) => {
    expect(await (await ue4({ faults: [fault] })).json(['build', '--ros2'])).toMatchObject(expected);
  });
});

describe('--dest', () => {
  test("moves the archive with its checksum and receipt, relative to the caller's folder", async () => {
    const checkout = await ue4(RELEASE_BRANCH);
    const cwd = scratch();
    const variables = { PACKAGE_DEST: 'out/new', CARLA_UE4_ROOT: checkout.root };
    const report = await checkout.json(['build'], variables, { cwd });
    expect(report.artifacts[0].path).toBe(join(cwd, 'out/new/CARLA_0.9.16.tar.gz'));
    expect(readdirSync(join(cwd, 'out/new'))).toEqual([
      'CARLA_0.9.16.receipt.json',
      'CARLA_0.9.16.tar.gz',
      'CARLA_0.9.16.tar.gz.sha256',
    ]);
    expect(readdirSync(checkout.dist)).toEqual(['CARLA_Shipping_0.9.16']);
    expect((await checkout.json(['build'], variables, { cwd })).failed).toEqual(['destination']);
  });

  test('replaces a staged tree whole under --force, rather than merging into it', async () => {
    const checkout = await ue4(RELEASE_BRANCH);
    const dest = scratch();
    mkdirSync(join(dest, 'CARLA_Shipping_0.9.16/Engine'), { recursive: true });
    writeFileSync(join(dest, 'CARLA_Shipping_0.9.16/Engine/old.txt'), '');
    const report = await checkout.json(['build', '--no-zip', '--dest', dest, '--force'], {
      PACKAGE_DEST_MODE: 'copy',
    });
    expect(report.ok).toBe(true);
    for (const folder of [dest, checkout.dist])
      expect(readdirSync(join(folder, 'CARLA_Shipping_0.9.16'))).toEqual(['LinuxNoEditor']);
    expect(statSync(join(dest, 'CARLA_Shipping_0.9.16/LinuxNoEditor/CarlaUE4.sh')).mode & 0o100).toBe(0o100);
  });

  test('that is a link to Dist/ leaves the artifact in place', async () => {
    const checkout = await ue4(RELEASE_BRANCH);
    const link = join(scratch(), 'link');
    symlinkSync(checkout.dist, link);
    const report = await checkout.json(['build', '--dest', `${link}/`]);
    expect(report.ok).toBe(true);
    expect(readFileSync(join(checkout.dist, 'CARLA_0.9.16.tar.gz')).length).toBe(report.artifacts[0].size);
  });
});

describe('--fast-archive', () => {
  test("writes CARLA's own members, then carries out --clean-intermediate", async () => {
    const checkout = await ue4(RELEASE_BRANCH);
    const members = async ({ artifacts }) =>
      (await execa('tar', ['-tvzf', artifacts[0].path], { lines: true })).stdout
        .map((line) => line.replace(/ .* /, ' '))
        .sort();
    const ordinary = await members(await checkout.json(['build']));
    const fast = await checkout.json(['build', '--fast-archive', '--clean-intermediate']);
    expect(await members(fast)).toEqual(ordinary);
    expect(names(fast)).toEqual(['CARLA_0.9.16.tar.gz']);
    expect(existsSync(join(checkout.dist, 'CARLA_Shipping_0.9.16'))).toBe(false);
  });

  test('never archives a bad package, and keeps its staged tree', async () => {
    const checkout = await ue4({ ...RELEASE_BRANCH, faults: ['missing-map'] });
    expect((await checkout.json(['build', '--fast-archive', '--clean-intermediate'])).failed).toEqual([
      'maps',
    ]);
    expect(readdirSync(checkout.dist)).toEqual(['CARLA_Shipping_0.9.16']);
  });
});
