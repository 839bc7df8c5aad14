import { describe, expect, test } from 'vitest';
import { checkNamedDefinition } from '../src/checks/definition.js';
import { checkRos2Arrived } from '../src/checks/modules.js';
import { preflight } from '../src/checks/preflight.js';
import { given, problemLines, PYTHON, TOWN } from './support.js';

const matching = (patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

/** Each row: what it shows, the facts that differ, the options, and every problem that is to be found. */
function table(rows) {
  test.each(rows)('%s', (_, change, options, ...expected) => {
    const findings = preflight(...given(change, options));
    expect(problemLines(findings)).toEqual(matching(expected));
    const failed = findings.filter(({ status }) => status === 'fail').map(({ id }) => id);
    expect(findings.filter(({ id, status }) => status === 'pass' && failed.includes(id))).toEqual([]);
  });
}

const ASSETS = { packages: ['P'] };
const TARGET = { packages: ['P', 'Q'], targetArchive: 'Z' };
const OLD = {
  tagsByDescribe: true,
  appendsLonePackages: false,
  mergesStaging: false,
  cooksTaggedMaterials: false,
};
const DEAD = [{ what: 'it', dead: 'old.invalid', moved: 'new.invalid' }];
const python = (change) => ({ pythons: [{ ...PYTHON, ...change }] });
const town = (change) => ({ releaseMaps: [{ ...TOWN, ...change }] });

test.each([
  [{}, ['road-staging']],
  [ASSETS, ['stale-tar']],
])('a sound checkout passes each check of %j', (options, own) => {
  const shared =
    'checkout engine content tools python path-characters root-user file-ownership disk-space memory ros2';
  expect(
    preflight(...given({}, options))
      .map(({ status, id }) => `${status} ${id}`)
      .sort(),
  ).toEqual([...shared.split(' '), ...own].map((id) => `pass ${id}`).sort());
});

describe('checkout and path-characters', () =>
  table([
    ['no Makefile', { missing: { scripts: ['Makefile'] } }, {}, /^fail checkout .*lacks Makefile/],
    ['a slash in the tag', { tag: { tag: 'a/b' } }, {}, /^fail checkout The version a\/b/],
    ['a plus in the tag', { tag: { tag: 'a+b' } }, {}, /^fail checkout The version a\+b/],
    [
      'no git clone',
      { tag: { complaint: 'fatal: no repository\nmore' } },
      {},
      /^fail checkout .*no repository Build/,
    ],
    [
      'an option that Package.sh lacks',
      { scripts: { packageOptions: ['config'] } },
      { archiveSuffix: 's' },
      /^fail checkout .*no --archive-sufix/,
    ],
    ['an option that it has', { scripts: { packageOptions: ['target-archive'] } }, TARGET],
    ['options that cannot be told', {}, { archiveSuffix: 's' }],
    [
      'a target with no archive, up to 0.9.15',
      { scripts: OLD },
      { ...TARGET, zip: false },
      /^fail checkout .*compressing/,
    ],
    ['a target with an archive there', { scripts: OLD }, TARGET],
    ['no archive and no target there', { scripts: OLD }, { ...ASSETS, zip: false }],
    ['a target with no archive, later', {}, { ...TARGET, zip: false }],
    ['a space in the checkout', { layout: { root: '/my carla' } }, {}, /^fail path-characters .*a space/],
    ['a plus in the engine', { engine: { path: '/ue+4' } }, {}, /^fail path-characters .*contains "\+"/],
  ]));

describe('the checks shared with UE 5.8 get their facts', () =>
  table([
    ['no engine', { engine: undefined }, {}, /^fail engine .*UE4_ROOT/],
    [
      "Epic's engine",
      { unmetEngineNeeds: [{ kind: 'fork', path: 'A.h', namedBy: 'B.h' }] },
      {},
      /^fail engine .*fork/,
    ],
    ['no ninja', { programs: { ninja: undefined } }, {}, /^fail tools .*ninja-build/],
    [
      'a full disk',
      { machine: { disk: { path: '/', freeBytes: 30 * 1024 ** 3 - 1, freeInodes: Infinity } } },
      {},
      /^warn disk-space/,
    ],
  ]));

describe('content', () =>
  table([
    [
      'none',
      { content: { maps: [] }, missing: { extras: ['X'] } },
      {},
      /^fail content .*no map at all Run \.\/Update\.sh/,
    ],
    ['none, for an asset package', { content: { maps: [] } }, ASSETS, /^fail content .*no map at all/],
    [
      'none, and a dead address',
      { content: { maps: [] }, scripts: { deadAddresses: { setup: [], update: DEAD } } },
      {},
      /^fail content .*Run sed .*new\.invalid.* Update\.sh && \.\/Update\.sh/,
      /^warn downloads Update\.sh .*new\.invalid/,
    ],
    ['a dead address that is not needed', { scripts: { deadAddresses: { setup: DEAD, update: DEAD } } }, {}],
    [
      'a dead address that would not mend it',
      { lfsPointers: [TOWN.path], scripts: { deadAddresses: { setup: [], update: DEAD } } },
      {},
      /^fail content .*LFS pointers.*git lfs pull/,
    ],
    ['another revision', { contentVersion: { wanted: 'b' } }, {}, /^warn content .*revision a.*asks for b/],
    ['an unknown revision', { contentVersion: { installed: undefined } }, {}],
    ['no revision asked for', { contentVersion: { wanted: undefined } }, {}],
    ['an empty ini', { releaseMaps: [] }, {}, /^fail content .*lists no map/],
    [
      'a listed map that is absent',
      town({ exists: false, navigation: 'missing' }),
      {},
      /^fail content .*lacks: \S+Town01/,
    ],
    [
      'extras',
      { missing: { extras: ['LICENSE', 'U/Content/H'] } },
      {},
      /^fail content .*Restore LICENSE/,
      /^fail content .*Content\/H.*Update\.sh/,
    ],
    [
      'what only a release needs',
      { ...town({ roads: 'missing' }), missing: { extras: ['LICENSE'] } },
      ASSETS,
    ],
  ]));

describe('the data of a release', () => {
  const files = (kind, status) => ({
    releaseFiles: [{ name: 'Town01', [kind]: { path: '/D/F', status, problem: 'is bad', fix: 'Mend it.' } }],
  });
  table([
    ['no roads', town({ roads: 'missing' }), {}, /^fail road-staging:Town01 /],
    [
      'unstaged roads',
      town({ roads: 'unstaged', unstagedFolders: ['M/OpenDrive'] }),
      {},
      /^fail road-staging:Town01 .*DefaultGame\.ini: \+Dir.*M\/OpenDrive/,
    ],
    ['roads that do not load', files('roads', 'fail'), {}, /^fail road-staging:Town01 D\/F is bad/],
    [
      'both',
      { ...files('roads', 'warn'), ...town({ roads: 'missing' }) },
      {},
      /^fail road-staging/,
      /^warn road-staging/,
    ],
    ['a damaged mesh', files('navigation', 'fail'), {}, /^warn map-navigation:Town01 D\/F is bad/],
    ['an unstaged mesh', town({ navigation: 'unstaged' }), {}, /^warn map-navigation:Town01 /],
    ['a map that needs none', town({ playable: false, roads: 'missing', navigation: 'missing' }), {}],
  ]);
});

describe('python and downloads', () => {
  const active = { activation: { programFolders: ['/other/bin', '/env/bin/'] } };
  const outside = { name: 'python3.9', path: '/usr/bin/python3.9' };
  table([
    [
      'a script that fails',
      { activation: { script: '/a', complaint: 'it exits' }, ...python({ path: undefined }) },
      {},
      /^fail python .*\/a cannot be sourced: it exits/,
    ],
    ['none', python({ path: undefined }), {}, /^fail python python3 is not on PATH/],
    ['one that does not run', python({ version: undefined }), {}, /^fail python .*does not run/],
    [
      'a version outside the environment',
      { ...active, ...python(outside) },
      {},
      /^fail python .*outside the active/,
    ],
    ['a version inside it', { ...active, ...python({ name: 'python3.9' }) }, {}],
    ['a version and no environment', python(outside), {}],
    ['plain python3 outside it', { ...active, ...python({ path: '/usr/bin/python3' }) }, {}],
    [
      'missing modules',
      python({ missingModules: ['wheel', 'distro'] }),
      {},
      /^fail python .*pip install wheel distro/,
    ],
    ['out of range', { toolchain: { pythonRange: { most: '3.8' } } }, {}, /^fail python .*3\.8 or older/],
    [
      'NumPy 2 and no headers, with Boost to compile',
      python({ numpy: '2.1.0', hasHeaders: false, lacksBoost: true }),
      {},
      /^fail python .*python3\.10-dev/,
      /^fail python .*numpy<2/,
    ],
    ['the same with nothing to compile', python({ numpy: '2.1.0', hasHeaders: false }), {}],
    [
      'the same with only the client to compile',
      { ...python({ numpy: '2.1.0', hasHeaders: false }), toolchain: { compilesClient: true } },
      {},
      /^fail python .*Python\.h/,
    ],
    [
      'Boost to come from a dead address, for one Python of two',
      {
        pythons: [PYTHON, { ...PYTHON, lacksBoost: true }],
        scripts: { deadAddresses: { setup: DEAD, update: [] } },
      },
      {},
      /^warn downloads Setup\.sh .*new\.invalid/,
    ],
  ]);
});

describe('ros2 and optional-modules', () => {
  table([
    [
      'ROS 2 on 0.9.13',
      { scripts: { unknownModules: ['ros2'] } },
      { ros2: true },
      /^fail ros2 .*no such module/,
    ],
    ['0.9.13 without it', { scripts: { unknownModules: ['ros2', 'pytorch'] } }, {}],
    ['ROS 2 silently dropped', { modules: { enabled: ['ros2'] } }, {}, /^warn ros2 .*silently drop/],
    ['dropped on purpose', { modules: { enabled: ['ros2'] } }, { ros2: false }],
    ['kept', { modules: { enabled: ['ros2'], pluginHasRos2: true, hasIntermediates: true } }, { ros2: true }],
    [
      'old objects to relink',
      { modules: { pluginHasRos2: false, hasIntermediates: true } },
      { ros2: true },
      /^warn ros2 .*Intermediate/,
    ],
    ['none to relink', { modules: { pluginHasRos2: false } }, { ros2: true }],
    ['Chrono dropped', { modules: { enabled: ['chrono'] } }, {}, /^warn optional-modules .*-- --chrono/],
    ['Chrono kept', { modules: { enabled: ['chrono'] } }, { buildArgs: ['--chrono'] }],
    [
      'PyTorch on 0.9.13',
      { scripts: { unknownModules: ['pytorch'] } },
      { buildArgs: ['--pytorch'] },
      /^warn optional-modules .*no --pytorch/,
    ],
  ]);

  test.each([
    [[], true, 'fail'],
    [['ros2'], true, 'pass'],
    [['ros2'], false, 'warn'],
    [['ros2'], undefined, 'skip'],
  ])('after the cook, with %j on and symbols %s, ros2 is a %s', (enabled, pluginHasRos2, status) => {
    expect(checkRos2Arrived({ enabled, pluginHasRos2 }, given()[0].layout).status).toBe(status);
  });
});

describe('stale-tar and old-package', () =>
  table([
    ['an old .tar', { distNames: ['P_v1.tar'] }, ASSETS, /^fail stale-tar P_v1\.tar/],
    [
      'with its suffix',
      { distNames: ['P_v1.tar', 'P_v1_s.tar'] },
      { ...ASSETS, archiveSuffix: 's' },
      /^fail stale-tar P_v1_s\.tar/,
    ],
    ["a target's", { distNames: ['P_v1.tar', 'Z_v1.tar'] }, TARGET, /^fail stale-tar Z_v1\.tar/],
    ['one of a dirty tree', { distNames: ['P_v1-dirty.tar'] }, ASSETS, /^warn stale-tar/],
    ["other packages' and versions'", { distNames: ['P_Q_v1.tar', 'P_v0.tar', 'P_v0'] }, ASSETS],
    ['one that is not appended to', { distNames: ['P_v1.tar'] }, { ...ASSETS, zip: false }],
    ['one that 0.9.15 does not append to', { distNames: ['P_v1.tar'], scripts: OLD }, ASSETS],
    ['what will be cleaned', { distNames: ['P_v1.tar', 'P_v1'] }, { ...ASSETS, clean: true }],
    ['old staging', { distNames: ['P_v1'] }, ASSETS, /^warn old-package .*P_v1 /],
    [
      'an old prop map',
      { content: { maps: ['/Game/P/Maps/PropsMap/PropsMap'] } },
      ASSETS,
      /^warn old-package .*PropsMap/,
    ],
    [
      'the merged tree that --clean-intermediate leaves',
      { distNames: ['Z_v1'] },
      { ...TARGET, cleanIntermediate: true },
    ],
    [
      'that tree, when it is the artifact',
      { distNames: ['Z_v1'] },
      { ...TARGET, zip: false },
      /^warn old-package .*in Z_v1 would/,
    ],
    [
      "that tree, when it is a package's too",
      { distNames: ['Q_v1'] },
      { ...TARGET, targetArchive: 'Q', zip: false },
      /^warn old-package .*in Q_v1 would/,
    ],
  ]));

describe('package-definition', () => {
  const map = (name, path = '/Game/M') => ({ name, path, packagePath: `${path}/${name}`, line: 3 });
  const prop = (name) => ({ packagePath: `/Game/Park/${name}`, line: 4 });
  const DEFINITION = {
    file: '/C/P.Package.json',
    isCooked: true,
    findings: [],
    maps: [map('A')],
    props: [],
    assets: new Map([['/Game/Park', ['Bench', 'StopSign']]]),
    pointers: [],
    propVerdicts: new Map(),
    mapFiles: [],
    layers: new Map(),
  };
  const DATA = ['M/OpenDrive/A.xodr', 'M/Nav/A.bin'];
  const CONTENT = {
    folder: '/C',
    maps: ['/Game/M/A', '/Game/M/Sub/Trees'],
    mapData: DATA,
    definitions: ['P.Package.json'],
    links: [],
  };
  const roads = (name) => ({
    name,
    roads: { path: '/C/OpenDrive/A.xodr', status: 'fail', problem: 'is empty', fix: 'Export it.' },
  });
  const LAYERS = new Map([['/Game/M/A', ['/Game/M/Sub/Trees']]]);

  test.each([
    ['a sound one', {}, {}],
    ['none', {}, { definitions: ['Pp.Package.json'] }, /^fail .*no P\.Package\.json.*Did you mean Pp\?/],
    ['two', undefined, { definitions: ['a/P.Package.json', 'b/p.package.json'] }, /^fail .*more than once/],
    ['another letter case', { file: '/C/p.Package.json' }, {}, /^fail .*letter case/],
    [
      'faults of its text',
      { findings: [{ id: 'package-definition', status: 'fail', message: 'bad' }] },
      {},
      /^fail .*bad/,
    ],
    [
      'a map in another folder',
      { maps: [map('A', '/Game/M/A')] },
      {},
      /^fail \S+:A \S+json:3: .*"path" to "\/Game\/M"/,
    ],
    ['a map that is nowhere', { maps: [map('B')] }, {}, /^fail .*does not exist.*Did you mean A\?/],
    ['a map in another letter case', { maps: [map('A', '/Game/m')] }, {}],
    ["a plug-in's map", { maps: [map('B', '/Carla')] }, {}],
    [
      'a sub-level that is absent',
      { maps: [map('Sublevels/A/Signs')] },
      {},
      /^warn package-definition:Signs .*sub-level/,
    ],
    ['a sub-level, which needs no roads', { maps: [map('A'), map('Sub/Trees')], layers: LAYERS }, {}],
    [
      'a layer that is left out',
      { layers: LAYERS },
      {},
      /^warn .*without 1 sub-level: Trees .*define P --map A/,
    ],
    [
      'pointers',
      { props: [prop('Bench')], pointers: ['/Game/M/A', '/Game/Park/Bench'] },
      {},
      /^fail .*map \S+ is a Git LFS pointer/,
      /^fail .*prop \S+ is a Git LFS pointer/,
    ],
    [
      'roads that do not load',
      { mapFiles: [{ name: 'Other' }, roads('A')] },
      {},
      /^fail package-definition:A .*A\.xodr is empty/,
    ],
    [
      'no data',
      {},
      { mapData: [] },
      /^fail .*no A\.xodr.*Content\/M\/OpenDrive\/A\.xodr/,
      /^warn map-navigation:A /,
    ],
    ['no mesh', {}, { mapData: [DATA[0]] }, /^warn map-navigation:A /],
    ['roads elsewhere', {}, { mapData: ['M/A.xodr', DATA[1]] }, /^fail .*M\/A\.xodr is not where/],
    [
      'roads in another letter case',
      {},
      { mapData: ['M/OpenDrive/a.xodr', DATA[1]] },
      /^fail .*exactly A\.xodr/,
    ],
    ['roads behind a link', {}, { links: ['M'] }, /^fail .*Content\/M is a symlink/],
    ['content behind a link', {}, { links: [''] }, /^fail .*Content is a symlink/],
    ['rival roads', {}, { mapData: [...DATA, 'Old/A.xodr'] }, /^warn .*may be Old\/A\.xodr/],
    ['rival roads that find does not reach', {}, { mapData: [...DATA, 'Old/A.xodr'], links: ['Old'] }],
    ['a prop in another letter case', { props: [prop('bench')] }, {}],
    [
      'a prop that is absent',
      { props: [prop('Bnch')] },
      {},
      /^fail package-definition:Bnch .*Did you mean Bench\?/,
    ],
    ["a plug-in's prop", { props: [{ packagePath: '/Carla/Light' }] }, {}],
    ['a prop that CARLA skips', { props: [prop('StopSign')] }, {}, /^fail .*contains "Sign"/],
    [
      'a stock definition',
      { isCooked: false, maps: [map('Town12')], props: [prop('StopSign'), prop('Gone')] },
      {},
      /^warn .*Gone does not exist/,
    ],
  ])('%s', (_, definition, content, ...expected) => {
    const findings = checkNamedDefinition(
      { name: 'P', definition: definition && { ...DEFINITION, ...definition } },
      { ...CONTENT, ...content },
    );
    expect(problemLines(findings)).toEqual(matching(expected));
    expect(findings.some(({ status }) => status === 'pass')).toBe(
      !expected.some(({ source }) => !source.includes('map-navigation')),
    );
  });

  test('a name that contains Carla', () => {
    const change = {
      definitions: [{ name: 'MyCarla', definition: { ...DEFINITION, file: '/C/MyCarla.Package.json' } }],
      content: { ...CONTENT, definitions: ['MyCarla.Package.json'] },
    };
    expect(problemLines(preflight(...given(change)))).toEqual(
      matching([/^fail package-definition .*full release/]),
    );
  });
});
