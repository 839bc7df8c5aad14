import { basename, join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { atLoggedPath, expectedArtifacts } from '../src/build/artifacts.js';
import { makeSteps } from '../src/build/make-step.js';
import { notesOn } from '../src/build/notes.js';
import { findStaleOutput, pathsToClean } from '../src/build/stale-output.js';
import { listUe4Packages } from '../src/index.js';
import { given, TOWN } from './support.js';

const OLD = { scripts: { mergesStaging: false, cooksTaggedMaterials: false } };
const declaring = (...names) => ({
  definitions: [
    {
      name: 'P',
      definition: { maps: names.map((name) => ({ name, packagePath: `/Game/Maps/${name}` })), props: [] },
    },
  ],
});

test.each([
  [{}, { packages: ['Carla', 'AdditionalMaps'] }, ['Carla', 'AdditionalMaps']],
  [{}, { packages: ['A', 'B'], targetArchive: 'Z' }, ['A,B']],
  [OLD, { packages: ['Carla', 'AdditionalMaps'] }, ['Carla,AdditionalMaps']],
])('with %j and %j, make is run for %j', (change, options, runs) => {
  expect(makeSteps(...given(change, options)).map(({ args }) => /--packages=(\S+)/.exec(args[1])[1])).toEqual(
    runs,
  );
});

test.each([
  [{}, {}, [['CARLA_Shipping_v1', 'CARLA_v1.tar.gz']]],
  [{}, { config: 'debug', archiveSuffix: 's', cleanIntermediate: true }, [[null, 'CARLA_Debug_v1_s.tar.gz']]],
  [{}, { fastArchive: true, cleanIntermediate: true }, [['CARLA_Shipping_v1', 'CARLA_v1.tar.gz']]],
  [
    {},
    { packages: ['Carla', 'P'], zip: false },
    [
      ['CARLA_Shipping_v1', null],
      ['P_v1', null],
    ],
  ],
  [{}, { packages: ['P'], cleanIntermediate: true }, [[null, 'P_v1.tar.gz']]],
  [{}, { packages: ['P'], targetArchive: 'Z' }, [['Z_v1', 'Z_v1.tar.gz']]],
  [OLD, { packages: ['P'], targetArchive: 'Z' }, [[null, 'Z_v1.tar.gz']]],
  [OLD, { packages: ['P'] }, [['P_v1', 'P_v1.tar.gz']]],
])('with %j and %j, the artifacts are %j', (change, options, expected) => {
  const artifacts = expectedArtifacts(
    ...given({ ...change, ...(options.packages && declaring()) }, options),
    'v1',
  );
  expect(
    artifacts.map(({ folder, archive }) => [folder, archive].map((path) => path && basename(path))),
  ).toEqual(expected);
});

test.each([
  [{}, ''],
  [{ zip: false }, ' --no-zip'],
  [{ cleanIntermediate: true }, ' --clean-intermediate'],
  [{ fastArchive: true, cleanIntermediate: true }, ' --no-zip'],
  [{ archiveSuffix: 's', pythonVersion: '3.8, 3.10' }, ' --archive-sufix=s --python-version=3.8,3.10'],
  [{ ros2: true, buildArgs: ['--chrono'] }, ' --ros2 --chrono'],
])('%j adds %j to the arguments', (options, added) => {
  expect(makeSteps(...given({}, options))[0].args).toEqual([
    'package',
    `ARGS=--packages=Carla --config=Shipping${added}`,
  ]);
});

test('make gets the engine, the activation script and the target', () => {
  const [step] = makeSteps(...given({}, { packages: ['A'], targetArchive: 'Z', activate: '/a' }));
  expect(step).toMatchObject({ cwd: '/carla', env: { UE4_ROOT: '/engine' }, activate: '/a' });
  expect(step.args[1]).toMatch(/ --target-archive=Z$/);
  expect(makeSteps(...given({ engine: undefined }))[0].env).toEqual({});
});

test('a package has to hold its maps, but not its sub-levels', () => {
  const [{ maps }] = expectedArtifacts(...given(declaring('A', 'Sub/Trees'), { packages: ['P'] }), 'v1');
  expect(maps).toEqual(['/Game/Maps/A']);
});

test('cleaning takes the merged tree of a target too', () => {
  const stale = findStaleOutput(
    ...given(
      { distNames: ['P_v1', 'Z_v1', 'Z_v1.tar', 'Z_v1.tar.gz'] },
      { packages: ['P'], targetArchive: 'Z' },
    ),
  );
  expect(pathsToClean(stale).map((path) => basename(path))).toEqual(['Z_v1.tar', 'P_v1', 'Z_v1']);
});

const MORE_MAPS = { content: { maps: [TOWN.path, '/Game/Maps/A', '/Game/Maps/B'] } };

test.each([
  [{ modules: { unbuiltMiddleware: ['fast-dds'] } }, {}],
  [{}, { ros2: true, config: 'Debug' }],
  [{ modules: { unbuiltMiddleware: ['fast-dds'] } }, { ros2: true }, /middleware \(fast-dds\)/],
  [MORE_MAPS, { packages: ['P'] }],
  [{}, { packages: ['P'], config: 'Debug' }, /no effect/],
  [MORE_MAPS, {}, /not ship 2 playable maps of the content: A, B\./],
  [{ ...MORE_MAPS, ...declaring('A') }, { packages: ['Carla', 'P'] }, /once for each/, /content: B\./],
])('the notes on %j and %j', (change, options, ...expected) => {
  expect(notesOn(...given(change, options))).toEqual(
    expected.map((pattern) => expect.stringMatching(pattern)),
  );
});

test('the release is where the log says, if that is in Dist/', () => {
  const dist = tempFolder(onTestFinished);
  const predicted = { kind: 'release', folder: join(dist, 'Staged'), archive: join(dist, 'A.tar.gz') };
  expect(atLoggedPath(predicted, `${dist}//Fork.tar.gz`)).toEqual({
    ...predicted,
    archive: join(dist, 'Fork.tar.gz'),
  });
  expect(atLoggedPath(predicted, `${dist}/Fork`)).toEqual({ ...predicted, folder: join(dist, 'Fork') });
  for (const logged of [null, '/elsewhere/Fork.tar.gz'])
    expect(atLoggedPath(predicted, logged)).toEqual(predicted);
  for (const other of [
    { ...predicted, kind: 'asset-package' },
    { ...predicted, archive: null },
  ]) {
    expect(atLoggedPath(other, `${dist}/Fork.tar.gz`)).toEqual(other);
  }
});

test('the folders in which Package.sh strands tagged materials are no packages', async () => {
  const root = tempFolder(onTestFinished);
  const trees = [
    'CARLA_Shipping_v1/LinuxNoEditor',
    'P_v1',
    'Carla_v1',
    'v1_TaggedMaterials',
    'P_v1_TaggedMaterials_totar',
  ];
  const files = [
    ...trees.map((tree) => `${tree}/CarlaUE4/Plugins/a`),
    'Carla_v1.tar',
    'P_v1.tar',
    'P_v1.tar.gz',
    'notes/a',
  ];
  await writeTree(join(root, 'Dist'), Object.fromEntries(files.map((path) => [path, ''])));
  expect(listUe4Packages(root).map((path) => basename(path))).toEqual([
    'CARLA_Shipping_v1',
    'P_v1',
    'P_v1.tar.gz',
  ]);
});
