import { tempFolder, writeTree } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { enabledModules } from '../src/facts/modules.js';
import { describeScripts, findMissingFiles } from '../src/facts/scripts.js';
import { readSources } from '../src/facts/sources.js';
import { describeToolchain } from '../src/facts/toolchain.js';
import { layoutOf } from '../src/layout.js';

const NONE = readSources(layoutOf('/absent'));
const CLANG = 'Engine/Extras/SDKs/v17_clang-10.0.1/x86_64/bin/clang';

test.each([
  [{}, { unknownModules: [], middleware: [], packageOptions: undefined }],
  [
    { environment: 'git describe --tags' },
    { tagsByDescribe: true, appendsLonePackages: false, mergesStaging: false },
  ],
  [
    { package: 'cook TaggedMaterials' },
    { tagsByDescribe: false, appendsLonePackages: true, mergesStaging: true },
  ],
  [{ package: 'cp HDMaps' }, { appendsLonePackages: true, extras: [expect.stringContaining('*.pcd')] }],
  [{ package: 'copy_dir_fast $A $B' }, { mergesStaging: true, cooksTaggedMaterials: false }],
  [{ package: 'OPTS=`getopt -o h --long config:,no-zip -n x`' }, { packageOptions: ['config', 'no-zip'] }],
  [{ editor: 'getopt --long carsim,chrono' }, { unknownModules: ['ros2', 'pytorch'] }],
  [{ setup: 'FASTDDS_NAME=x' }, { middleware: ['fast-dds'] }],
  [{ setup: 'fast-dds CycloneDDS zenoh-c' }, { middleware: ['fast-dds', 'cyclone-dds', 'zenoh'] }],
])('scripts with %j behave as %j', (sources, expected) => {
  expect(describeScripts({ ...NONE, ...sources })).toMatchObject(expected);
});

test.each([
  [{}, []],
  [{ library: '  cmake \\\n  -DTOOLCHAIN=a.cmake\n  ninja install' }, ['cmake', 'ninja']],
  [{ library: 'cp a.cmake build.ninja' }, []],
  [{ setup: 'MAJOR=$(clang --version | cut -d. -f1)' }, ['clang']],
  [{ setup: `CC=$UE4_ROOT/${CLANG}\nclang --version` }, []],
  [{ editor: '  python x.py' }, ['python']],
  [{ setup: 'export CC=/usr/bin/clang-8\r\nexport CXX="clang++-8"' }, ['/usr/bin/clang-8', 'clang++-8']],
  [{ setup: 'export CC=/usr/bin/clang-$LLVM\nif true; then\n  export CXX=g++\nfi' }, []],
])('scripts with %j also call %j', (sources, expected) => {
  const always = describeToolchain(NONE).programs;
  expect(describeToolchain({ ...NONE, ...sources }).programs).toEqual([...always, ...expected]);
});

test.each([
  [
    { setup: `export CC="$UE4_ROOT/${CLANG}"\nexport PATH="$UE4_ROOT/Engine/x/bin:$PATH"` },
    { engineCompilers: [{ path: CLANG, namedBy: 'Setup.sh' }] },
  ],
  [
    { wheel: `CXX="\${UE4_ROOT}"/${CLANG}++` },
    { engineCompilers: [{ path: `${CLANG}++`, namedBy: 'BuildPythonAPI.sh' }] },
  ],
  [{ setup: 'BOOST_VERSION=1.80.0' }, { boostVersion: '1.80.0', compilesClient: false }],
  [{ wheel: 'python3 -m build --wheel', setupPy: 'import distro' }, { wheelModules: ['build'] }],
  [
    { wheel: 'setup.py bdist_wheel', setupPy: 'from setuptools import x\n    import distro\nExtension(' },
    { wheelModules: ['setuptools', 'wheel', 'distro'], compilesClient: true },
  ],
  [
    { wheel: 'setup.py bdist_wheel', setupPy: 'import setuptools' },
    { wheelModules: ['setuptools', 'wheel'] },
  ],
  [{ wheel: 'setup.py bdist_wheel' }, { wheelModules: [], pythonRange: { most: undefined } }],
  [{}, { wheelModules: ['build'] }],
  [{ pyproject: 'requires-python = ">=3.8, <3.13"' }, { pythonRange: { least: '3.8', most: '3.12' } }],
  [{ setupPy: "python_requires='<=3.10'" }, { pythonRange: { least: undefined, most: '3.10' } }],
])('scripts with %j compile with %j', (sources, expected) => {
  expect(describeToolchain({ ...NONE, ...sources })).toMatchObject(expected);
});

test('the modules file is read on one line or on many', () => {
  expect(enabledModules('Fast_dds ON Ros2 OFF Chrono ON\n')).toEqual(['fast_dds', 'chrono']);
  expect(enabledModules('Ros2 ON\r\nPytorch OFF\r\n')).toEqual(['ros2']);
});

test('only what a script copies unguarded, and nothing builds, counts as missing', async () => {
  const root = tempFolder(onTestFinished);
  const script = [
    'copy_if_changed "./Plugins/" "$TO"',
    'copy_if_changed "./Docs/*.md" "$TO"',
    'copy_if_changed "./PythonAPI/carla/dist/*.egg" "$TO"',
    '# copy_if_changed "./Gone" "$TO"',
    'if [ -d "./Optional/" ]; then',
    '  copy_if_changed "./Optional/" "$TO"',
    'fi',
  ];
  await writeTree(root, { 'Util/BuildTools/Package.sh': script.join('\n'), 'Docs/a.md': '' });
  expect(findMissingFiles(root, describeScripts(readSources(layoutOf(root))))).toEqual({
    scripts: ['Makefile'],
    extras: ['Plugins'],
  });
});
