import { ENGINE_LINES, isPropCatalogue } from '@carla/rules';
import { PackagingError } from '@carla/report';
import { expect, test } from 'vitest';
import { chooseMaps } from '../../src/release/choose-maps.js';
import { propNames } from '../../src/release/declared-props.js';
import { ServerFault } from '../../src/rpc/fault.js';
import { endedEarly, misbehaved } from '../../src/server/failures.js';
import { judgeBlueprints } from '../../src/smoke/blueprints.js';
import { checkPack } from '../../src/smoke/content-packs.js';
import { judgeMap, judgeRefusal } from '../../src/smoke/judge-map.js';

const { ue4, ue5 } = ENGINE_LINES;
const TOWN = { name: 'Town02', isNamed: true, isPlayable: true, isOutOfReach: false };
const UP = { name: 'Carla/Maps/Town02', spawnPoints: 9, hasRoads: true };
const brief = ({ status, message, fix = '' }) => `${status}: ${message} ${fix}`;

test.each([
  [{}, {}, /^pass: .*9 spawn points/],
  [{}, { name: 'TOWN02' }, /^pass/],
  [
    {},
    { name: 'Carla/Maps/Town02_Opt' },
    /^fail: Town02 did not load: the server is on Carla\/Maps\/Town02_Opt/,
  ],
  [{}, { spawnPoints: 0 }, /^fail: .*no spawn points/],
  [{}, { spawnPoints: 0, hasRoads: false }, /^fail: .*no roads/],
  [{ isPlayable: false }, { spawnPoints: 0, hasRoads: false }, /^pass/],
  [{ isPlayable: false }, { name: 'Town01' }, /^fail/],
])('a map %j that came up as %j', (map, current, verdict) => {
  expect(brief(judgeMap({ ...TOWN, ...map }, { ...UP, ...current }, 1))).toMatch(verdict);
});

test.each([
  [{}, /^fail: .*--expect-map Town02/],
  [{ isNamed: false }, /^fail/],
  [{ isOutOfReach: true }, /^fail: .*Before CARLA 1\.0/],
  [{ isOutOfReach: true, isNamed: false }, /^warn: .*Before CARLA 1\.0/],
])('a map %j that was refused', (map, verdict) => {
  expect(brief(judgeRefusal({ ...TOWN, ...map }, { reason: 'no' }))).toMatch(verdict);
});

const PLAYABLE = ['/Game/Carla/Maps/Town01', '/Game/Carla/Maps/Town12/Town12'];
const LIST = {
  cooked: [...PLAYABLE, '/Game/Carla/Maps/OpenDriveMap'],
  playable: PLAYABLE,
  reachesNested: true,
};

test.each([
  [['town12', ' Town01 ', 'Town12.umap'], false, {}, ['Town12', 'Town01'], []],
  [['/Game/Carla/Maps/Town01.Town01'], false, {}, ['Town01'], []],
  [['OpenDriveMap', 'Town12'], true, {}, ['OpenDriveMap', 'Town12', 'Town01'], []],
  [['Town99'], false, {}, ['Town99'], ['fail']],
  [['Town99'], false, { unreadable: 'encrypted' }, ['Town99'], ['skip']],
  [[], true, { unreadable: 'encrypted' }, ['Town01', 'Town12'], ['unproven']],
  [[], true, { playable: [] }, [], ['fail']],
])('%j, with all: %s, of %j', (maps, allMaps, list, names, statuses) => {
  const chosen = chooseMaps({ line: ue5, folder: '/r' }, { ...LIST, ...list }, { maps, allMaps });
  expect(chosen.maps.map(({ name }) => name)).toEqual(names);
  expect(chosen.findings.map(({ status, skipped }) => skipped ?? status)).toEqual(statuses);
});

test('only a nested map is out of reach, and only before 1.0', () => {
  const reach = (reachesNested) =>
    chooseMaps({ line: ue5, folder: '/r' }, { ...LIST, reachesNested }, { maps: ['Town01'], allMaps: true })
      .maps;
  expect(reach(false)).toMatchObject([
    { isOutOfReach: false, isNamed: true },
    { isOutOfReach: true, isNamed: false },
  ]);
  expect(reach(true)).toMatchObject([{ isOutOfReach: false }, { isOutOfReach: false }]);
});

const prop = (name, file = 'A.Package.json') => ({ name, file });

