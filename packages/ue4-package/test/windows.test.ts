import { join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkModules } from '../src/checks/modules.js';
import { readSources } from '../src/facts/sources.js';
import { layoutOf } from '../src/layout.js';
import { PACKAGE_BAT } from '../src/windows/recipe.js';
import { describeBatchFiles } from '../src/windows/scripts.js';
import { given } from './support.js';

const OUT = 'Build/UE4Carla';
const PACKAGE = `rem "%1"=="--gone"\r
if "%1"=="--no-zip" set ZIP=no\r
if "%1"=="--config" set CONFIG=%2\r
echo f | xcopy /y "!XCOPY_FROM!Docs\\readme.md"   "!XCOPY_TO!README"\r
echo f | xcopy /y "!XCOPY_FROM!Maps\\*.pcd" "!XCOPY_TO!HDMaps\\"\r
`;

async function onWindows(options = {}, files = {}, script = PACKAGE) {
  const root = tempFolder(onTestFinished);
  await writeTree(root, { 'Util/BuildTools/Package.bat': script, ...files });
  const layout = layoutOf(root, 'Windows');
  const definitions = (options.packages ?? []).filter((name) => name !== 'Carla').map((name) => ({ name }));
  const [sound, request] = given({}, options);
  const facts = {
    ...sound,
    layout,
    definitions,
    tag: { tag: '1' },
    scripts: describeBatchFiles(readSources(layout)),
  };
  const relative = (value) => JSON.parse(JSON.stringify(value).replaceAll(`${root}/`, ''));
  return { root, facts, request, relative, plan: relative(PACKAGE_BAT.plan(facts, request)) };
}

describe('the plan', () => {
  test.each([
    [{ cleanIntermediate: true }, ['package ARGS=--config=Shipping']],
    [{ fastArchive: true, config: 'debug' }, ['package ARGS=--config=Debug --no-zip']],
    [{ packages: ['A', 'Carla'] }, ['package ARGS=--config=Shipping', 'remove', 'package ARGS=--packages=A']],
    [
      { packages: ['A', 'B'], targetArchive: 'T', buildArgs: ['--chrono'] },
      ['CarlaUE4Editor ARGS=--chrono', 'remove', 'package ARGS=--chrono --target-archive=T --packages=A,B'],
    ],
  ])('for %j', async (options, steps) => {
    expect((await onWindows(options)).plan.steps.map(({ kind, args }) => args?.join(' ') ?? kind)).toEqual(
      steps,
    );
  });

  test('empties the staging, and sets aside each zip that could be added to', async () => {
    const old = ['1/x', '0/x', 'CARLA_1.zip', 'CARLA_1-dirty.zip', 'CARLA_0.zip'].map((name) => [
      `${OUT}/${name}`,
      '',
    ]);
    const { plan } = await onWindows({ config: 'Debug', cleanIntermediate: true }, Object.fromEntries(old));
    expect(plan.steps[0]).toEqual({ kind: 'remove', paths: [`${OUT}/1`] });
    expect(plan.setAside).toEqual([`${OUT}/CARLA_1.zip`, `${OUT}/CARLA_1-dirty.zip`]);
    expect(plan.artifacts).toMatchObject([
      { folder: `${OUT}/1`, archive: `${OUT}/CARLA_1.zip`, intermediates: [`${OUT}/1`] },
    ]);
  });

  test.each([
    [PACKAGE, null, []],
    [
      `${PACKAGE}set DIR=Temp_SinglePackage_1`,
      `${OUT}/Temp_SinglePackage_1`,
      [`${OUT}/Temp_SinglePackage_1`],
    ],
  ])(
    'a target archive has a staged tree only where the script merges one (%#)',
    async (script, folder, merged) => {
      const { plan } = await onWindows(
        { packages: ['A'], targetArchive: 'T', cleanIntermediate: true },
        {},
        script,
      );
      expect(plan.artifacts).toMatchObject([
        { folder, archive: `${OUT}/T_1.zip`, intermediates: [`${OUT}/A_1`, ...merged] },
      ]);
    },
  );
});

test.each([
  [{ buildArgs: ['--x=%PATH%'] }, 'would expand'],
  [{ buildArgs: ['--no-packaging'] }, '--no-packaging decides'],
  [{ buildArgs: ['--x=1,--clean'] }, '--clean decides'],
  [{ pythonVersion: '3.10' }, 'version of Python'],
  [{ packages: ['A'], targetArchive: 'T', zip: false }, 'only in a zip'],
  [{ packages: ['A'], targetArchive: 'Carla' }, "replace the release's"],
  [{ packages: ['carla'] }, "replace the release's"],
  [{ ros2: true }, 'no ROS 2 on Windows'],
  [{ config: 'Debug' }, 'always builds Shipping', 'if "%1"=="--no-zip" exit'],
])('%j is refused', async (options, reason, script = PACKAGE) => {
  const { facts, request } = await onWindows(options, {}, script);
  const failed = [...PACKAGE_BAT.check(facts, request), ...checkModules(facts, request)].filter(
    ({ status }) => status === 'fail',
  );
  expect(failed.map(({ message }) => message)).toEqual([expect.stringContaining(reason)]);
});

describe('after the cook', () => {
  const WHEEL = { 'PythonAPI/carla/dist/carla-1.whl': '' };
  const staged = (tag, name = 'README') => ({ [join(OUT, tag, 'WindowsNoEditor', name)]: 'text' });

  test.each([
    ['a sound build', {}, { ...WHEEL, ...staged('1') }, '1', []],
    ['an old wheel', WHEEL, staged('1'), '1', ['fail python']],
    ['a lost copy', {}, { ...WHEEL, ...staged('1', 'other') }, '1', ['fail artifact']],
    ['a build that edits a tracked file', {}, { ...WHEEL, ...staged('1-dirty') }, '1-dirty', []],
    ['the same over an old tree', staged('1-dirty'), WHEEL, '1-dirty', ['warn old-package']],
  ])('%s', async (_, before, written, tag, problems) => {
    const { root, facts, request, relative } = await onWindows({}, { 'Docs/readme.md': 'text', ...before });
    const afterCook = PACKAGE_BAT.outcome(facts, request);
    await writeTree(root, written);
    const { artifacts, findings } = relative(await afterCook({ tag: null, releasePath: null }));
    expect(artifacts[0].archive).toBe(`${OUT}/CARLA_${tag}.zip`);
    expect(
      findings.filter(({ status }) => status !== 'pass').map(({ status, id }) => `${status} ${id}`),
    ).toEqual(problems);
  });
});