test.each([
  [[], [], [/^fail: .*empty/]],
  [['vehicle.a'], [], [/^pass: The library has 1 blueprint\./]],
  [
    ['static.prop.bench', 'static.prop.food cart'],
    [prop('Bench'), prop('Food Cart')],
    [/^pass: .*2 declared/],
  ],
  [
    ['static.prop.bench01'],
    [prop('Bench'), prop('Bin'), prop('Cone', 'B')],
    [/^fail: .*Bench.*Bin/, /^fail: .*Cone/],
  ],
  [['vehicle.a'], new PackagingError('encrypted', 'It needs a key.'), [/^pass/, /^skip: .*needs a key/]],
  [['vehicle.a'], new PackagingError('damaged', 'It is cut.'), [/^pass/, /^fail: .*is cut/]],
])('the library %j, for the props %j', (ids, props, verdicts) => {
  expect(judgeBlueprints(ids, props).map(brief)).toEqual(verdicts.map((each) => expect.stringMatching(each)));
});

test.each([
  [ue4, 'CarlaUE4/Content/Park/Config/Park.Package.json', true],
  [ue4, 'Import/Park.Package.json', false],
  [ue5, 'CarlaUnreal/Content/Carla/Config/Default.Package.json', false],
  [ue5, 'CarlaUnreal/Content/Carla/Config/PropParameters.json', true],
  [ue5, 'CarlaUnreal/Packs/Coast/Content/Config/Coast.Package.json', true],
  [ue5, 'CarlaUnreal/Packs/Coast/Content/Config/PropParameters.json', true],
])('catalogue %#: $1 is read: $2', (line, path, isRead) => {
  expect(isPropCatalogue(path, line)).toBe(isRead);
});

test.each([
  ['PropParameters.json', '\uFEFF{ "Props": [{ "Name": "ATM", "Mesh": "/Game/A.A" }] }\r\n', ['ATM']],
  ['PropParameters.json', '{ "Props": [', []],
  ['A.Package.json', '{ "props": [{ "name": "Bin", "path": "/Game/A/B.B", "size": "Big" }] }', ['Bin']],
])('%s declares, in %j, %j', (path, text, names) => {
  expect(propNames(path, Buffer.from(text))).toEqual(names);
});

const known = (fields = {}) => [{ name: 'Coast', folder: '../Packs/Coast', isMounted: true, ...fields }];
const refuses = () => Promise.reject(new ServerFault('refused', 'mount_content_pack: another base'));

test.each([
  [known(), refuses, /^pass/],
  [known({ name: 'Renamed' }), refuses, /^pass/],
  [known({ isMounted: false }), refuses, /^fail: Coast is not mounted: another base/],
  [known({ name: 'Other', folder: 'Other' }), refuses, /^fail/],
  [[], () => Promise.resolve(), /^warn/],
  [undefined, refuses, /^fail: .*before content packs/],
])('a pack, when the server knows %j', async (packs, mountPack, verdict) => {
  expect(brief(await checkPack({ mountPack }, packs, '/r/Packs/Coast'))).toMatch(verdict);
});

const BOOT = { id: 'server-boot', when: 'while booting' } as const;

test.each([
  [
    139,
    'LowLevelFatalError [File:Unknown] [Line: 1]\nOut of memory on Vulkan\nSignal 11 caught.',
    /SIGSEGV.*GPU ran out.*It printed: Out of memory on Vulkan/,
  ],
  [139, 'Signal 11 caught.', /without naming a reason.*vulkaninfo/],
  [127, 'a: error while loading shared libraries: libomp.so.5: cannot open shared object file', /libomp5/],
  [
    1,
    'Disabling core dumps.\nsh: 1: xdg-user-dir: not found',
    /exit code 1\. Its last output: Disabling.*inspect/,
  ],
  ['SIGKILL', '', /with SIGKILL\. It printed nothing/],
])('a server that ended with %s after %j', (status, output, words) => {
  expect(brief(endedEarly(BOOT, status, { line: ue4, output }))).toMatch(words);
});

test.each([
  ['late', /^fail: The server was odd within 3 s while booting\..*timeoutSeconds/],
  ['refused', /^fail: The server answered "was odd" while booting\./],
  ['malformed', /^fail: The server was odd while booting\..*launcher/],
] as const)('a fault of kind %s', (kind, words) => {
  expect(brief(misbehaved(BOOT, new ServerFault(kind, 'was odd'), 3, { line: ue4, output: '' }))).toMatch(
    words,
  );
});
